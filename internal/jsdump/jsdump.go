// Package jsdump describes what package js makes of a source, as one line that
// tests compare with the same description of Babel's and Vue's answers.
package jsdump

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/vuec/vuec/js"
)

// A Case is a source and the way to parse it.
type Case struct {
	Goal   string `json:"goal"` // expression, params, script or module
	Lang   string `json:"lang"` // js, jsx, ts, tsx, dts, or template: TypeScript without decorators
	Source string `json:"source"`
}

// ParseCases reads a case from each line of text, with ␤ for a line break. A
// line "## goal lang" applies to those after it.
func ParseCases(text string) (cases []Case) {
	var c Case
	for line := range strings.SplitSeq(text, "\n") {
		if heading, ok := strings.CutPrefix(line, "## "); ok {
			c.Goal, c.Lang, _ = strings.Cut(heading, " ")
		} else if line != "" {
			c.Source = strings.ReplaceAll(line, "␤", "\n")
			cases = append(cases, c)
		}
	}
	return cases
}

// Parse parses the case with p.
func (c Case) Parse(p *js.Parser) (js.Node, error) {
	script := strings.Contains(c.Lang, "ts")
	p.Options = js.Options{
		TypeScript: script || c.Lang == "template", Decorators: script,
		JSX: strings.HasSuffix(c.Lang, "x"), Declaration: c.Lang == "dts",
	}
	switch c.Goal {
	case "expression":
		return p.ParseExpression(c.Source)
	case "params":
		return p.ParseParams(c.Source)
	case "script":
		return p.ParseScript(c.Source)
	}
	return p.ParseModule(c.Source)
}

// Describe returns "error", the offset and the message, or else the sorted
// nodes, then the identifiers, then the names that the root declares.
func (c Case) Describe(p *js.Parser) string {
	root, err := c.Parse(p)
	if syntax, ok := errors.AsType[*js.Error](err); ok {
		message, _, _ := strings.Cut(syntax.Message, "\n")
		return fmt.Sprintf("error %d %s", syntax.Offset, message)
	}
	var nodes, uses []string
	for n := range js.Preorder(root) {
		if property, ok := n.(*js.TSParameterProperty); !ok || property.Modifiers != 0 {
			nodes = append(nodes, fmt.Sprintf("%d-%d:%s%s", n.Pos(), n.End(), js.TypeName(n), details(n, n != root)))
		}
	}
	slices.Sort(nodes)
	var analyzer js.Analyzer
	for _, u := range analyzer.Identifiers(root) {
		uses = append(uses, fmt.Sprintf("%d:%s", u.ID.Pos(),
			letters("rlksaudn", u.Reference, u.Local, u.StaticKey, u.Shorthand, u.Assigned, u.Updated, u.Destructured, u.InNew)))
	}
	return strings.Join(slices.Concat(nodes, []string{"|"}, uses, []string{"|"}, analyzer.RootNames()), " ")
}

func letters(names string, flags ...bool) (set string) {
	for i, flag := range flags {
		if flag {
			set += names[i : i+1]
		}
	}
	return set
}

func details(node js.Node, inner bool) (text string) {
	switch n := node.(type) {
	case *js.Identifier:
		text = n.Name + letters("?", n.Optional)
	case *js.StringLiteral:
		text = fmt.Sprintf("%x", n.Value)
	case *js.TemplateElement:
		text = fmt.Sprintf("%x", n.Cooked)
	case *js.NumericLiteral:
		text = fmt.Sprintf("%016x", math.Float64bits(n.Value))
	case *js.RegExpLiteral:
		text = n.Flags
	case *js.UnaryExpression:
		text = n.Operator.String()
	case *js.UpdateExpression:
		text = n.Operator.String() + letters("p", n.Prefix)
	case *js.BinaryExpression:
		text = n.Operator.String()
	case *js.LogicalExpression:
		text = n.Operator.String()
	case *js.AssignmentExpression:
		text = n.Operator.String()
	case *js.MemberExpression:
		text = letters("c?", n.Computed, n.Optional)
	case *js.CallExpression:
		text = letters("?", n.Optional)
	case *js.ObjectProperty:
		text = letters("cs", n.Computed, n.Shorthand)
	case *js.ObjectMethod:
		text = letters("ca*gs", n.Computed, n.Async, n.Generator, n.Kind == js.Getter, n.Kind == js.Setter)
	case *js.ArrowFunctionExpression:
		text = letters("a", n.Async)
	case *js.VariableDeclaration:
		text = n.Kind + letters("!", n.Declare)
	case *js.TSPropertySignature:
		text = letters("c?r", n.Computed, n.Optional, n.Readonly)
	case *js.ImportDeclaration:
		text = letters("t", n.TypeOnly)
	case *js.ImportSpecifier:
		text = letters("t", n.TypeOnly)
	case *js.ExportNamedDeclaration:
		text = letters("t", n.TypeOnly)
	case *js.ExportSpecifier:
		text = letters("t", n.TypeOnly)
	case *js.Program:
		text = fmt.Sprint(len(n.Comments))
	}
	if text != "" {
		text = "=" + text
	}
	return text + letters("(", inner && node.Parenthesized())
}
