package rendercase

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// A Form is a way to hold JSON data in Go.
type Form struct {
	Name   string
	Sorted bool // it marshals with sorted keys
	Decode func(data []byte) (any, error)
}

// Forms lists the forms in which every case is rendered.
var Forms = []Form{
	{"structs", false, Structs},
	{"maps", true, Maps},
	{"raw JSON", false, func(data []byte) (any, error) { return json.RawMessage(data), nil }},
}

// Maps decodes data into maps and slices of any.
func Maps(data []byte) (value any, err error) {
	err = json.Unmarshal(data, &value)
	return value, err
}

// Structs decodes data into types made for it, such as a programmer would
// declare: structs, typed slices, ints and times.
func Structs(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	value, err := decodeTyped(decoder)
	if err != nil {
		return nil, err
	}
	return value.Interface(), nil
}

func decodeTyped(d *json.Decoder) (reflect.Value, error) {
	token, err := d.Token()
	if err != nil {
		return reflect.Value{}, err
	}
	if _, ok := token.(json.Delim); !ok {
		return reflect.ValueOf(scalar(token)), nil
	}
	var members []reflect.Value // of an object: keys and values in turn
	for d.More() {
		member, err := decodeTyped(d)
		if err != nil {
			return member, err
		}
		members = append(members, member)
	}
	end, err := d.Token()
	if end == json.Delim('}') {
		return structOf(members)
	}
	return sliceOf(members), err
}

func scalar(token json.Token) any {
	switch token := token.(type) {
	case nil:
		return (*string)(nil)
	case json.Number:
		if n, err := strconv.ParseInt(string(token), 10, 32); err == nil && token != "-0" {
			return int(n)
		}
		f, _ := token.Float64() // the decoder has checked the syntax
		return f
	case string:
		if t, err := time.Parse(time.RFC3339, token); err == nil && t.Format(time.RFC3339Nano) == token {
			return t
		}
	}
	return token
}

func sliceOf(items []reflect.Value) reflect.Value {
	element := reflect.TypeFor[any]()
	if len(items) > 0 && !slices.ContainsFunc(items, func(v reflect.Value) bool { return v.Type() != items[0].Type() }) {
		element = items[0].Type()
	}
	return reflect.Append(reflect.MakeSlice(reflect.SliceOf(element), 0, len(items)), items...)
}

func structOf(members []reflect.Value) (reflect.Value, error) {
	var fields []reflect.StructField
	for pair := range slices.Chunk(members, 2) {
		key := pair[0].String()
		if key == "" || strings.ContainsFunc(key, unfitForTag) {
			return rawObject(members)
		}
		fields = append(fields, reflect.StructField{
			Name: "F" + strconv.Itoa(len(fields)), Type: pair[1].Type(), Tag: reflect.StructTag(`json:"` + key + `,"`),
		})
	}
	value := reflect.New(reflect.StructOf(fields)).Elem()
	for i := range fields {
		value.Field(i).Set(members[2*i+1])
	}
	return value, nil
}

func unfitForTag(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("$-.:@_ ", r)
}

// rawObject keeps the order of keys that no struct can have.
func rawObject(members []reflect.Value) (reflect.Value, error) {
	var text json.RawMessage
	for i, member := range members {
		encoded, err := json.Marshal(member.Interface())
		if err != nil {
			return member, err
		}
		text = append(append(text, ",:"[i%2]), encoded...)
	}
	text[0] = '{'
	return reflect.ValueOf(append(text, '}')), nil
}
