package jsvalue

import "testing"

func TestReactiveUnwrapsRefs(t *testing.T) {
	run(t, func(s *State) {
		ref, inner := s.NewRef(Int(1)).Value(), s.NewObject(2)
		inner.Append("n", ref)
		inner.Append("list", s.ArrayOf(ref))
		proxy := s.Index(s.Reactive(s.ArrayOf(inner.Value())), 0)
		if StrictEqual(proxy, inner.Value()) || !StrictEqual(proxy.Raw(), inner.Value()) {
			t.Error("a proxy must differ from its target")
		}
		if s.Set(inner.Value(), "other", Null()); s.Writes != 0 {
			t.Error("Vue does not track a write to the target")
		}
		s.Set(proxy, "n", Int(2))
		if NewSite("n").Get(s, proxy).Num() != 2 || s.Unref(ref).Num() != 2 || s.Writes == 0 {
			t.Error("the write did not go through the ref")
		}
		if !s.Index(s.Get(proxy, "list"), 0).IsRef() {
			t.Error("arrays keep their refs")
		}
	})
}
