package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func addErrors(l *library) {
	for i := range l.realm.Errors {
		kind := jsvalue.ErrorKind(i)
		construct := func(s *state, _ value, args []value) value {
			message := arg(args, 0)
			if !message.IsUndefined() {
				message = str(s.ToString(message))
			}
			o := s.NewError(kind, message)
			if options := arg(args, 1); options.IsObject() && s.Has(options, "cause") {
				s.DefineProperty(o, jsvalue.Property{Key: "cause", Value: s.Get(options, "cause"), Flags: jsvalue.Hidden})
			}
			return o.Value()
		}
		statics, proto := l.class(kind.String(), 1, construct, construct)
		l.realm.Errors[kind] = proto.object
		proto.set("name", str(kind.String()))
		proto.set("message", str(""))
		if kind != jsvalue.PlainError {
			statics.SetPrototype(l.globals["Error"])
			proto.SetPrototype(l.realm.Errors[jsvalue.PlainError].Value())
			continue
		}
		l.realm.Classes[jsvalue.ClassError] = proto.object
		statics.method("captureStackTrace", 2, func(*state, value, []value) value { return undefined })
		describe := proto.method("toString", 0, func(s *state, this value, _ []value) value { return str(s.ErrorString(this)) })
		proto.accessor("stack", describe, jsvalue.Native("stack", 1, func(s *state, this value, args []value) value {
			s.DefineProperty(s.Write(toObject(s, this)), jsvalue.Property{Key: "stack", Value: arg(args, 0), Flags: jsvalue.Hidden})
			return undefined
		}))
	}
}
