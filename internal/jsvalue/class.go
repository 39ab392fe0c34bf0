package jsvalue

// NormalizeClass is Vue's function of that name.
func (s *State) NormalizeClass(v Value) string {
	if v.IsString() {
		return Trim(v.str())
	}
	return s.Finish(s.appendClass(s.Buffer(), 0, v)).str()
}

// AppendClass appends the normalised class v, escaped.
func (s *State) AppendClass(dst []byte, v Value) []byte {
	start := len(dst)
	dst = s.appendClass(dst, start, v)
	if class := dst[start:]; skipPlain(asString(class), byteHTML) < len(class) {
		return AppendEscapedHTML(dst[:start], string(class))
	}
	return dst
}

// appendClass adds the names in v to the list that begins at dst[start].
func (s *State) appendClass(dst []byte, start int, v Value) []byte {
	s.Afford(float64(len(dst) - start))
	switch {
	case v.IsString():
		return appendWord(dst, start, Trim(v.str()))
	case v.IsArray():
		s.Enter()
		for i := 0; i < s.Len(v); i++ {
			s.Step()
			dst = s.appendClass(dst, start, s.Index(v, i))
		}
		s.Leave()
	case v.IsObject() && !v.IsFunction():
		first := len(dst)
		s.forIn(v, func(name string, on Value) bool {
			if on.Truthy() {
				if len(dst) > start {
					dst = append(dst, ' ')
				}
				dst = append(dst, name...)
			}
			return true
		})
		// The trimmed names move left at most, which append allows.
		return appendWord(dst[:first], start, Trim(asString(dst[first:])))
	}
	return dst
}

func appendWord(dst []byte, start int, word string) []byte {
	if word != "" && len(dst) > start {
		dst = append(dst, ' ')
	}
	return append(dst, word...)
}
