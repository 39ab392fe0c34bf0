package jsvalue

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
)

func TestLimitsCannotBeCaught(t *testing.T) {
	for name, f := range map[string]func(s *State){
		"steps":  func(s *State) { s.Keys(String(strings.Repeat("x", 200))) },
		"depth":  func(s *State) { s.ParseJSON(strings.Repeat("[", 20)) },
		"memory": func(s *State) { s.Set(s.ArrayOf(), "1000000", Null()) },
	} {
		s := NewState(nil)
		s.Start(t.Context(), Limits{Steps: 100, Depth: 10, Memory: 10000})
		err := s.Run(func() { _ = s.Try(func() { f(s) }) })
		if limit, ok := errors.AsType[*LimitError](err); !ok || limit.Name != name {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, steps := NewState(nil), 0
	s.Start(ctx, Limits{})
	err := s.Run(func() {
		for ; ; steps++ {
			s.Step()
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || steps > 2*stepsPerPoll {
		t.Errorf("got %v after %d steps", err, steps)
	}
}

func TestGrowingAStringTakesLinearMemory(t *testing.T) {
	run(t, func(s *State) {
		s.Start(t.Context(), Limits{Memory: 10 << 20})
		var text, snapshot string
		for i := range 100000 {
			if text = s.Concat(text, s.Concat(s.ToString(Int(i%10)), ",")); i == 1000 {
				snapshot = s.Concat(text, "end")
			}
		}
		if text != strings.Repeat("0,1,2,3,4,5,6,7,8,9,", 10000) || snapshot != text[:2002]+"end" {
			t.Error("a string changed")
		}
	})
}

func TestConcurrentWritesToSharedObjects(t *testing.T) {
	loader := NewState(nil)
	loader.Loading = true
	const text = `{"list":[1],"n":1}`
	shared, ref := loader.ParseJSON(text), loader.NewRef(Int(0)).Value()
	site := NewSite("n")
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			run(t, func(s *State) {
				for range 100 {
					if string(s.AppendJSON(nil, shared)) != text || s.Unref(ref).Truthy() {
						t.Error("another evaluation's write shows")
					}
					s.Set(s.Get(shared, "list"), "1", Int(2))
					s.Set(shared, "n", Int(5))
					s.SetRef(ref, Int(1))
					if site.Get(s, shared).Num() != 5 || s.Len(s.Get(shared, "list")) != 2 || !s.Unref(ref).Truthy() {
						t.Error("a write is lost")
					}
					s.Reset()
				}
			})
		})
	}
	group.Wait()
}
