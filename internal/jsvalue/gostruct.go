package jsvalue

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A goField is a struct field that encoding/json writes.
type goField struct {
	// owner is the top bits of the views that have this field.
	owner  uint64
	offset uintptr
	// direct is the field's op if it is always present and lies at offset
	// within the struct, and opMarshal otherwise.
	direct goOp
	// quick is the same for [Field], to which an empty field may as well be omitted.
	quick goOp
	typ   *goType
	hops  []uintptr // offsets of the embedded pointers that lead to it
	name  string
	label string // Type.Field, for errors
	step  uint64 // see childPath

	omitEmpty, omitZero, quoted bool
}

// A candidate is a field that may yet lose its name to another.
type candidate struct {
	reflect.StructField
	name        string
	options     []string
	tagged      bool
	ambiguous   bool // reached along several paths of one length
	addressable bool
	hops        []uintptr
}

// buildFields applies the rules of encoding/json: of the fields with one name,
// the shallowest wins, then a tagged one, and a tie removes them all.
func (t *goType) buildFields() {
	rivals := map[string][]candidate{}
	for _, c := range collectFields(t.rt, t.addressable) {
		if list := rivals[c.name]; list == nil || len(list[0].Index) == len(c.Index) {
			rivals[c.name] = append(list, c)
		}
	}
	var winners []candidate
	for _, list := range rivals {
		if slices.ContainsFunc(list, func(c candidate) bool { return c.tagged }) {
			list = slices.DeleteFunc(list, func(c candidate) bool { return !c.tagged })
		}
		if len(list) == 1 && !list[0].ambiguous {
			winners = append(winners, list[0])
		}
	}
	slices.SortFunc(winners, func(a, b candidate) int {
		return cmp.Or(compareKeys(a.name, b.name), slices.Compare(a.Index, b.Index))
	})
	t.byName = make(map[string]*goField, len(winners))
	for _, c := range winners {
		f := t.newField(c)
		t.fields = append(t.fields, f)
		t.byName[f.name] = f
	}
}

func (t *goType) newField(c candidate) *goField {
	label := strings.TrimPrefix(t.rt.Name()+"."+c.Name, ".")
	f := &goField{
		owner: t.bits >> typeShift, offset: c.Offset, hops: c.hops, name: c.name, label: label, step: keyStep(c.name),
		typ:       buildGoType(goTypeKey{c.Type, c.addressable, label}),
		omitEmpty: slices.Contains(c.options, "omitempty"),
		omitZero:  slices.Contains(c.options, "omitzero"),
	}
	if op := kindOps[withoutPointer(c.Type).Kind()]; opBool <= op && op <= opString {
		f.quoted = slices.Contains(c.options, "string")
	}
	if f.hops == nil && !f.omitEmpty && !f.omitZero && !f.quoted {
		f.direct = f.typ.op
	}
	if f.quick = f.direct; f.hops == nil && !f.omitZero && !f.quoted && (f.typ.op == opString || f.typ.op == opBool) {
		f.quick = f.typ.op
	} else if f.direct == opInt64 && strconv.IntSize == 64 {
		f.quick, f.direct = opInt, opInt
	}
	return f
}

func withoutPointer(rt reflect.Type) reflect.Type {
	if rt.Kind() == reflect.Pointer && rt.Name() == "" {
		return rt.Elem()
	}
	return rt
}

// collectFields lists the fields of rt and of its embedded structs, level by level.
func collectFields(rt reflect.Type, addressable bool) (fields []candidate) {
	visited := map[reflect.Type]bool{}
	level := []candidate{{StructField: reflect.StructField{Type: rt}, addressable: addressable}}
	for len(level) > 0 {
		var next []candidate
		paths := map[reflect.Type]int{}
		for _, parent := range level {
			paths[parent.Type]++
		}
		for _, parent := range level {
			if visited[parent.Type] {
				continue
			}
			visited[parent.Type] = true
			for i := range parent.Type.NumField() {
				c, ok := parent.field(i)
				c.ambiguous = paths[parent.Type] > 1
				switch target := withoutPointer(c.Type); {
				case !ok:
				case c.tagged || !c.Anonymous || target.Kind() != reflect.Struct:
					fields = append(fields, c)
				case target == c.Type:
					next = append(next, c)
				default:
					c.hops = append(slices.Clip(c.hops), c.Offset)
					c.Type, c.Offset, c.addressable = target, 0, true
					next = append(next, c)
				}
			}
		}
		level = next
	}
	return fields
}

