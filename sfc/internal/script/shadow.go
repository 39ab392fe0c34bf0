package script

import (
	"cmp"
	"slices"

	"github.com/vuec/vuec/js"
)

// A propLocal is a destructured prop with the scopes that reuse its name.
type propLocal struct {
	destructuredProp
	read    string   // the code that stands for it
	shadows []extent // by start; those before the last query are dropped
}

type extent struct{ from, to int }

// shadowedAt reports whether the name means another variable at an offset.
// Offsets must not decrease from call to call.
func (p *propLocal) shadowedAt(offset int) bool {
	for len(p.shadows) > 0 && p.shadows[0].to <= offset {
		p.shadows = p.shadows[1:]
	}
	return len(p.shadows) > 0 && p.shadows[0].from <= offset
}

// shadowFinder tracks the open scopes of a walk in source order.
type shadowFinder struct {
	locals            map[string]*propLocal
	blocks, functions []extent
	ids               []*js.Identifier
}

// findShadows fills in where each local is shadowed. It returns the identifiers
// that are passed to watch or toRef, with the name of that function.
func (c *Compiler) findShadows(locals map[string]*propLocal) (watched map[*js.Identifier]string) {
	f := shadowFinder{locals: locals}
	for n := range js.Preorder(c.setup.program) {
		f.visit(n)
		call, callee := callOf(n)
		if call == nil {
			continue
		}
		if id, ok := js.Unwrap(argument(call, 0)).(*js.Identifier); ok && locals[id.Name] != nil {
			if export := c.names.vueExport(callee); export != "" {
				callee = export
			}
			if callee == "watch" || callee == "toRef" {
				if watched == nil {
					watched = make(map[*js.Identifier]string)
				}
				watched[id] = callee
			}
		}
	}
	for _, local := range locals {
		slices.SortFunc(local.shadows, func(a, b extent) int { return cmp.Compare(a.from, b.from) })
	}
	return watched
}

func (f *shadowFinder) visit(node js.Node) {
	whole := extent{node.Pos(), node.End()}
	switch n := node.(type) {
	case *js.BlockStatement, *js.ForStatement, *js.ForInStatement, *js.ForOfStatement:
		f.blocks = append(f.blocks, whole)
	case *js.SwitchStatement:
		if len(n.Cases) > 0 {
			f.blocks = append(f.blocks, extent{n.Cases[0].Pos(), whole.to})
		}
	case *js.StaticBlock:
		f.blocks = append(f.blocks, whole)
		f.functions = append(f.functions, whole)
	case *js.CatchClause:
		f.declare(n.Param, whole)
	case *js.VariableDeclaration:
		scopes := &f.blocks
		if n.Kind == "var" {
			scopes = &f.functions
		}
		scope := innermost(scopes, whole.from)
		for _, d := range n.Declarations {
			f.declare(d.ID, scope)
		}
	case *js.ClassDeclaration:
		f.declareName(n.ID, innermost(&f.blocks, whole.from))
	case *js.ClassExpression:
		f.declareName(n.ID, whole)
	case *js.FunctionDeclaration:
		f.declareName(n.ID, innermost(&f.blocks, whole.from))
		f.enterFunction(n.Params, n.Body)
	case *js.FunctionExpression:
		f.declareName(n.ID, whole)
		f.enterFunction(n.Params, n.Body)
	case *js.ArrowFunctionExpression:
		f.enterFunction(n.Params, n.Body)
	case *js.ObjectMethod:
		f.enterFunction(n.Params, n.Body)
	case *js.ClassMethod:
		if n.Body != nil {
			f.enterFunction(n.Params, n.Body)
		}
	}
}

func (f *shadowFinder) enterFunction(params []js.Pattern, body js.Node) {
	for _, param := range params {
		if property, ok := param.(*js.TSParameterProperty); ok {
			param = property.Parameter
		}
		f.declare(param, extent{params[0].Pos(), body.End()})
	}
	f.functions = append(f.functions, extent{body.Pos(), body.End()})
}

func (f *shadowFinder) declare(pattern js.Pattern, scope extent) {
	f.ids = js.AppendBindings(f.ids[:0], pattern)
	for _, id := range f.ids {
		f.declareName(id, scope)
	}
}

func (f *shadowFinder) declareName(id *js.Identifier, scope extent) {
	if id == nil || scope == (extent{}) {
		return
	}
	if local := f.locals[id.Name]; local != nil {
		local.shadows = append(local.shadows, scope)
	}
}

// innermost closes the scopes that end before an offset and returns the last one
// left. At the top level, which declares the props themselves, that is empty.
func innermost(scopes *[]extent, offset int) extent {
	for last := len(*scopes) - 1; last >= 0; last-- {
		if scope := (*scopes)[last]; scope.to > offset {
			return scope
		}
		*scopes = (*scopes)[:last]
	}
	return extent{}
}
