package tstypes

import (
	"errors"

	"github.com/vuec/vuec/js"
)

// A jsonValue is part of a tsconfig.json or a package.json. These are read as
// JavaScript, which allows comments and trailing commas and keeps the order of
// keys, on which conditional exports depend. The methods accept nil.
type jsonValue struct {
	kind   jsonKind
	text   string
	keys   []string     // of an object
	values []*jsonValue // of an object or an array
}

type jsonKind uint8

const (
	jsonOther jsonKind = iota // null, a number or a Boolean
	jsonString
	jsonArray
	jsonObject
)

func (v *View) json(name string) (*jsonValue, error) {
	return v.cache.configs.load(v, name, func(text string) (*jsonValue, error) {
		// As the elements of an array, the text may be empty or end in a comment.
		n, err := js.ParseExpression("["+text+"\n]", js.Options{MaxDepth: v.cache.config.MaxDepth})
		if syntax, ok := errors.AsType[*js.Error](err); ok {
			at := min(max(syntax.Offset-1, 0), len(text))
			return nil, &Error{File: name, Source: text, From: at, To: at, Message: syntax.Message, Limit: syntax.TooDeep}
		}
		if values := toJSON(n).values; len(values) > 0 {
			return values[0], nil
		}
		return nil, nil
	})
}

func toJSON(n js.Expr) *jsonValue {
	value := &jsonValue{}
	switch n := n.(type) {
	case *js.StringLiteral:
		value.kind, value.text = jsonString, n.Value
	case *js.ArrayExpression:
		value.kind = jsonArray
		for _, element := range n.Elements {
			value.values = append(value.values, toJSON(element))
		}
	case *js.ObjectExpression:
		value.kind = jsonObject
		for _, property := range n.Properties {
			if property, ok := property.(*js.ObjectProperty); ok {
				value.keys = append(value.keys, js.NameOf(property.Key))
				value.values = append(value.values, toJSON(property.Value))
			}
		}
	}
	return value
}

func (j *jsonValue) is(kind jsonKind) bool { return j != nil && j.kind == kind }

// get returns the value of a key, or nil.
func (j *jsonValue) get(key string) *jsonValue {
	if j != nil {
		for i := len(j.keys) - 1; i >= 0; i-- {
			if j.keys[i] == key {
				return j.values[i]
			}
		}
	}
	return nil
}

func (j *jsonValue) string() string {
	if j == nil {
		return ""
	}
	return j.text
}

// strings returns a string, or the strings in an array.
func (j *jsonValue) strings() (list []string) {
	switch {
	case j.is(jsonString):
		return []string{j.text}
	case j.is(jsonArray):
		for _, value := range j.values {
			if value.is(jsonString) {
				list = append(list, value.text)
			}
		}
	}
	return list
}
