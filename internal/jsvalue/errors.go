package jsvalue

import (
	"errors"
	"strconv"
)

// An ErrorKind is one of JavaScript's error constructors.
type ErrorKind uint8

// The error constructors.
const (
	PlainError ErrorKind = iota
	TypeError
	RangeError
	SyntaxError
	ReferenceError
	URIError
	EvalError
	errorKindCount
)

func (k ErrorKind) String() string {
	return [...]string{"Error", "TypeError", "RangeError", "SyntaxError", "ReferenceError", "URIError", "EvalError"}[k]
}

// An Exception is a thrown value. Scripts can catch it.
type Exception struct {
	Value Value  // valid until Reset
	Pos   uint64 // the State's Pos when it was thrown
	text  string
}

// Error describes an exception that Run returned.
func (e *Exception) Error() string { return e.text }

// failure carries an error that scripts cannot catch.
type failure struct{ err error }

// ErrCyclic reports Go data that contains itself.
var ErrCyclic = errors.New("the data is cyclic")

// A LimitError reports a spent budget.
type LimitError struct {
	Name  string // "steps", "depth" or "memory"
	Limit int
}

func (e *LimitError) Error() string {
	text := "the " + e.Name + " limit of " + strconv.Itoa(e.Limit)
	switch e.Name {
	case "depth":
		return text + " is exceeded: look for endless recursion or cyclic data"
	case "memory":
		return text + " bytes is exceeded"
	}
	return text + " is exceeded: look for an endless loop"
}

// An UnsupportedError reports JavaScript that cannot be evaluated exactly.
type UnsupportedError struct{ What, WayOut string }

func (e *UnsupportedError) Error() string {
	return e.What + " is not supported on the server: " + e.WayOut
}

// Throw throws v.
func (s *State) Throw(v Value) { panic(&Exception{Value: v, Pos: s.Pos}) }

// ThrowError throws a new error.
func (s *State) ThrowError(kind ErrorKind, message string) {
	s.Throw(s.NewError(kind, String(message)).Value())
}

// NewError returns an error object. The message is a string or undefined.
func (s *State) NewError(kind ErrorKind, message Value) *Object {
	o := s.New(ClassError)
	o.proto = s.realm.Errors[kind]
	if !message.IsUndefined() {
		s.DefineProperty(o, Property{"message", message, Hidden})
	}
	return o
}

// Fail ends the evaluation with err. Scripts cannot catch it.
func (s *State) Fail(err error) { panic(failure{err}) }

// Unsupported fails with an [UnsupportedError].
func (s *State) Unsupported(what, wayOut string) { s.Fail(&UnsupportedError{what, wayOut}) }

// throwCost is the steps charged for a caught exception: unwinding is slow.
const throwCost = 100

// Try runs f and returns the exception that ended it, or nil.
func (s *State) Try(f func()) *Exception {
	switch r := s.catch(f).(type) {
	case nil:
		return nil
	case *Exception:
		s.Steps(throwCost)
		return r
	default:
		panic(r)
	}
}

// catch returns what f panicked with. Its callers panic again only after it
// has returned: nested panics make the runtime's unwinding quadratic.
func (s *State) catch(f func()) (r any) {
	depth, stack, joining := s.depth, len(s.stack), len(s.joining)
	defer func() {
		if r = recover(); r != nil {
			s.depth, s.stack, s.joining = depth, s.stack[:stack], s.joining[:joining]
		}
	}()
	f()
	return nil
}

// Run runs f and returns the failure or the *Exception that ended it, or nil.
// Other panics pass through.
func (s *State) Run(f func()) error {
	switch r := s.catch(f).(type) {
	case nil:
		return nil
	case failure:
		return r.err
	case *Exception:
		r.text = "uncaught exception"
		s.catch(func() {
			if r.Value.Class() == ClassError {
				r.text = s.ErrorString(r.Value)
			} else {
				r.text += ": " + s.ToDisplayString(r.Value)
			}
		})
		s.Pos = r.Pos
		return r
	default:
		panic(r)
	}
}

// ErrorString is Error.prototype.toString.
func (s *State) ErrorString(v Value) string {
	name, message := "Error", ""
	if n := s.Get(v, "name"); !n.IsUndefined() {
		name = s.ToString(n)
	}
	if m := s.Get(v, "message"); !m.IsUndefined() {
		message = s.ToString(m)
	}
	if name != "" && message != "" {
		name = s.Concat(name, ": ")
	}
	return s.Concat(name, message)
}

// Describe names a value in an error message, without running any script.
func Describe(v Value) string {
	switch v.Kind() {
	case KindString:
		return Quote(v.str()[:min(len(v.str()), 80)])
	case KindSymbol:
		return v.symbolString()
	case KindObject:
		return "#<" + v.Class().String() + ">"
	}
	return primitiveString(v)
}

func describeKey(key string) string {
	if IsSymbolKey(key) {
		return KeyValue(key).symbolString()
	}
	return key
}
