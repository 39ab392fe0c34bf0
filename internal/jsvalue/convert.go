package jsvalue

import "math"

// A Hint is the type that a conversion to a primitive prefers.
type Hint string

// The hints.
const (
	HintDefault Hint = "default"
	HintNumber  Hint = "number"
	HintString  Hint = "string"
)

// ToPrimitive converts an object to a primitive, and leaves primitives alone.
func (s *State) ToPrimitive(v Value, hint Hint) Value {
	if !v.IsObject() {
		return v
	}
	if convert := s.Get(v, KeyToPrimitive); !convert.IsNullish() {
		if result := s.Call1(convert, v, String(string(hint))); !result.IsObject() {
			return result
		}
	} else {
		order := [2]string{"valueOf", "toString"}
		if hint == HintString || hint == HintDefault && v.isClass(ClassDate) {
			order[0], order[1] = order[1], order[0]
		}
		for _, name := range order {
			if result := s.callConversion(v, name); !result.IsObject() {
				return result
			}
		}
	}
	s.ThrowError(TypeError, "Cannot convert object to primitive value")
	return Value{}
}

// callConversion calls the method of v, or returns v if it has none.
func (s *State) callConversion(v Value, name string) Value {
	if method := s.Get(v, name); method.IsFunction() {
		return s.Call(method, v)
	}
	if s.realm != &bareRealm || name != "toString" || s.Has(v, name) {
		return v
	}
	if v.IsArray() {
		return s.Join(v, ",")
	}
	return String("[object Object]")
}

// ToString is String(v), except that symbols throw, as in a template literal.
func (s *State) ToString(v Value) string {
	if v.IsString() {
		return v.str()
	}
	return s.convertToString(v)
}

func (s *State) convertToString(v Value) string {
	switch v.Kind() {
	case KindNumber:
		var buf [32]byte
		return s.Text(AppendNumber(buf[:0], v.Num())).str()
	case KindSymbol:
		s.ThrowError(TypeError, "Cannot convert a Symbol value to a string")
	case KindObject:
		return s.ToString(s.ToPrimitive(v, HintString))
	}
	return primitiveString(v)
}

// Stringify is String(v).
func (s *State) Stringify(v Value) string {
	if v.IsSymbol() {
		return v.symbolString()
	}
	return s.ToString(v)
}

func primitiveString(v Value) string {
	switch v.Kind() {
	case KindNull:
		return "null"
	case KindBool:
		if v.Truthy() {
			return "true"
		}
		return "false"
	case KindNumber:
		return string(AppendNumber(nil, v.Num()))
	case KindString:
		return v.str()
	}
	return "undefined"
}

// AppendString appends ToString(v).
func (s *State) AppendString(dst []byte, v Value) []byte {
	if v.IsNumber() {
		return AppendNumber(dst, v.Num())
	}
	return AppendJoined(dst, s.ToString(v))
}

// ToKey converts v to a property key.
func (s *State) ToKey(v Value) string {
	if v = s.ToPrimitive(v, HintString); v.IsSymbol() {
		return v.symbolKey()
	}
	key := s.ToString(v)
	s.Scan(len(key))
	return key
}

// ToNumber is Number(v).
func (s *State) ToNumber(v Value) float64 {
	if v.IsNumber() {
		return v.Num()
	}
	return s.convertToNumber(v)
}

func (s *State) convertToNumber(v Value) float64 {
	switch v.Kind() {
	case KindNull, KindBool:
		return float64(v.n & 1)
	case KindString:
		s.Steps(len(v.str()) / 4)
		return ParseNumber(v.str())
	case KindSymbol:
		s.ThrowError(TypeError, "Cannot convert a Symbol value to a number")
	case KindObject:
		return s.ToNumber(s.ToPrimitive(v, HintNumber))
	}
	return math.NaN()
}

// ToInt32 converts v as the bitwise operators do.
func (s *State) ToInt32(v Value) int32 { return Int32(s.ToNumber(v)) }

// ToInteger drops the fraction of Number(v). NaN gives 0; infinities stay.
func (s *State) ToInteger(v Value) float64 {
	if f := math.Trunc(s.ToNumber(v)); f != 0 && !math.IsNaN(f) {
		return f
	}
	return 0
}
