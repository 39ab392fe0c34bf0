package builtin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2"

	"github.com/vuec/vuec/internal/jsvalue"
)

// A Pattern is a compiled regular expression. It is immutable.
type Pattern struct {
	re             *regexp2.Regexp
	source, flags  string
	names          []string // of the groups, or nil if none has a name
	groups         int
	global, sticky bool
	unicode        bool
}

const (
	allFlags = "dgimsuvy"
	// maxPattern bounds the source, and so the depth of regexp2's recursion.
	maxPattern = 64 << 10
	// regexp2 counts no steps. So one search has a time limit, and its time is
	// charged as steps.
	matchTimeout = 500 * time.Millisecond
	stepDuration = 20 * time.Nanosecond
	maxBacktrack = 4 << 20
)

// CompileRegExp compiles the literal /source/flags. The error is a
// [jsvalue.UnsupportedError] if the expression may be valid.
func CompileRegExp(source, flags string) (*Pattern, error) {
	p := &Pattern{source: source}
	options := regexp2.ECMAScript
	for _, flag := range allFlags {
		if strings.ContainsRune(flags, flag) {
			p.flags += string(flag)
			options |= map[rune]regexp2.RegexOptions{
				'i': regexp2.IgnoreCase, 'm': regexp2.Multiline, 's': regexp2.Singleline, 'u': regexp2.Unicode,
			}[flag]
		}
	}
	switch {
	case len(p.flags) != len(flags):
		return nil, errors.New("Invalid flags supplied to RegExp constructor '" + flags + "'")
	case strings.ContainsAny(flags, "dv"):
		return nil, &jsvalue.UnsupportedError{What: "a regular expression with the d or v flag", WayOut: "leave out d, and use u for v"}
	case len(source) > maxPattern:
		return nil, &jsvalue.UnsupportedError{What: "a regular expression of over 64 KiB", WayOut: useGo}
	}
	p.global, p.sticky, p.unicode = strings.Contains(flags, "g"), strings.Contains(flags, "y"), strings.Contains(flags, "u")
	re, err := regexp2.Compile(p.escapeSurrogates(), options, regexp2.OptionMaxBacktrackingStackSize(maxBacktrack))
	if err != nil {
		return nil, fmt.Errorf("Invalid regular expression: /%s/%s: %w", source, flags, err) //nolint:staticcheck // V8's message
	}
	re.MatchTimeout = matchTimeout
	names := re.GetGroupNames()
	p.re, p.groups = re, len(names)
	if slices.ContainsFunc(names[1:], func(name string) bool { return name != "" }) {
		p.names = append([]string{""}, names[1:]...)
	}
	return p, nil
}

// escapeSurrogates spells out the surrogates that a Go string cannot give to
// regexp2: lone ones, and without the u flag, both halves of each pair.
func (p *Pattern) escapeSurrogates() string {
	var out []byte
	escaped := false
	for rest := p.source; rest != ""; {
		r, size := jsvalue.DecodeRune(rest)
		var units []uint16
		if utf16.IsSurrogate(r) {
			units = []uint16{uint16(r)}
		} else if size == 4 && !p.unicode {
			units = utf16.AppendRune(nil, r)
		}
		if units == nil {
			out = append(out, rest[:size]...)
		} else if escaped {
			out = out[:len(out)-1]
		}
		for _, unit := range units {
			out = fmt.Appendf(out, `\u%04X`, unit)
		}
		escaped, rest = r == '\\' && !escaped, rest[size:]
	}
	return string(out)
}

// New returns a RegExp object, as evaluating the literal does.
func (p *Pattern) New(s *jsvalue.State) jsvalue.Value {
	o := s.New(jsvalue.ClassRegExp)
	o.Data = p
	s.DefineProperty(o, jsvalue.Property{Key: "lastIndex", Value: num(0), Flags: jsvalue.Hidden | jsvalue.Fixed})
	return o.Value()
}

// characters returns what the pattern matches against: units, or code points
// with the u flag. If they differ, starts has the position of each in units.
func (p *Pattern) characters(u jsvalue.Units) (input []rune, starts []int) {
	input = make([]rune, u.Len())
	for i := range input {
		input[i] = u.At(i)
	}
	if !p.unicode || !slices.ContainsFunc(input, utf16.IsSurrogate) {
		return input, nil
	}
	points := input[:0]
	for i := 0; i < len(input); i++ {
		r := input[i]
		starts = append(starts, i)
		if i+1 < len(input) && utf16.DecodeRune(r, input[i+1]) > 0xFFFF {
			r = utf16.DecodeRune(r, input[i+1])
			i++
		}
		points = append(points, r)
	}
	return points, append(starts, len(input))
}

// find returns the first or all matches from a position on.
func (p *Pattern) find(s *state, text string, from int, all bool) matchList {
	m := matchList{text: text, units: s.Units(text), groups: p.groups, names: p.names}
	if from > m.units.Len() {
		return m
	}
	s.Afford(12 * float64(len(text)))
	clock := time.Now()
	charge := func() {
		now := time.Now()
		s.Steps(int(now.Sub(clock) / stepDuration))
		clock = now
	}
	input, starts := p.characters(m.units)
	if starts != nil {
		from, _ = slices.BinarySearch(starts, from+1)
		from-- // the character that holds the unit
	}
	err := p.re.FindRunesMatches(input, from, func(match regexp2.MatchView) bool {
		index, length, _ := match.GroupRange(0)
		if p.sticky && index != from {
			return false
		}
		from = index + max(length, 1)
		for group := range p.groups {
			switch index, length, ok := match.GroupRange(group); {
			case !ok:
				m.add(s, -1, -1)
			case starts != nil:
				m.add(s, starts[index], starts[index+length])
			default:
				m.add(s, index, index+length)
			}
		}
		charge()
		return all
	})
	if err != nil {
		s.Fail(fmt.Errorf("the regular expression /%.80s/ backtracks too much: %w", p.source, err))
	}
	charge()
	return m
}
