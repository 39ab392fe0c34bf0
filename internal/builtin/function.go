package builtin

import (
	"github.com/vuec/vuec/internal/jsvalue"
)

func addFunction(l *library) {
	compile := refuse("making a function from a string", "write the function in the script")
	_, proto := l.class("Function", 1, compile, compile)
	l.realm.Classes[jsvalue.ClassFunction] = proto.object
	proto.method("call", 1, func(s *state, this value, args []value) value {
		return s.Call(this, arg(args, 0), argsFrom(args, 1)...)
	})
	proto.method("apply", 2, func(s *state, this value, args []value) value {
		if arg(args, 1).IsNullish() {
			return s.Call(this, arg(args, 0))
		} else if !args[1].IsObject() {
			throwType(s, "CreateListFromArrayLike called on non-object")
		}
		return s.Call(this, args[0], copyItems(s, toArray(s, args[1]))...)
	})
	proto.method("bind", 1, bind)
	proto.method("toString", 0, refuse("turning a function into text", "call it, with parentheses"))
}

func bind(s *state, target value, args []value) value {
	code := requireFunction(s, target).Object().Code()
	this, leading := arg(args, 0), s.ArrayOf(argsFrom(args, 1)...).Object().Items()
	all := func(s *state, rest []value) []value {
		return append(append(s.Values(len(leading) + len(rest))[:0], leading...), rest...)
	}
	bound := &jsvalue.Code{
		Name: s.Concat("bound ", s.Get(target, "name").Str()), Length: max(0, code.Length-len(leading)),
		Call: func(s *state, _ *object, _ value, rest []value) value { return s.Call(target, this, all(s, rest)...) },
	}
	if code.Construct != nil {
		bound.Construct = func(s *state, _ *object, _ value, rest []value) value { return s.Construct(target, all(s, rest)...) }
	}
	s.Charge(closureSize)
	return s.NewFunction(bound, nil).Value()
}

// closureSize is what the memory budget is charged for a Go closure.
const closureSize = 128

var callbackCode = &jsvalue.Code{Length: 1, Call: func(s *state, fn *object, _ value, args []value) value {
	return fn.Data.(func(*state, value) value)(s, arg(args, 0))
}}

// callback returns f as a function of one argument.
func callback(s *state, f func(s *state, v value) value) value {
	s.Charge(closureSize)
	return s.NewFunction(callbackCode, f).Value()
}
