package eval

import (
	"errors"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// RunScript evaluates a script in strict mode, and returns the value of its last
// statement if that is an expression. The value lives as long as those of s.
func RunScript(s *jsvalue.State, source string, globals map[string]Value) (v Value, err error) {
	t, ok := s.Host.(*Thread)
	if !ok {
		t = NewThread(s)
	}
	p := &Program{loader: t, Globals: globals}
	p.Resolve = func(_ *Module, specifier string) *Module {
		return p.AddBroken(specifier, errors.New("a script cannot import"))
	}
	// The semicolon keeps a leading string from being a directive.
	m := p.AddSource("script", ";"+source, js.Options{})
	if m.Err != nil {
		return Value{}, m.Err
	}
	m.resolveImports()
	body := m.Tree.Body
	if last, ok := body[len(body)-1].(*js.ExpressionStatement); ok {
		body[len(body)-1] = &js.ReturnStatement{Span: last.Span, Argument: last.Expression}
	}
	err = t.Run(func() {
		fn := m.linker.Arrow(&js.ArrowFunctionExpression{Body: &js.BlockStatement{Body: body}})
		v = fn.Run(t.Begin(fn, nil))
	})
	return v, err
}
