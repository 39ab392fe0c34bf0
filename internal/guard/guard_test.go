package guard

import "testing"

func TestIsScriptURL(t *testing.T) {
	for url, want := range map[string]bool{
		"javascript:go()":            true,
		"JaVaScRiPt:go()":            true,
		" \x01\tjava\nscr\ript:go()": true,
		"vbscript:go":                true,
		"java script:go()":           false,
		"javascript":                 false,
		"/javascript:go()":           false,
		"https://example.com/":       false,
		"":                           false,
	} {
		if got := IsScriptURL(url); got != want {
			t.Errorf("IsScriptURL(%q) = %v, want %v", url, got, want)
		}
	}
}

func TestAttribute(t *testing.T) {
	for name, want := range map[string]Risk{
		"href": URL, "formAction": URL, "values": URLList,
		"onclick": Script, "ONERROR": Script, "srcdoc": Script, "innerHTML": Script,
		"title": None, "online": None, "on-sale": None,
	} {
		if got := Attribute(name); got != want {
			t.Errorf("Attribute(%q) = %v, want %v", name, got, want)
		}
	}
	if !URLList.In("/a; javascript:go()") || URL.In("/a; javascript:go()") {
		t.Error("only a list is split at semicolons")
	}
}

func TestTags(t *testing.T) {
	for name, want := range map[string]bool{"h1": true, "my-tág": true, "svg:a": true, "": false, "1a": false, "a b": false, "a>": false, "a/": false} {
		if got := IsTagName(name); got != want {
			t.Errorf("IsTagName(%q) = %v, want %v", name, got, want)
		}
	}
	if !IsForbiddenTag("SCRIPT") || !IsForbiddenTag("svg:script") || IsForbiddenTag("noscript") {
		t.Error("IsForbiddenTag is wrong")
	}
}
