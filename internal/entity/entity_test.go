package entity

import "testing"

func TestDecode(t *testing.T) {
	for _, c := range []struct{ in, text, attr string }{
		{"a && b &", "a && b &", "a && b &"},
		{"&amp;lt;&lt", "&lt;<", "&lt;<"},
		{"?a&copy=1&copy;=", "?a©=1©=", "?a&copy=1©="},
		{"&ampx &ampx; &notit;", "&x &x; ¬it;", "&ampx &ampx; &notit;"},
		{"&fjlig;&semi;&nLt;&nope;", "fj;\u226a\u20d2&nope;", "fj;\u226a\u20d2&nope;"},
		{"&#65&#x42;&#9z&#;&#x;", "AB\tz&#;&#x;", "AB\tz&#;&#x;"},
		{"&#0;&#128;&#xD800;&#99999999999999999999;", "\uFFFD€\uFFFD\uFFFD", "\uFFFD€\uFFFD\uFFFD"},
	} {
		if text, attr := Decode(c.in, false), Decode(c.in, true); text != c.text || attr != c.attr {
			t.Errorf("%q: text %q, attribute %q", c.in, text, attr)
		}
	}
}
