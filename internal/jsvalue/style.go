package jsvalue

// NormalizeStyle is Vue's function of that name: it merges an array of styles
// into one object, keeps strings and objects, and drops all else.
func (s *State) NormalizeStyle(v Value) Value {
	switch {
	case v.IsArray():
		merged := s.NewObject(4)
		s.mergeStyle(merged, v)
		return merged.Value()
	case v.IsString() || v.IsObject() && !v.IsFunction():
		return v
	}
	return Value{}
}

func (s *State) mergeStyle(merged *Object, v Value) {
	switch {
	case v.IsString():
		s.Steps(len(v.str()) / 4)
		for name, value := range declarations(v.str()) {
			s.Define(merged, name, String(value))
		}
	case v.IsArray():
		s.Enter()
		for i := 0; i < s.Len(v); i++ {
			s.Step()
			s.mergeStyle(merged, s.Index(v, i))
		}
		s.Leave()
	case v.IsObject() && !v.IsFunction():
		s.forIn(v, func(name string, value Value) bool {
			if name != "__proto__" {
				s.Define(merged, name, value)
			}
			return true
		})
	}
}

// StringifyStyle is Vue's function of that name.
func (s *State) StringifyStyle(v Value) string {
	if v.IsString() {
		return v.str()
	}
	return s.Finish(s.AppendStyle(s.Buffer(), v)).str()
}

// AppendStyle appends StringifyStyle(v), not escaped.
func (s *State) AppendStyle(dst []byte, v Value) []byte {
	if v.IsString() {
		return append(dst, v.str()...)
	}
	start := len(dst)
	s.forIn(v, func(name string, value Value) bool {
		if value.IsString() || value.IsNumber() {
			s.Afford(float64(len(dst) - start))
			dst = append(s.AppendString(append(AppendStyleName(dst, name), ':'), value), ';')
		}
		return true
	})
	return dst
}
