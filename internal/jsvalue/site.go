package jsvalue

import (
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// A Site is one place in the code that reads a named property. It remembers
// where it found the property, and is safe for concurrent use.
type Site struct {
	// fields are those of the first struct types seen. They are never replaced,
	// so that cores do not fight over the cache line.
	fields [2]atomic.Pointer[goField]
	// method is what the built-in prototype of some kind of value has.
	method atomic.Pointer[builtinMethod]

	name     string
	step     uint64
	isLength bool
	plainKey bool // a Go map has it under the same bytes or not at all
}

type builtinMethod struct {
	prototype *Object
	value     Value
}

// NewSite returns a site for the property with the key.
func NewSite(key string) *Site {
	return &Site{
		name: key, step: keyStep(key), isLength: key == "length",
		plainKey: !strings.ContainsRune(key, utf8.RuneError),
	}
}

// cached returns the field that the site reads in v, if it is the usual one.
func (site *Site) cached(s *State, v Value) *goField {
	f := site.fields[0].Load()
	if f == nil || f.owner != v.n>>typeShift || v.IsNumber() || s.copied&copyBit(v) != 0 {
		return nil
	}
	return f
}

// Get returns the site's property of v.
func (site *Site) Get(s *State, v Value) Value {
	f := site.cached(s, v)
	if f == nil {
		return site.lookUp(s, v)
	}
	switch f.direct {
	case opString:
		return String(validText(*at[string](offset(v.p, f.offset))))
	case opBool:
		return Bool(*at[bool](offset(v.p, f.offset)))
	case opInt:
		if i := *at[int](offset(v.p, f.offset)); i == int(int32(i)) {
			return Int(i)
		}
	case opFloat64:
		if x := *at[float64](offset(v.p, f.offset)); x-x == 0 {
			return Number(x)
		}
	case opSlice:
		if p := offset(v.p, f.offset); at[sliceHeader](p).data != nil {
			return Value{p, f.typ.bits | childPath(v, f.step)}
		}
	}
	return site.field(s, v, f)
}

// A Field is a field of a Go struct, to be read without making a [Value].
type Field struct {
	p  pointer
	op goOp
}

// Field returns the site's property of v, if it is the usual field of a struct.
// Otherwise no method of the result succeeds.
func (site *Site) Field(s *State, v Value) Field {
	if f := site.fields[0].Load(); f != nil && f.owner == v.n>>typeShift && s.copied == 0 && v.p != pointer(&numberMark) {
		return Field{offset(v.p, f.offset), f.quick}
	}
	return Field{}
}

// Text returns a string field, or "" for an omitted one. It may be invalid UTF-8: see [AppendGoText].
func (f Field) Text() (string, bool) {
	if f.op != opString {
		return "", false
	}
	return *at[string](f.p), true
}

// Int returns an int field that is small.
func (f Field) Int() (int32, bool) {
	if f.op != opInt {
		return 0, false
	}
	i := *at[int](f.p)
	return int32(i), i == int(int32(i))
}

// Bool returns a bool field, or false for an omitted one.
func (f Field) Bool() (value, ok bool) { return f.op == opBool && *at[bool](f.p), f.op == opBool }

func (site *Site) field(s *State, v Value, f *goField) Value {
	if value, ok := s.goField(v, f); ok {
		return value
	}
	return s.Get(v, site.name)
}

func (site *Site) lookUp(s *State, v Value) Value {
	switch tag := v.tag(); {
	case tag == tagGoObject && s.Read(v) == nil:
		if v.Proxy() != 0 { // Go data holds no refs
			return s.Shown(v, site.Get(s, v.Raw()))
		}
		return site.lookUpGo(s, v)
	case v.isClass(ClassObject):
		if p := s.Read(v).find(site.name); p != nil && p.Flags&Accessor == 0 && (v.Proxy() == 0 || !p.Value.IsObject()) {
			return p.Value
		}
	case v.IsRef() && site.name == "value":
		return s.refValue(v)
	case site.isLength && v.IsArray():
		return Int(s.Len(v))
	case site.isLength && tag == tagString:
		return Int(s.Units(v.str()).Len())
	case tag == tagString || tag == tagNumber:
		return site.builtin(s, v, s.realm.Kinds[tag])
	case v.IsArray():
		if o := s.Read(v); o == nil || o.props == nil && o.proto == nil && o.flags&flagNoPrototype == 0 {
			return site.builtin(s, v, s.realm.Classes[ClassArray])
		}
	}
	return s.Get(v, site.name)
}

func (site *Site) lookUpGo(s *State, v Value) Value {
	t := v.goType()
	if t.op == opAnyMap && site.plainKey {
		if x, ok := asMap[any](v.p)[site.name]; ok {
			return s.loadAny(x, childPath(v, site.step), site.name)
		}
	}
	for i := range site.fields {
		f := site.fields[i].Load()
		if f != nil && f.owner == v.n>>typeShift {
			return site.field(s, v, f)
		}
		if f == nil && t.op == opStruct {
			if f = t.byName[site.name]; f != nil {
				site.fields[i].Store(f)
			}
			break
		}
	}
	return s.Get(v, site.name)
}

// builtin reads from a value that has only indices and a length of its own.
func (site *Site) builtin(s *State, v Value, prototype *Object) Value {
	if prototype == nil || s.Read(prototype.Value()) != prototype {
		return s.Get(v, site.name)
	}
	m := site.method.Load()
	if m != nil && m.prototype == prototype {
		return m.value
	}
	if p := prototype.find(site.name); m == nil && p != nil && p.Value.IsFunction() {
		site.method.Store(&builtinMethod{prototype, p.Value})
	}
	return s.Get(v, site.name)
}
