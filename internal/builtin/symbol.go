package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func addSymbol(l *library) {
	statics, proto := l.class("Symbol", 0, func(s *state, _ value, args []value) value {
		description := arg(args, 0)
		if !description.IsUndefined() {
			description = str(s.ToString(description))
		}
		s.Charge(16 + len(description.Str()))
		return jsvalue.NewSymbol(description)
	}, nil)
	l.realm.Kinds[jsvalue.KindSymbol] = proto.object
	statics.constant("iterator", jsvalue.KeyValue(jsvalue.KeyIterator))
	statics.constant("toPrimitive", jsvalue.KeyValue(jsvalue.KeyToPrimitive))
	statics.constant("toStringTag", jsvalue.KeyValue(jsvalue.KeyToStringTag))
	for _, name := range []string{
		"asyncIterator", "hasInstance", "isConcatSpreadable", "match", "matchAll", "replace", "search", "species", "split", "unscopables",
	} {
		statics.accessor(name, jsvalue.Native(name, 0, refuse("Symbol."+name, "use a plain method")), undefined)
	}
	statics.method("for", 1, func(s *state, _ value, args []value) value {
		name := s.ToString(arg(args, 0))
		s.Charge(16 + len(name))
		return jsvalue.SymbolFor(name)
	})
	description := func(s *state, symbol value) value {
		if text, ok := primitive(s, symbol, jsvalue.KindSymbol).Description(); ok {
			return str(text)
		}
		return undefined
	}
	statics.method("keyFor", 1, func(s *state, _ value, args []value) value {
		if !primitive(s, arg(args, 0), jsvalue.KindSymbol).IsRegistered() {
			return undefined
		}
		return description(s, args[0])
	})
	proto.getter("description", description)
	proto.method("valueOf", 0, primitiveOf(jsvalue.KindSymbol))
	proto.method("toString", 0, func(s *state, this value, _ []value) value {
		return charged(s, s.Stringify(primitive(s, this, jsvalue.KindSymbol)))
	})
}
