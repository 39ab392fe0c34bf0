package jsvalue

import "slices"

// LooseEqual is Vue's function of that name, which v-model compares with.
func (s *State) LooseEqual(a, b Value) bool {
	c := looseComparer{s: s}
	return c.equal(a, b)
}

type looseComparer struct {
	s    *State
	open [][2]Value // the pairs being compared, to end cycles
}

func (c *looseComparer) equal(a, b Value) bool {
	s := c.s
	s.Step()
	s.Scan(len(a.Str()) + len(c.open)*valueSize)
	switch {
	case StrictEqual(a, b):
		return true
	case a.IsSymbol() || b.IsSymbol() || looseClass(a) != looseClass(b):
		return false
	case looseClass(a) == ClassNone:
		return s.ToString(a) == s.ToString(b)
	case looseClass(a) == ClassDate:
		return s.ToNumber(a) == s.ToNumber(b)
	}
	for _, pair := range c.open {
		if pair[0] == a || pair[1] == b {
			return pair == [2]Value{a, b}
		}
	}
	s.Enter()
	c.open = append(c.open, [2]Value{a, b})
	equal := c.contentsEqual(a, b)
	c.open = c.open[:len(c.open)-1]
	s.Leave()
	return equal
}

// looseClass sorts values into the groups whose members can be loosely equal.
func looseClass(v Value) Class {
	switch class := v.Class(); class {
	case ClassNone, ClassFunction:
		return ClassNone
	case ClassArray, ClassDate, ClassMap, ClassSet:
		return class
	}
	return ClassObject
}

func (c *looseComparer) contentsEqual(a, b Value) bool {
	s := c.s
	switch looseClass(a) {
	case ClassArray:
		equal := s.Len(a) == s.Len(b)
		for i := 0; equal && i < s.Len(a); i++ {
			equal = c.equal(s.Index(a, i), s.Index(b, i))
		}
		return equal
	case ClassMap, ClassSet:
		unmatched := slices.Collect(s.Iterate(b))
		for item := range s.Iterate(a) {
			i := slices.IndexFunc(unmatched, func(other Value) bool { return c.equal(item, other) })
			if i < 0 {
				return false
			}
			s.Scan(len(unmatched))
			unmatched = slices.Delete(unmatched, i, i+1)
		}
		return len(unmatched) == 0
	}
	if len(s.Keys(a)) != len(s.Keys(b)) {
		return false
	}
	for _, key := range s.ForInKeys(a) {
		if s.HasOwn(a, key) != s.HasOwn(b, key) || !c.equal(s.Get(a, key), s.Get(b, key)) {
			return false
		}
	}
	return c.text(a) == c.text(b)
}

// text is String(v), but does not throw for an object without a prototype.
func (c *looseComparer) text(v Value) string {
	s := c.s
	if s.Prototype(v) == nil && !s.Get(v, "toString").IsFunction() && !s.Get(v, "valueOf").IsFunction() {
		return "[object Object]"
	}
	return s.ToString(v)
}
