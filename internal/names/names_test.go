package names

import "testing"

func TestConversions(t *testing.T) {
	for _, c := range []struct {
		convert  func(string) string
		in, want string
	}{
		{Camelize, "foo-bar-1", "fooBar1"},
		{Camelize, "a--b-", "a-B-"},
		{Camelize, "a-é", "a-é"},
		{Hyphenate, "fooBarBAZ", "foo-bar-b-a-z"},
		{Hyphenate, "Foo-Bar", "foo-bar"},
		{Capitalize, "élan", "Élan"},
		{Capitalize, "", ""},
		{HandlerKey, "update:value", "onUpdate:value"},
		{HandlerKey, "", ""},
	} {
		if got := c.convert(c.in); got != c.want {
			t.Errorf("%q became %q, want %q", c.in, got, c.want)
		}
	}
}

func TestPredicates(t *testing.T) {
	for name, want := range map[string]bool{"a": true, "$_1": true, "变量": true, "": false, "1a": false, "a.b": false, "a\u0085": false} {
		if IsIdentifier(name) != want {
			t.Errorf("IsIdentifier(%q) = %v", name, !want)
		}
	}
	for name, want := range map[string]bool{"onClick": true, "on:x": true, "once": false, "on": false} {
		if IsHandlerKey(name) != want {
			t.Errorf("IsHandlerKey(%q) = %v", name, !want)
		}
	}
}
