package builtin

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addJSON(l *library) {
	json := l.namespace("JSON")
	json.method("stringify", 3, stringify)
	json.method("parse", 2, func(s *state, _ value, args []value) value {
		v := s.ParseJSON(s.ToString(arg(args, 0)))
		if !arg(args, 1).IsFunction() {
			return v
		}
		holder := s.NewObject(1)
		holder.Append("", v)
		return revive(s, holder.Value(), "", args[1])
	})
}

func stringify(s *state, _ value, args []value) value {
	var options jsvalue.JSONOptions
	if replacer := arg(args, 1); replacer.IsFunction() {
		options.Replace = func(holder value, key string, v value) value { return s.Call2(replacer, holder, str(key), v) }
	} else if replacer.IsArray() {
		options.Keys = []string{}
		for key := range s.Iterate(replacer) {
			s.Scan(4 * len(options.Keys))
			if (key.IsString() || key.IsNumber()) && !slices.Contains(options.Keys, s.ToString(key)) {
				options.Keys = append(options.Keys, s.ToString(key))
			}
		}
	}
	const maxIndent = 10
	if space := arg(args, 2); space.IsNumber() {
		options.Indent = strings.Repeat(" ", clamp(s, space, maxIndent))
	} else if u := s.Units(space.Str()); u.Len() > 0 {
		options.Indent = u.Slice(s, 0, min(u.Len(), maxIndent))
	}
	if text := s.Finish(s.AppendJSONWith(s.Buffer(), arg(args, 0), options)); text.Truthy() {
		return text
	}
	return undefined
}

func revive(s *state, holder value, key string, reviver value) value {
	v := s.Get(holder, key)
	if v.IsObject() {
		s.Enter()
		for _, name := range s.Keys(v) {
			if member := revive(s, v, name, reviver); member.IsUndefined() {
				s.Delete(v, name)
			} else if v.Class() == jsvalue.ClassObject {
				s.Define(s.Write(v), name, member)
			} else {
				s.Set(v, name, member)
			}
		}
		s.Leave()
	}
	return s.Call2(reviver, holder, str(key), v)
}
