package builtin

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
)

func addRegExp(l *library) {
	statics, proto := l.class("RegExp", 2, func(s *state, this value, args []value) value {
		if arg(args, 0).Class() == jsvalue.ClassRegExp && arg(args, 1).IsUndefined() {
			return args[0]
		}
		return newRegExp(s, this, args)
	}, newRegExp)
	l.realm.Classes[jsvalue.ClassRegExp] = proto.object
	for _, name := range strings.Fields("$1 $2 $3 $4 $5 $6 $7 $8 $9 input lastMatch lastParen leftContext rightContext") {
		statics.accessor(name, jsvalue.Native(name, 0, refuse("RegExp."+name, "use the result of exec or match")), undefined)
	}
	proto.method("exec", 1, func(s *state, this value, args []value) value {
		m := exec(s, this, s.ToString(arg(args, 0)))
		return m.result(s, 0)
	})
	proto.method("test", 1, func(s *state, this value, args []value) value {
		m := exec(s, this, s.ToString(arg(args, 0)))
		return boolean(m.len() > 0)
	})
	proto.method("toString", 0, func(s *state, this value, _ []value) value {
		p := patternOf(s, this)
		return charged(s, "/"+escapeSource(p.source)+"/"+p.flags)
	})
	proto.getter("source", func(s *state, this value) value { return charged(s, escapeSource(patternOf(s, this).source)) })
	proto.getter("flags", func(s *state, this value) value { return str(patternOf(s, this).flags) })
	for i, name := range [len(allFlags)]string{"hasIndices", "global", "ignoreCase", "multiline", "dotAll", "unicode", "unicodeSets", "sticky"} {
		proto.getter(name, func(s *state, this value) value {
			return boolean(strings.IndexByte(patternOf(s, this).flags, allFlags[i]) >= 0)
		})
	}
	proto.lacks("use new RegExp", "compile")
}

func patternOf(s *state, re value) *Pattern {
	return receiver(s, re, jsvalue.ClassRegExp).Data.(*Pattern)
}

// What compiling is charged, for each byte of source and for some more.
const (
	compileSteps  = 50
	compileMemory = 64
	compileExtra  = 16
)

func newRegExp(s *state, _ value, args []value) value {
	var source, flags string
	if from := arg(args, 0); from.Class() == jsvalue.ClassRegExp {
		source, flags = patternOf(s, from).source, patternOf(s, from).flags
	} else if !from.IsUndefined() {
		source = s.ToString(from)
	}
	if !arg(args, 1).IsUndefined() {
		flags = s.ToString(args[1])
	}
	size := min(len(source), maxPattern) + compileExtra
	s.Steps(size * compileSteps)
	s.Charge(size * compileMemory)
	p, err := CompileRegExp(source, flags)
	if _, ok := errors.AsType[*jsvalue.UnsupportedError](err); ok {
		s.Fail(err)
	} else if err != nil {
		s.ThrowError(jsvalue.SyntaxError, err.Error())
	}
	return p.New(s)
}

// toRegExp converts the argument of match and its kin.
func toRegExp(s *state, v value, flags string) value {
	if v.Class() == jsvalue.ClassRegExp {
		return v
	}
	return newRegExp(s, undefined, []value{v, str(flags)})
}

func lastIndex(s *state, re value) int { return clamp(s, s.Get(re, "lastIndex"), math.MaxInt32) }

// setLastIndex writes only a change, which spares copying a shared RegExp.
func setLastIndex(s *state, re value, i int) {
	if !jsvalue.StrictEqual(s.Get(re, "lastIndex"), integer(i)) {
		s.Set(re, "lastIndex", integer(i))
	}
}

// exec finds the next match, and keeps lastIndex.
func exec(s *state, re value, text string) matchList {
	p := patternOf(s, re)
	if !p.global && !p.sticky {
		return p.find(s, text, 0, false)
	}
	m, end := p.find(s, text, lastIndex(s, re), false), 0
	if m.len() > 0 {
		_, end = m.bounds(0)
	}
	setLastIndex(s, re, end)
	return m
}

// matchesOf finds all matches of a global RegExp, and the next one otherwise.
func matchesOf(s *state, re value, text string) matchList {
	if p := patternOf(s, re); p.global {
		setLastIndex(s, re, 0)
		return p.find(s, text, 0, true)
	}
	return exec(s, re, text)
}

var lineEscapes = map[string]string{"\n": "n", "\r": "r", "\u2028": "u2028", "\u2029": "u2029"}

// escapeSource returns source as it can stand between slashes.
func escapeSource(source string) string {
	if source == "" {
		return "(?:)"
	}
	var out strings.Builder
	escaped, inClass := false, false
	for source != "" {
		_, size := jsvalue.DecodeRune(source)
		c := source[:size]
		escape, isLineEnd := lineEscapes[c]
		if !escaped && (isLineEnd || c == "/" && !inClass) {
			out.WriteByte('\\')
		}
		out.WriteString(cmp.Or(escape, c))
		inClass = (inClass || c == "[" && !escaped) && (c != "]" || escaped)
		escaped, source = c == `\` && !escaped, source[size:]
	}
	return out.String()
}
