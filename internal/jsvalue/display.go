package jsvalue

import "strconv"

// AppendText appends what {{ v }} renders: its display string, escaped.
func (s *State) AppendText(dst []byte, v Value) []byte {
	switch {
	case v.IsNumber():
		return AppendNumber(dst, v.Num())
	case v.IsString():
		return AppendEscapedHTML(dst, v.str())
	}
	return AppendEscapedHTML(dst, s.ToDisplayString(v))
}

// ToDisplayString is Vue's function of that name.
func (s *State) ToDisplayString(v Value) string {
	for ; v.IsObject() && !v.IsFunction() && s.showsAsJSON(v); s.Steps(unwrapCost) {
		if !s.passesForRef(v) {
			buf := s.AppendJSONWith(s.Buffer(), v, JSONOptions{Replace: s.displayReplacer, Indent: "  "})
			return s.Finish(buf).str()
		}
		v = s.Get(v, "value")
	}
	if v.IsNullish() {
		return ""
	}
	return s.Stringify(v)
}

// unwrapCost is the steps charged for each ref, as refs can form a ring.
const unwrapCost = 16

func (s *State) showsAsJSON(v Value) bool {
	if v.IsArray() {
		return true
	}
	toString := s.Get(v, "toString")
	return !toString.IsFunction() || toString == s.Get(s.realm.Classes[ClassObject].Value(), "toString")
}

// passesForRef is Vue's isRef, which believes any object's word.
func (s *State) passesForRef(v Value) bool {
	return v.IsRef() || v.Class() == ClassObject && s.Get(v, "__v_isRef") == Bool(true)
}

// displayReplacer gives a readable form to the values that JSON lacks.
func (s *State) displayReplacer(_ Value, _ string, v Value) Value {
	for ; s.passesForRef(v); s.Steps(unwrapCost) {
		v = s.Get(v, "value")
	}
	var contents *Object
	switch v.Class() {
	case ClassNone:
		return displaySymbol(v, "")
	case ClassArray, ClassFunction, ClassHost:
		return v
	case ClassMap:
		contents = s.NewObject(0)
		i := 0
		for entry := range s.Iterate(v) {
			key := s.ToString(s.Add(displaySymbol(s.Index(entry, 0), strconv.Itoa(i)), String(" =>")))
			s.Define(contents, key, s.Index(entry, 1))
			i++
		}
	case ClassSet:
		contents = s.NewArray(nil)
		for item := range s.Iterate(v) {
			s.Push(contents, displaySymbol(item, ""))
		}
	default:
		if s.Tag(v) == "Object" {
			return v
		}
		return String(s.ToString(v))
	}
	wrapper := s.NewObject(1)
	wrapper.Append(v.Class().String()+"("+s.ToString(s.Get(v, "size"))+")", contents.Value())
	return wrapper.Value()
}

// displaySymbol turns a symbol into text, and leaves other values alone.
func displaySymbol(v Value, fallback string) Value {
	if !v.IsSymbol() {
		return v
	}
	if _, ok := v.Description(); !ok {
		return String("Symbol(" + fallback + ")")
	}
	return String(v.symbolString())
}

// Tag returns the Name in "[object Name]", as Object.prototype.toString has it.
func (s *State) Tag(v Value) string {
	if !v.IsObject() {
		return [...]string{"Undefined", "Null", "Boolean", "Number", "String", "Symbol"}[v.Kind()]
	}
	if it, ok := v.Data().(*Iterator); ok {
		return it.Name
	}
	if !v.isView() {
		if tag := s.Get(v, KeyToStringTag); tag.IsString() {
			return tag.str()
		}
	}
	return v.Class().String()
}
