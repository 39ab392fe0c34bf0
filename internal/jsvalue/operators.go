package jsvalue

import "math"

// StrictEqual is the === operator.
func StrictEqual(a, b Value) bool {
	if a.IsNumber() {
		return b.IsNumber() && a.Num() == b.Num()
	}
	if a.n != b.n || b.IsNumber() {
		return false
	}
	return a.p == b.p || a.n>>tagShift < tagEmpty && a.str() == b.str()
}

// SameValue is Object.is.
func SameValue(a, b Value) bool {
	if a.IsNumber() && b.IsNumber() {
		return a.n == b.n || math.IsNaN(a.Num()) && math.IsNaN(b.Num())
	}
	return StrictEqual(a, b)
}

// Equal is the == operator.
func (s *State) Equal(a, b Value) bool {
	switch {
	case a.Kind() == b.Kind():
		s.Scan(len(a.Str()))
		return StrictEqual(a, b)
	case a.IsNullish() || b.IsNullish():
		return a.IsNullish() && b.IsNullish()
	case a.IsObject() || b.IsObject():
		return s.Equal(s.ToPrimitive(a, HintDefault), s.ToPrimitive(b, HintDefault))
	case a.IsSymbol() || b.IsSymbol():
		return false
	}
	return s.ToNumber(a) == s.ToNumber(b)
}

// Add is the + operator.
func (s *State) Add(a, b Value) Value {
	if a.IsNumber() && b.IsNumber() {
		return Number(a.Num() + b.Num())
	}
	if a.IsObject() || b.IsObject() {
		a, b = s.ToPrimitive(a, HintDefault), s.ToPrimitive(b, HintDefault)
	}
	if a.IsString() || b.IsString() {
		return String(s.Concat(s.ToString(a), s.ToString(b)))
	}
	return Number(s.ToNumber(a) + s.ToNumber(b))
}

// operands converts the sides of a comparison to numbers that compare as they do.
func (s *State) operands(a, b Value) (x, y float64) {
	if a.IsNumber() && b.IsNumber() {
		return a.Num(), b.Num()
	}
	if a, b = s.ToPrimitive(a, HintNumber), s.ToPrimitive(b, HintNumber); a.IsString() && b.IsString() {
		s.Scan(min(len(a.str()), len(b.str())))
		return float64(CompareStrings(a.str(), b.str())), 0
	}
	return s.ToNumber(a), s.ToNumber(b)
}

// Less is the < operator.
func (s *State) Less(a, b Value) bool { x, y := s.operands(a, b); return x < y }

// LessEq is the <= operator.
func (s *State) LessEq(a, b Value) bool { x, y := s.operands(a, b); return x <= y }

// Greater is the > operator.
func (s *State) Greater(a, b Value) bool { x, y := s.operands(a, b); return x > y }

// GreaterEq is the >= operator.
func (s *State) GreaterEq(a, b Value) bool { x, y := s.operands(a, b); return x >= y }

// powCost is the steps charged for a power.
const powCost = 20

// BinaryOperator returns the operator with the spelling, or nil. Those that may
// skip their right side (&&, || and ??) are the evaluator's.
func BinaryOperator(op string) func(s *State, a, b Value) Value {
	switch op {
	case "+":
		return (*State).Add
	case "-":
		return func(s *State, a, b Value) Value { return Number(s.ToNumber(a) - s.ToNumber(b)) }
	case "*":
		return func(s *State, a, b Value) Value { return Number(s.ToNumber(a) * s.ToNumber(b)) }
	case "/":
		return func(s *State, a, b Value) Value { return Number(s.ToNumber(a) / s.ToNumber(b)) }
	case "%":
		return func(s *State, a, b Value) Value { return Number(Mod(s.ToNumber(a), s.ToNumber(b))) }
	case "**":
		return func(s *State, a, b Value) Value { s.Steps(powCost); return Number(Pow(s.ToNumber(a), s.ToNumber(b))) }
	case "&":
		return func(s *State, a, b Value) Value { return Number(float64(s.ToInt32(a) & s.ToInt32(b))) }
	case "|":
		return func(s *State, a, b Value) Value { return Number(float64(s.ToInt32(a) | s.ToInt32(b))) }
	case "^":
		return func(s *State, a, b Value) Value { return Number(float64(s.ToInt32(a) ^ s.ToInt32(b))) }
	case "<<":
		return func(s *State, a, b Value) Value { return Number(float64(s.ToInt32(a) << (s.ToInt32(b) & 31))) }
	case ">>":
		return func(s *State, a, b Value) Value { return Number(float64(s.ToInt32(a) >> (s.ToInt32(b) & 31))) }
	case ">>>":
		return func(s *State, a, b Value) Value { return Number(float64(uint32(s.ToInt32(a)) >> (s.ToInt32(b) & 31))) }
	}
	return comparison(op)
}

func comparison(op string) func(s *State, a, b Value) Value {
	switch op {
	case "===":
		return func(s *State, a, b Value) Value { s.Scan(len(a.Str())); return Bool(StrictEqual(a, b)) }
	case "!==":
		return func(s *State, a, b Value) Value { s.Scan(len(a.Str())); return Bool(!StrictEqual(a, b)) }
	case "==":
		return func(s *State, a, b Value) Value { return Bool(s.Equal(a, b)) }
	case "!=":
		return func(s *State, a, b Value) Value { return Bool(!s.Equal(a, b)) }
	case "<":
		return func(s *State, a, b Value) Value { return Bool(s.Less(a, b)) }
	case "<=":
		return func(s *State, a, b Value) Value { return Bool(s.LessEq(a, b)) }
	case ">":
		return func(s *State, a, b Value) Value { return Bool(s.Greater(a, b)) }
	case ">=":
		return func(s *State, a, b Value) Value { return Bool(s.GreaterEq(a, b)) }
	case "in":
		return func(s *State, a, b Value) Value { return Bool(s.Has(b, s.ToKey(a))) }
	case "instanceof":
		return func(s *State, a, b Value) Value { return Bool(s.InstanceOf(a, b)) }
	}
	return nil
}

// UnaryOperator returns the operator with the spelling, or nil. Those that need
// a reference (delete, ++ and --) are the evaluator's.
func UnaryOperator(op string) func(s *State, v Value) Value {
	switch op {
	case "-":
		return func(s *State, v Value) Value { return Number(-s.ToNumber(v)) }
	case "+":
		return func(s *State, v Value) Value { return Number(s.ToNumber(v)) }
	case "~":
		return func(s *State, v Value) Value { return Number(float64(^s.ToInt32(v))) }
	case "!":
		return func(_ *State, v Value) Value { return Bool(!v.Truthy()) }
	case "typeof":
		return func(_ *State, v Value) Value { return String(v.TypeOf()) }
	case "void":
		return func(*State, Value) Value { return Value{} }
	}
	return nil
}
