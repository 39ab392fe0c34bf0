package script

import (
	"strings"

	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// rewriteAwaits wraps each await of a top-level statement so that the current
// component is restored after it.
func (c *Compiler) rewriteAwaits(statement js.Stmt) {
	if !c.setup.program.TopLevelAwait {
		return
	}
	// The rewritten await starts with "(", which would continue the line before.
	followsStatement := map[js.Node]bool{statement: true}
	markFollowers := func(list []js.Stmt) {
		for _, n := range list[min(1, len(list)):] {
			followsStatement[n] = true
		}
	}
	var last *js.ExpressionStatement
	js.Inspect(statement, func(node js.Node) bool {
		switch n := node.(type) {
		case *js.BlockStatement:
			markFollowers(n.Body)
		case *js.SwitchCase:
			markFollowers(n.Consequent)
		case *js.ExpressionStatement:
			last = n
		case *js.AwaitExpression:
			guard := last != nil && last.Pos() == n.Pos() && followsStatement[last]
			c.rewriteAwait(n, guard, last != nil && last.Expression == node)
		}
		return !isFunction(node)
	})
}

func (c *Compiler) rewriteAwait(n *js.AwaitExpression, guard, discarded bool) {
	operand := skipTrivia(c.setup.Source, n.Pos()+len("await"))
	opening := "(\n  ([__temp,__restore] = " + c.helper("_withAsyncContext") + "("
	if guard {
		opening = ";" + opening
	}
	if containsWord(c.setup.Source[operand:n.End()], "await") {
		opening += "async "
	}
	opening += "() => "
	closing := ")),\n  __temp = await __temp,\n  __restore(),\n  __temp\n)"
	if discarded {
		closing = ")),\n  await __temp,\n  __restore()\n)"
	}
	if strings.HasPrefix(c.setup.Source[operand:], "{") { // not the arrow's body
		opening, closing = opening+"(", ")"+closing
	}
	c.setup.Replace(n.Pos(), operand, opening)
	c.setup.Insert(n.End(), closing)
}

func containsWord(text, word string) bool {
	for at := 0; ; {
		n := strings.Index(text[at:], word)
		if n < 0 {
			return false
		}
		start := at + n
		at = start + len(word)
		if (start == 0 || !names.IsWordByte(text[start-1])) && (at == len(text) || !names.IsWordByte(text[at])) {
			return true
		}
	}
}
