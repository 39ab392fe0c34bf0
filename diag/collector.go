package diag

import "github.com/vuec/vuec/ast"

// A Collector gathers the problems of one compile, for all of its stages. Set
// the exported fields and report; it allocates nothing until then.
type Collector struct {
	Filename string
	Source   string
	Max      int          // errors kept, and warnings kept; 0 means all
	OnError  func(*Error) // may be nil
	OnWarn   func(*Error) // may be nil

	errors, warnings List
	index            *ast.LineIndex
	stopped          bool
}

// Error reports an error with the code's standard message.
func (c *Collector) Error(code Code, span ast.Span) {
	c.ErrorMessage(code, span, code.Message())
}

// ErrorMessage reports an error with the given message.
func (c *Collector) ErrorMessage(code Code, span ast.Span, message string) {
	if !c.Full() {
		c.Add(c.At(code, span, message))
	}
}

// Warn reports a warning with the code's standard message.
func (c *Collector) Warn(code Code, span ast.Span) {
	c.WarnMessage(code, span, code.Message())
}

// WarnMessage reports a warning with the given message.
func (c *Collector) WarnMessage(code Code, span ast.Span, message string) {
	if !c.overflows(c.warnings) {
		c.record(&c.warnings, c.At(code, span, message), c.OnWarn)
	}
}

// Add reports an error that is already built: one with no place, with a cause,
// or in another file.
func (c *Collector) Add(e *Error) {
	if !c.Full() {
		c.record(&c.errors, e, c.OnError)
	}
}

// Stop reports an error after which no stage should go on, such as a limit. It
// is kept even past Max, and is the last error that is kept.
func (c *Collector) Stop(code Code, span ast.Span, message string) {
	if c.stopped {
		return
	}
	c.stopped = true
	e := c.At(code, span, message)
	c.errors = append(c.errors, e)
	if c.OnError != nil {
		c.OnError(e)
	}
}

// At builds a problem in the collector's source, without reporting it.
func (c *Collector) At(code Code, span ast.Span, message string) *Error {
	return &Error{Code: code, Message: message, Filename: c.Filename, Span: span, Source: c.Index()}
}

// Index returns the line index of the source, shared with the problems.
func (c *Collector) Index() *ast.LineIndex {
	if c.index == nil {
		c.index = ast.NewLineIndex(c.Source)
	}
	return c.index
}

// Stopped reports whether Stop was called.
func (c *Collector) Stopped() bool { return c.stopped }

// Full reports whether further errors are dropped.
func (c *Collector) Full() bool { return c.stopped || c.overflows(c.errors) }

// Errors returns the errors so far. Past Max, one with the code [TooManyErrors]
// stands for the rest.
func (c *Collector) Errors() List { return c.errors }

// Warnings returns the warnings so far, capped like the errors.
func (c *Collector) Warnings() List { return c.warnings }

// Err returns the errors as a [List], or nil if there are none.
func (c *Collector) Err() error { return c.errors.Err() }

func (c *Collector) overflows(list List) bool { return c.Max > 0 && len(list) > c.Max }

func (c *Collector) record(list *List, e *Error, notify func(*Error)) {
	if c.Max > 0 && len(*list) == c.Max {
		e = &Error{Code: TooManyErrors, Message: TooManyErrors.Message(), Filename: e.Filename, Span: e.Span, Source: e.Source}
	}
	*list = append(*list, e)
	if notify != nil {
		notify(e)
	}
}
