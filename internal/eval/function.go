package eval

import (
	"slices"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A Function is the linked code of a function, without its environment.
type Function struct {
	code   jsvalue.Code
	body   Expr
	size   int32  // slots in a frame; the first are the parameters
	params int    // not counting a rest parameter
	unused uint64 // a bit for each of the first parameters that is never read
	plain  bool   // it needs nothing but its parameters

	// Unpacked lists the properties of parameters that have slots of their own.
	Unpacked []Unpacked

	// Result is what [Linker.NoteResult] was given, if the function does nothing else.
	Result any

	// The slots of what only some functions use, or -1.
	this, newTarget, arguments, rest, self int32
}

// functionState is what the linker knows about the function that it is in.
type functionState struct {
	parent  *functionState
	scope   *scope
	arrow   bool
	hoisted bool
	derived bool   // the constructor of a class that extends another
	home    string // the hidden variable whose prototype super means
	deepest int    // the greatest depth of a node in it
	// properties are the parameters of a constructor that become fields.
	properties []*Binding

	unpacked []Unpacked
	result   any

	targets []target // of break and continue
	flows   Flow     // how many numbers the targets have taken
}

// functionSpec describes any of the forms of function.
type functionSpec struct {
	functionState
	name        string
	params      []js.Pattern
	body        js.Node // a block or an expression
	async       bool
	self        *js.Identifier // the name of a function expression
	constructor bool
	// prologue links a statement to run between the parameters and the body.
	prologue func() Stmt
}

// Arrow links an arrow function for use with [Thread.Begin], with the current
// frame as its environment. It returns nil if n is anything else.
func (l *Linker) Arrow(n js.Node) *Function {
	if !IsSimpleArrow(n) {
		return nil
	}
	return l.function(arrowSpec(js.Unwrap(n).(*js.ArrowFunctionExpression), ""))
}

// IsSimpleArrow reports whether [Linker.Arrow] accepts n.
func IsSimpleArrow(n js.Node) bool {
	arrow, ok := js.Unwrap(n).(*js.ArrowFunctionExpression)
	return ok && !hasRest(arrow.Params)
}

func hasRest(params []js.Pattern) bool {
	if len(params) == 0 {
		return false
	}
	_, ok := params[len(params)-1].(*js.RestElement)
	return ok
}

func arrowSpec(n *js.ArrowFunctionExpression, name string) *functionSpec {
	return &functionSpec{functionState: functionState{arrow: true}, name: name, params: n.Params, body: n.Body, async: n.Async}
}

// closure links the creation of a function that is not an arrow.
func (l *Linker) closure(n js.Node, source *js.Function, spec *functionSpec) Expr {
	if source.Generator {
		fail := l.Unsupported(source.Body, "a generator", "return an array instead")
		fn := l.function(&functionSpec{name: spec.name})
		fn.body = fail
		return fn.New
	}
	spec.params, spec.body, spec.async = source.Params, source.Body, source.Async
	switch n.(type) {
	case *js.FunctionDeclaration:
		spec.hoisted, spec.constructor = true, !source.Async
	case *js.FunctionExpression:
		spec.self, spec.constructor = source.ID, !source.Async
	}
	if source.ID != nil {
		spec.name = source.ID.Name
	}
	return l.function(spec).New
}

func (l *Linker) function(spec *functionSpec) *Function {
	var self *Binding
	state, depth := &spec.functionState, l.depth
	state.parent, state.flows = l.scope.function, returned
	named := l.enter(true)
	named.function = state
	sc := l.enter(false)
	state.scope = sc

	fn := &Function{}
	fn.code = jsvalue.Code{Name: spec.name, Call: callClosure}
	params := runtimeParams(spec.params)
	sc.frame.size = int32(len(params))
	if spec.self != nil {
		self = l.declareIn(named, spec.self.Name, kindConst)
		self.readyAt = -1
	}
	prologue := l.parameters(fn, params)
	if spec.prologue != nil {
		prologue = appendStmt(prologue, spec.prologue())
	}
	stmts, result := l.functionBody(spec.body)
	stmts = sc.opening(slices.Concat(l.usedPatterns(fn, params), prologue, stmts))
	if fn.body = runThen(stmts, result); len(stmts) == 0 && !spec.async {
		fn.Result = state.result
	}
	if spec.async {
		body := fn.body
		fn.body = func(f *Frame) Value { return builtin.Async(f.T.S, func() Value { return body(f) }) }
	}
	fn.body = chargeDepth(fn.body, (state.deepest-depth)/depthPerLevel)
	if state.derived {
		l.implicit("this")
	}

	slot := func(b *Binding) int32 {
		if b == nil || b.kind == kindParam || b.kind == kindLet {
			return -1
		}
		return b.index
	}
	fn.this, fn.newTarget, fn.arguments = slot(sc.names["this"]), slot(sc.names["new.target"]), slot(sc.names["arguments"])
	fn.self, fn.size, fn.Unpacked = slot(self), sc.frame.size, state.unpacked
	fn.plain = max(fn.this, fn.newTarget, fn.arguments, fn.rest, fn.self) < 0
	for i, param := range params {
		if id, ok := param.(*js.Identifier); ok && !sc.names[id.Name].used && fn.arguments < 0 {
			fn.unused |= 1 << i
		}
	}
	if fn.plain && fn.Unpacked == nil && fn.params <= 2 {
		fn.code.Call2, fn.code.Difference = l.pairCaller(spec), difference(spec)
	}
	if spec.constructor {
		fn.code.Construct = constructClosure
	}
	l.leave()
	l.leave()
	return fn
}

// runtimeParams strips what TypeScript adds to a parameter list.
func runtimeParams(params []js.Pattern) []js.Pattern {
	plain := make([]js.Pattern, 0, len(params))
	for _, param := range params {
		if property, ok := param.(*js.TSParameterProperty); ok {
			param = property.Parameter
		}
		if id, ok := param.(*js.Identifier); !ok || id.Name != "this" {
			plain = append(plain, param)
		}
	}
	return plain
}

// parameters declares the parameters. An argument arrives in the slot of its
// position; the statements returned apply defaults and patterns to it.
func (l *Linker) parameters(fn *Function, params []js.Pattern) (prologue []Stmt) {
	fn.params, fn.rest, fn.code.Length = len(params), -1, len(params)
	for i, param := range params {
		if id, ok := param.(*js.Identifier); ok {
			b := l.bind(l.scope, id.Name, kindParam)
			b.index, b.readyAt = int32(i), id.Pos()
			continue
		}
		for _, id := range js.AppendBindings(nil, param) {
			l.declareIn(l.scope, id.Name, kindParam).readyAt = id.Pos()
		}
	}
	for i, param := range params {
		switch n := param.(type) {
		case *js.Identifier:
			continue
		case *js.RestElement:
			fn.params, fn.rest, fn.code.Length = i, int32(i), min(fn.code.Length, i)
			param = n.Argument
		case *js.AssignmentPattern:
			fn.code.Length = min(fn.code.Length, i)
		}
		if !l.isFixedPattern(param) {
			prologue = append(prologue, l.unpackParam(param, int32(i)))
		}
	}
	return prologue
}

func (l *Linker) unpackParam(param js.Node, index int32) Stmt {
	unpack := l.pattern(param, true)
	return func(f *Frame) Flow {
		unpack(f, f.vars[index])
		return Next
	}
}

func (l *Linker) functionBody(body js.Node) (linked []Stmt, result Expr) {
	switch n := body.(type) {
	case nil:
	case *js.BlockStatement:
		stmts := n.Body
		l.declareVars(n)
		l.declareLexical(stmts, false)
		var last *js.ReturnStatement
		if len(stmts) > 0 {
			if last, _ = stmts[len(stmts)-1].(*js.ReturnStatement); last != nil {
				stmts = stmts[:len(stmts)-1]
			}
		}
		linked = l.usedStmts(stmts, func() {
			if last != nil && last.Argument != nil {
				result = l.Expr(last.Argument)
			}
		})
	default:
		result = l.Expr(n)
	}
	return linked, result
}

// runThen returns the body of a function that runs stmts and, unless one of them
// returns, yields result, which may be nil.
func runThen(stmts []Stmt, result Expr) Expr {
	if len(stmts) == 0 && result != nil {
		return result
	}
	return func(f *Frame) Value {
		for _, stmt := range stmts {
			if stmt(f) != Next {
				return f.T.result
			}
		}
		if result == nil {
			return Value{}
		}
		return result(f)
	}
}

func chargeDepth(body Expr, levels int) Expr {
	if levels <= 0 {
		return body
	}
	return func(f *Frame) Value {
		for range levels {
			f.T.S.Enter()
		}
		v := body(f)
		for range levels {
			f.T.S.Leave()
		}
		return v
	}
}
