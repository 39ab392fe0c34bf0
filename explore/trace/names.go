package trace

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

// A Name is a variable in an expression, and what the compiler made of it.
type Name struct {
	Name       string
	Code       string   // what it became, such as "_ctx.a"
	Source     ast.Span // the whole expression if a pass wrote the name
	Expression *ast.Expression
	Place      Place

	Scope    *Scope              // the innermost that is open, or nil
	Declared *Scope              // for [InScope], the one that declares the name
	Binding  options.BindingKind // what the script says of the name, even if something hides that
}

// A Place says where a [Name] is found.
type Place uint8

// The places.
const (
	Declaration  Place = iota + 1 // it is being declared, by v-for or v-slot
	InExpression                  // a local, such as the parameter of an arrow function
	InScope                       // a variable of v-for or v-slot, or $event
	InScript                      // a binding of the component's script
	Global                        // a global that templates may use
	OnInstance                    // a property of _ctx
	Unprefixed                    // left to "with (_ctx)", since identifiers are not prefixed
)

// A Scope is a v-for, a v-slot or a handler that declares variables.
type Scope struct {
	transform.Scope
	Names  []string
	Source ast.Span // of the directive
	Outer  *Scope   // may be nil
}

// A resolver follows the compile's scopes.
type resolver struct {
	open []*Scope // as in the context
	seen map[*ast.Expression]bool
}

// Resolved implements [transform.Observer].
func (w *watcher) Resolved(c *transform.Context, e *ast.Expression) {
	if w.next != nil {
		w.next.Resolved(c, e)
	}
	const bytesPerScope = 16
	if c.Revisiting() || !w.spend(bytesPerScope*len(c.Scopes())*(1+len(e.Resolved.Names))) {
		return
	}
	if w.resolver.seen[e] && w.spend(len(w.Names)/bytesPerScope) { // a pass has rewritten it
		w.Names = slices.DeleteFunc(w.Names, func(n Name) bool { return n.Expression == e })
	}
	w.resolver.seen[e] = true
	innermost := w.followScopes(c)
	offsets, declared := w.origins.offsets(e), map[string]bool{}
	for _, use := range e.Resolved.Names {
		name := Name{
			Name: use.In.Text(e.Content), Code: use.Out.Text(e.Resolved.Code),
			Source: w.origins.ofName(e, &offsets, use), Expression: e, Scope: innermost,
		}
		switch {
		// In "{ a = 1 }", a counts as a reference.
		case e.Form == ast.Params && (use.Local || name.Name == e.Content) && !declared[name.Name]:
			name.Place, declared[name.Name] = Declaration, true
		case use.Reference:
			name.Binding = c.Options.BindingMetadata.Kind(name.Name)
			name.place(c, use)
		default:
			continue // the name of a property
		}
		w.Names = append(w.Names, name)
	}
}

// place reads from the generated code where the compiler has found the name.
func (n *Name) place(c *transform.Context, use ast.Name) {
	switch {
	case strings.HasPrefix(n.Code, "_ctx."):
		n.Place = OnInstance
		return
	case n.Code != n.Name:
		n.Place = InScript
		return
	case use.Local:
		n.Place = InExpression
		return
	}
	if found, ok := c.Lookup(n.Name); ok {
		for n.Declared = n.Scope; !n.Declared.is(found); {
			n.Declared = n.Declared.Outer
		}
		n.Place = InScope
	} else if !c.Options.PrefixIdentifiers {
		n.Place = Unprefixed
	} else if c.Options.Inline && (n.Binding.IsSetup() || n.Binding == options.BindingLiteralConst) {
		n.Place = InScript
	} else {
		n.Place = Global
	}
}

func (s *Scope) is(other transform.Scope) bool {
	return s.Kind == other.Kind && s.Owner == other.Owner && s.Params == other.Params
}

// followScopes returns the innermost open scope that can declare variables.
func (w *watcher) followScopes(c *transform.Context) (innermost *Scope) {
	open, depth := w.resolver.open, 0
	for _, scope := range c.Scopes() {
		if scope.Kind == transform.OnceScope {
			continue
		}
		if depth == len(open) || !open[depth].is(scope) {
			open = append(open[:depth], &Scope{scope, c.Declared(scope), w.scopeSource(scope), innermost})
		}
		innermost = open[depth]
		depth++
	}
	w.resolver.open = open
	return innermost
}

func (w *watcher) scopeSource(s transform.Scope) ast.Span {
	switch owner := s.Owner.(type) {
	case nil:
		return ast.Span{}
	case *ast.Element:
		name := "slot"
		if s.Kind == transform.SlotLoopScope {
			name = "for"
		}
		if dir := owner.Directive(name); dir != nil {
			return dir.Span
		}
	case *ast.Expression:
		return w.origins.directiveOf(owner)
	}
	return s.Owner.Loc()
}
