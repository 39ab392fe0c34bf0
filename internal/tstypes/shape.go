package tstypes

import (
	"cmp"
	"math"
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// A shape is the members and call signatures of an object type. Once returned,
// it is shared and does not change.
type shape struct {
	members []member
	index   map[string]int // only for many members
	calls   []*js.Signature
}

// A member is a property or a method. The type of a method is its result.
type member struct {
	key string
	typ
	optional, method, ignored bool
}

// A combined type is that of a key which several parts of a union or an
// intersection declare.
type combined struct {
	js.Span
	intersection bool
	parts        []member
}

const indexFrom = 24

func (s *shape) find(key string) *member {
	if s.index != nil {
		if i, ok := s.index[key]; ok {
			return &s.members[i]
		}
		return nil
	}
	for i := range s.members {
		if s.members[i].key == key {
			return &s.members[i]
		}
	}
	return nil
}

// add appends a member whose key is new.
func (s *shape) add(m member) {
	s.members = append(s.members, m)
	switch {
	case s.index != nil:
		s.index[m.key] = len(s.members) - 1
	case len(s.members) == indexFrom:
		s.index = make(map[string]int, cap(s.members))
		for i, m := range s.members {
			s.index[m.key] = i
		}
	}
}

// set adds a member, or replaces the one with its key in place.
func (s *shape) set(m member) {
	if existing := s.find(m.key); existing != nil {
		*existing = m
	} else {
		s.add(m)
	}
}

// steps returns the cost of going through the shape.
func (s *shape) steps() int {
	bytes := 0
	for i := range s.members {
		bytes += len(s.members[i].key)
	}
	return len(s.members) + len(s.calls) + bytes/bytesPerStep
}

// ordered returns the members in the order of a JavaScript object's keys, where
// array indices come first.
func (s *shape) ordered() []member {
	if !slices.ContainsFunc(s.members, func(m member) bool { return keyRank(m.key) < math.MaxInt }) {
		return s.members
	}
	return slices.SortedStableFunc(slices.Values(s.members), func(a, b member) int {
		return cmp.Compare(keyRank(a.key), keyRank(b.key))
	})
}

func keyRank(key string) int {
	if index, ok := jsvalue.ArrayIndex(key); ok {
		return index
	}
	return math.MaxInt
}

// combine joins the shapes of a union or an intersection. Either way the result
// has every key, which is optional if it is so in any part.
func (r *Resolver) combine(whole typ, parts []typ, intersection bool) (*shape, error) {
	if len(parts) == 1 {
		return r.shapeOf(parts[0])
	}
	result := &shape{}
	var own map[*combined]bool // made here, so still open to additions
	for _, part := range parts {
		s, err := r.shapeToCopy(whole, part)
		if err != nil {
			return nil, err
		}
		result.calls = append(result.calls, s.calls...)
		for _, m := range s.members {
			existing := result.find(m.key)
			if existing == nil {
				result.add(m)
				continue
			}
			both, _ := existing.node.(*combined)
			if !own[both] {
				both = &combined{intersection: intersection, parts: []member{*existing}}
				*existing = member{key: m.key, typ: existing.at(both), optional: existing.optional}
				if own == nil {
					own = map[*combined]bool{}
				}
				own[both] = true
			}
			both.parts = append(both.parts, m)
			existing.optional = existing.optional || m.optional
		}
	}
	return result, nil
}

// shapeToCopy is shapeOf for a caller that goes through every member.
func (r *Resolver) shapeToCopy(whole, part typ) (*shape, error) {
	s, err := r.shapeOf(part)
	if err != nil {
		return nil, err
	}
	return s, r.spend(whole, s.steps())
}
