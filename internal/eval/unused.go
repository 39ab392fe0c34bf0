package eval

import (
	"slices"

	"github.com/vuec/vuec/js"
)

// usedStmts links the statements of a function's body, and then calls rest. It
// leaves out the local functions that no linked code names. The handlers of a
// component are among them, so its instances do not pay for making them.
func (l *Linker) usedStmts(body []js.Stmt, rest func()) []Stmt {
	hoisted, placed := []Stmt(nil), make([][]Stmt, len(body)+1)
	var waiting []int
	start := 0
	for i, stmt := range body {
		if l.localFunction(stmt) != nil {
			placed[start], waiting, start = l.appendStmts(nil, body[start:i]), append(waiting, i), i+1
		}
	}
	placed[start] = l.appendStmts(nil, body[start:])
	rest()
	if waiting == nil {
		return placed[0]
	}
	var wanted []int
	for _, i := range waiting {
		if b := l.localFunction(body[i]); b.used {
			wanted = append(wanted, i)
		} else {
			b.onUse = func() { wanted = append(wanted, i) } // of two declarations, the last wins
		}
	}
	for n := 0; n < len(wanted); n++ {
		i := wanted[n]
		if _, ok := body[i].(*js.FunctionDeclaration); ok {
			hoisted = append(hoisted, l.hoistFunctions(body[i:i+1])...)
		} else {
			placed[i] = append(placed[i], l.Stmt(body[i]))
		}
	}
	return append(hoisted, slices.Concat(placed...)...)
}

// localFunction returns the variable, if stmt only declares one that holds a function.
func (l *Linker) localFunction(stmt js.Stmt) *Binding {
	switch n := stmt.(type) {
	case *js.FunctionDeclaration:
		return l.Lookup(n.ID.Name)
	case *js.VariableDeclaration:
		if _, isArrow := js.Unwrap(n.Declarations[0].Init).(*js.ArrowFunctionExpression); isArrow && n.Kind == "const" && len(n.Declarations) == 1 {
			return l.Lookup(nameOf(n.Declarations[0].ID))
		}
	}
	return nil
}

// isFixedPattern reports whether [Hooks.Fixed] holds for all that a parameter
// destructures. Destructuring it then has no effect but on its variables.
func (l *Linker) isFixedPattern(param js.Node) bool {
	pattern, ok := param.(*js.ObjectPattern)
	return ok && len(pattern.Properties) > 0 && !slices.ContainsFunc(pattern.Properties, func(n js.Node) bool {
		property, ok := n.(*js.ObjectProperty)
		return !ok || l.fixedParam(property.Value, "") == nil
	})
}

// usedPatterns links those of the fixed patterns whose variables are used.
func (l *Linker) usedPatterns(fn *Function, params []js.Pattern) (stmts []Stmt) {
	for i, param := range params {
		switch {
		case !l.isFixedPattern(param):
		case slices.ContainsFunc(js.AppendBindings(nil, param), func(id *js.Identifier) bool { return l.Lookup(id.Name).used }):
			stmts = append(stmts, l.unpackParam(param, int32(i)))
		default:
			fn.unused |= 1 << i
		}
	}
	return stmts
}
