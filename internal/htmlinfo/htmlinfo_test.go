package htmlinfo

import "testing"

func TestLists(t *testing.T) {
	for _, c := range []struct {
		has     func(string) bool
		in, out string
	}{
		{IsHTMLTag, "div", "Div"},
		{IsSVGTag, "foreignObject", "foreignobject"},
		{IsMathMLTag, "annotation-xml", "div"},
		{IsNativeTag, "mi", "my-element"},
		{IsVoidTag, "br", "p"},
		{IsSpecialBooleanAttr, "readonly", "disabled"},
		{IsBooleanAttr, "readonly", ""},
		{IsBooleanAttr, "disabled", "value"},
		{IsKnownHTMLAttr, "accept-charset", "viewBox"},
		{IsKnownSVGAttr, "viewBox", "srcset"},
		{IsKnownMathMLAttr, "accent", "viewBox"},
		{IsGloballyAllowed, "Math", "window"},
		{IsReservedProp, "", "class"},
		{IsBuiltInDirective, "else-if", "focus"},
		{IsCoreComponent, "keep-alive", "transition"},
	} {
		if !c.has(c.in) || c.has(c.out) {
			t.Errorf("want %q in the list and %q not", c.in, c.out)
		}
	}
}

func TestValidNesting(t *testing.T) {
	for _, c := range []struct {
		parent, child string
		want          bool
	}{
		{"div", "p", true}, {"p", "div", false}, {"p", "span", true},
		{"table", "tr", false}, {"tbody", "tr", true}, {"div", "td", false},
		{"template", "td", true}, {"a", "a", false}, {"h1", "h6", false},
		{"div", "dd", true}, {"dd", "dt", false}, {"svg", "div", false},
		{"select", "hr", true}, {"option", "b", false}, {"html", "body", true},
	} {
		if got := ValidNesting(c.parent, c.child); got != c.want {
			t.Errorf("ValidNesting(%q, %q) = %v", c.parent, c.child, got)
		}
	}
}