// field returns field i of an embedded struct, and whether JSON can show it.
func (parent *candidate) field(i int) (candidate, bool) {
	c := candidate{StructField: parent.Type.Field(i), addressable: parent.addressable, hops: parent.hops}
	c.Index = append(slices.Clip(parent.Index), i)
	c.Offset += parent.Offset
	tag := c.Tag.Get("json")
	parts := strings.Split(tag, ",")
	c.name, c.options = parts[0], parts[1:]
	if c.tagged = c.name != "" && !strings.ContainsFunc(c.name, isBadInTag); !c.tagged {
		c.name = c.Name
	}
	return c, tag != "-" && (c.IsExported() || c.Anonymous && withoutPointer(c.Type).Kind() == reflect.Struct)
}

func isBadInTag(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("!#$%&()*+-./:;<=>?@[]^_{|}~ ", r)
}

// locate returns the address of the field in the struct at p, or nil if JSON
// leaves it out.
func (f *goField) locate(p pointer) pointer {
	for _, hop := range f.hops {
		if p = *at[pointer](offset(p, hop)); p == nil {
			return nil
		}
	}
	if f.typ.size > 0 { // an empty last field would point past the struct
		p = offset(p, f.offset)
	}
	if f.omitEmpty && isEmpty(f.typ, p) || f.omitZero && isZero(f.typ.rt, p) {
		return nil
	}
	return p
}

func isEmpty(t *goType, p pointer) bool {
	switch t.op {
	case opString:
		return *at[string](p) == ""
	case opInt:
		return *at[int](p) == 0
	case opFloat64:
		return *at[float64](p) == 0
	case opBool:
		return !*at[bool](p)
	case opPointer:
		return *at[pointer](p) == nil
	case opSlice:
		return at[sliceHeader](p).len == 0
	}
	switch v := reflect.NewAt(t.rt, p).Elem(); v.Kind() {
	case reflect.Array, reflect.Map, reflect.Slice, reflect.String:
		return v.Len() == 0
	case reflect.Struct, reflect.Chan, reflect.Func, reflect.Complex64, reflect.Complex128, reflect.UnsafePointer:
		return false
	default:
		return v.IsZero()
	}
}

func isZero(rt reflect.Type, p pointer) bool {
	type zeroer interface{ IsZero() bool }
	address := reflect.NewAt(rt, p)
	if z, ok := address.Interface().(zeroer); ok {
		return z.IsZero()
	}
	v := address.Elem()
	if v.IsZero() || !rt.Implements(reflect.TypeFor[zeroer]()) {
		return v.IsZero()
	}
	if v.Kind() == reflect.Interface && v.Elem().Kind() == reflect.Pointer && v.Elem().IsNil() {
		return true
	}
	return v.Interface().(zeroer).IsZero()
}

// goField returns a field of the struct that v views, and whether it is present.
func (s *State) goField(v Value, f *goField) (Value, bool) {
	p := f.locate(v.p)
	if p == nil {
		return Value{}, false
	}
	if f.quoted {
		return s.loadQuoted(f, p, childPath(v, f.step)), true
	}
	return s.load(f.typ, p, childPath(v, f.step), f.label), true
}

// loadQuoted reads a field with the ",string" option.
func (s *State) loadQuoted(f *goField, p pointer, path uint64) Value {
	t := f.typ
	if t.op == opPointer {
		if t, p = t.elem, *at[pointer](p); p == nil {
			return Null()
		}
	}
	switch v := reflect.NewAt(t.rt, p).Elem(); {
	case t.op == opMarshal && t.rt != reflect.TypeFor[json.Number]():
		return s.load(t, p, path, f.label) // marshalers ignore the option
	case v.CanInt():
		return s.Finish(strconv.AppendInt(s.Buffer(), v.Int(), 10))
	case v.CanUint():
		return s.Finish(strconv.AppendUint(s.Buffer(), v.Uint(), 10))
	default:
		return s.Text(s.marshal(v.Interface(), f.label))
	}
}
