package transform

import (
	"fmt"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// Error reports an error with the code's standard message. The walk goes on.
func (c *Context) Error(code diag.Code, span ast.Span) { c.ErrorMessage(code, span, code.Message()) }

// ErrorMessage reports an error with a message of its own.
func (c *Context) ErrorMessage(code diag.Code, span ast.Span, message string) {
	if !c.Problems.Full() && c.isNew(problem{code, span, message, false}) {
		c.Problems.ErrorMessage(code, span, message)
	}
}

// WarnMessage reports a warning, which does not fail the compile.
func (c *Context) WarnMessage(code diag.Code, span ast.Span, message string) {
	if c.isNew(problem{code, span, message, true}) {
		c.Problems.WarnMessage(code, span, message)
	}
}

// Errorf reports a plugin's error at a node.
func (c *Context) Errorf(n ast.Node, format string, args ...any) {
	c.ErrorMessage(diag.Plugin, n.Loc(), fmt.Sprintf(format, args...))
}

// Warnf reports a plugin's warning at a node.
func (c *Context) Warnf(n ast.Node, format string, args ...any) {
	c.WarnMessage(diag.Plugin, n.Loc(), fmt.Sprintf(format, args...))
}

type problem struct {
	code    diag.Code
	span    ast.Span
	message string
	warning bool
}

// isNew keeps an SSR compile, which revisits slots, from repeating itself.
func (c *Context) isNew(p problem) bool {
	if !c.Options.SSR {
		return true
	}
	if c.reported == nil {
		c.reported = map[problem]bool{}
	}
	seen := c.reported[p]
	c.reported[p] = true
	return !seen
}

// Reserve declares that the output will grow by at least size bytes. It ends
// the compile if that passes the limit, so call it before the work is done.
func (c *Context) Reserve(size int, span ast.Span) {
	if c.reserved += size; c.reserved > c.Options.Limits.Output {
		c.stop(diag.OutputTooLarge, span, diag.TooMuchOutputMessage(c.Options.Limits.Output))
	}
}

// TooDeep ends the compile because something nests past the limit.
func (c *Context) TooDeep(span ast.Span) {
	c.stop(diag.NestingTooDeep, span, diag.TooDeepMessage(c.Options.Limits.Depth))
}

// stopped unwinds the walk after an error that has been reported.
type stopped struct{}

func (c *Context) stop(code diag.Code, span ast.Span, message string) {
	c.Problems.Stop(code, span, message)
	panic(stopped{})
}

// explain turns a recovered panic into the error of the compile.
func (c *Context) explain(recovered any) {
	if _, ok := recovered.(stopped); ok || recovered == nil {
		return
	}
	if c.running == nil || c.running.BuiltIn {
		c.Problems.Stop(diag.Internal, c.span(), fmt.Sprintf("The compiler failed here: %v", recovered))
		return
	}
	c.Problems.Stop(diag.PluginPanic, c.span(), fmt.Sprintf("Plugin %q panicked: %v", c.running.Plugin, recovered))
}

// span returns the place of the walk.
func (c *Context) span() ast.Span {
	if c.node != nil {
		return c.node.Loc()
	}
	return c.left
}
