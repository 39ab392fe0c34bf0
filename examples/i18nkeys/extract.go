package main

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// A message is one use of a translation key.
type message struct {
	Key string
	ast.Position
}

// extract finds each $t('key') in a template.
func extract(template string) ([]message, error) {
	// Prefixing is what makes the parser check expressions and keep their trees.
	root, err := parse.HTML(template, options.WithPrefixIdentifiers(true))
	if err != nil {
		return nil, err
	}
	lines := ast.NewLineIndex(template)
	var messages []message
	for node := range ast.Preorder(root) {
		exp, ok := node.(*ast.Expression)
		if !ok || exp.Tree == nil {
			continue
		}
		offsets := exp.Offsets(template)
		for n := range js.Preorder(exp.Tree) {
			if key := translationKey(n); key != nil {
				messages = append(messages, message{key.Value, lines.Position(offsets.InSource(key.Pos()))})
			}
		}
	}
	return messages, nil
}

func translationKey(n js.Node) *js.StringLiteral {
	call, ok := n.(*js.CallExpression)
	if !ok || len(call.Arguments) == 0 {
		return nil
	}
	if callee, ok := call.Callee.(*js.Identifier); !ok || callee.Name != "$t" {
		return nil
	}
	key, _ := call.Arguments[0].(*js.StringLiteral)
	return key
}
