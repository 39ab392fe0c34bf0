package eval

import (
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

var empty = jsvalue.Empty()

// Hooks let a host link nodes itself. Each returns nil to decline.
type Hooks struct {
	Expr func(l *Linker, n js.Node) Expr
	// Stmts links the first n statements of a list as one.
	Stmts func(l *Linker, list []js.Stmt) (stmt Stmt, n int)
	// Fixed reports whether a property of the parameters with this name never
	// changes during a call. The empty key asks about the parameter itself.
	Fixed func(m *Module, param, key string) bool
}

// A Linker turns the nodes of one module into closures.
type Linker struct {
	module   *Module
	hooks    Hooks
	scope    *scope
	assigned map[string]bool     // see survey
	changed  map[string][]string // by key, the variables whose property is assigned to
	hasVar   bool
	depth    int              // of the node being linked
	linked   map[js.Node]Expr // stand-ins for parts of a long chain
	lenient  map[js.Node]bool
}

const (
	// maxDepth bounds the linker's recursion. The parser bounds nesting, but not
	// every chain, such as a?.b?.c….
	maxDepth = 8000
	// depthPerLevel is how deep closures may nest for each level of depth that a
	// call is charged. It keeps the Go stack in proportion to the depth limit.
	depthPerLevel = 48
)

// Module returns the module being linked.
func (l *Linker) Module() *Module { return l.module }

// Pos returns the position of n, for [jsvalue.State.Pos].
func (l *Linker) Pos(n js.Node) uint64 { return l.module.Pos(n) }

// Expr links an expression.
func (l *Linker) Expr(n js.Node) Expr {
	n = js.Unwrap(n)
	if e := l.linked[n]; e != nil {
		return e
	}
	if !l.descend() {
		return l.tooDeep(n)
	}
	defer l.ascend()
	if l.hooks.Expr != nil {
		if e := l.hooks.Expr(l, n); e != nil {
			return e
		}
	}
	if e := l.longChain(n); e != nil {
		return e
	}
	return l.expression(n)
}

// Stmt links a statement. It returns nil if the statement does nothing.
func (l *Linker) Stmt(n js.Node) Stmt {
	if !l.descend() {
		return discard(l.tooDeep(n))
	}
	defer l.ascend()
	return l.statement(n, nil)
}

func (l *Linker) descend() bool {
	if l.depth >= maxDepth {
		return false
	}
	l.depth++
	l.scope.function.deepest = max(l.scope.function.deepest, l.depth)
	return true
}

func (l *Linker) ascend() { l.depth-- }

func (l *Linker) tooDeep(n js.Node) Expr {
	return l.Unsupported(n, "code nested this deeply", "split it up")
}

// Unsupported returns an expression that fails, and records n as a gap.
func (l *Linker) Unsupported(n js.Node, what, wayOut string) Expr {
	err := &Error{Pos: l.Pos(n), Err: &jsvalue.UnsupportedError{What: what, WayOut: wayOut}}
	if l.module.gaps == nil {
		l.module.gaps = map[js.Node]error{}
	}
	l.module.gaps[n] = err
	return func(f *Frame) Value {
		f.T.S.Fail(err)
		return Value{}
	}
}

func (l *Linker) throws(n js.Node, kind jsvalue.ErrorKind, message string) Expr {
	pos := l.Pos(n)
	return func(f *Frame) Value {
		f.T.S.Pos = pos
		f.T.S.ThrowError(kind, message)
		return Value{}
	}
}

// Constant returns an expression that yields v.
func Constant(v Value) Expr { return func(*Frame) Value { return v } }

func discard(e Expr) Stmt {
	return func(f *Frame) Flow {
		e(f)
		return Next
	}
}

// excerpt returns the start of n's source, for messages.
func (l *Linker) excerpt(n js.Node) string {
	text := n.Text(l.module.source)
	if len(text) > 60 {
		return strings.ToValidUTF8(text[:60], "") + "…"
	}
	return text
}

// chainSegment is the most links of a chain that run as nested closures.
const chainSegment = 32

// longChain links a long a+b+… or a.b().c… as a sequence of segments, each of
// which leaves its value in a temporary slot for the next. It returns nil if n
// is short.
func (l *Linker) longChain(n js.Node) Expr {
	var cuts []js.Node
	for link, length := n, 0; link != nil && l.linked[link] == nil; length++ {
		next, isValue := firstOperand(link)
		if length >= chainSegment && isValue && l.linked[next] == nil {
			cuts, length = append(cuts, next), 0
		}
		link = next
	}
	if cuts == nil {
		return nil
	}
	temp := l.scope.frame.add()
	if l.linked == nil {
		l.linked = map[js.Node]Expr{}
	}
	var segments []Expr
	for i := len(cuts) - 1; i >= 0; i-- {
		segments = append(segments, l.expression(cuts[i]))
		l.linked[cuts[i]] = func(f *Frame) Value { return f.vars[temp] }
	}
	last := l.expression(n)
	for _, cut := range cuts {
		delete(l.linked, cut)
	}
	return func(f *Frame) Value {
		f.T.S.Steps(len(segments))
		for _, segment := range segments {
			f.vars[temp] = segment(f)
		}
		return last(f)
	}
}

// firstOperand returns the part of n that is evaluated first, and whether n
// needs nothing of it but its value.
func firstOperand(n js.Node) (operand js.Node, isValue bool) {
	switch n := n.(type) {
	case *js.BinaryExpression:
		return js.Unwrap(n.Left), true
	case *js.LogicalExpression:
		return js.Unwrap(n.Left), true
	case *js.MemberExpression:
		_, isSuper := n.Object.(*js.Super)
		if !n.InChain && !isSuper {
			return js.Unwrap(n.Object), true
		}
	case *js.CallExpression:
		if !n.InChain {
			callee := js.Unwrap(n.Callee)
			_, isCall := callee.(*js.CallExpression)
			return callee, isCall
		}
	}
	return nil, false
}
