// Package style compares compiled style blocks with the reference's.
package style

import (
	"math/rand/v2"
	"strings"
)

// A generator writes random style sheets that use every feature of scoping.
type generator struct {
	*rand.Rand
	modules bool // write a CSS module: its own syntax, and none of scoping's
}

// Generate returns the style sheet for a seed.
func Generate(seed uint64, modules bool) string {
	g := generator{rand.New(rand.NewPCG(seed, 0)), modules}
	return g.repeat(3, "\n", func() string { return g.statement(2) })
}

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) repeat(most int, separator string, item func() string) string {
	items := make([]string, 1+g.IntN(most))
	for i := range items {
		items[i] = item()
	}
	return strings.Join(items, separator)
}

func (g generator) statement(depth int) string {
	switch g.IntN(12) {
	case 0:
		return g.pick("@keyframes ", "@-webkit-keyframes ", "@keyframes  ") + g.pick("fade", "spin", "é") +
			" { from { opacity: 0 } 50.5%, to { " + g.declaration() + " } }"
	case 1:
		return g.atRule() + " {\n" + g.repeat(2, "\n", func() string { return g.statement(depth - 1) }) + "}"
	case 2:
		return g.pick("/* a { } v-bind(no) */", "/*! kept */", "@layer a, b;", `@font-face { src: url(a;b.woff) format("woff") }`,
			"@page :first { margin: 1in }", "@property --x { syntax: '<length>'; inherits: false }")
	}
	return g.rule(depth, false)
}

func (g generator) atRule() string {
	return g.pick("@media (min-width: 30em)", "@supports (display: grid)", "@container card (width > 1px)", "@layer base", "@scope (.a) to (.b)")
}

func (g generator) rule(depth int, nested bool) string {
	return g.repeat(2, g.pick(",", ", ", " ,\n"), func() string {
		if nested && g.IntN(2) == 0 {
			return g.pick("&", "& ", "& > ", "> ", "+ ") + g.pick(".n", ":hover", "[x]") + g.pick("", " "+g.topSelector(), " &")
		}
		return g.topSelector()
	}) + g.pick(" {", "{", " /* c */ {") + g.body(depth) + "}"
}

func (g generator) body(depth int) string {
	return g.repeat(3, g.pick("", " ", "\n  "), func() string {
		switch n := g.IntN(12); {
		case n < 2 && depth > 0:
			return g.rule(depth-1, true)
		case n == 2 && depth > 0:
			return g.atRule() + " { " + g.body(depth-1) + " }"
		case n == 3:
			return "/* note */"
		}
		return g.declaration() + ";"
	})
}

func (g generator) declaration() string {
	name := func() string { return g.pick("fade", "spin", "other", "é") }
	switch g.IntN(8) {
	case 0:
		return g.pick("animation", "-webkit-animation") + ": " + g.repeat(2, g.pick(",", ", "), func() string {
			return g.pick("", "1s ", "1s  steps(2, end) ", "ease-in .3s ") + name() + g.pick("", " infinite", " 2s both")
		}) + g.pick("", " !important")
	case 1:
		return "animation-name: " + g.repeat(2, " , ", name) + g.pick("", "!important", " /* c */")
	case 2:
		return g.pick("color: ", "--v: ", "width: calc(1px * 2) ") + g.repeat(2, " ", func() string {
			return g.pick("v-bind(color)", "v-bind( size )", `v-bind("a.b")`, `v-bind('x + "px"')`, "v-bind (é)",
				"v-bind('f(a, (b))')", "v-bind(a.b[0])", "v-bind('a\n + b')", "rgb(v-bind(r), 0, 0)", "v-bind('`${n}%`')", "v-bind(a /* c */)")
		}) + g.pick("", " !important")
	}
	return g.pick("color: red", "margin:0 auto", `content: "};{"`, "--block: { a: b; c: d }; top: 0", "--empty: ", "*zoom: 1",
		"background: url(//a/b.png), url( 'c d.png' )", "top : 1px ! important", "grid-area: 1 / 2")
}

// topSelector avoids two things that Vue gets wrong. When it splits a selector
// on the branches of a pseudo-class that holds :deep(), it leaves a :global()
// in the copies, and it scopes copies twice or never if they split again.
func (g generator) topSelector() string {
	for {
		text := g.selector(2, true)
		splitters := strings.Count(text, ":is(") + strings.Count(text, ":where(") + strings.Count(text, ":has(")
		if !strings.Contains(text, "deep") || splitters == 0 ||
			splitters == 1 && !strings.Contains(text, "global") && !strings.Contains(text, ":not(") {
			return text
		}
	}
}

// selector writes a complex selector. Vue's own pseudo-classes appear only
// where special is set.
func (g generator) selector(depth int, special bool) string {
	text := g.compound(depth, special)
	for g.IntN(5) < 2 {
		text += g.pick(" ", " ", "\n", " > ", ">", " + ", "~", " /* c */ ")
		text += g.compound(depth, special)
	}
	if !special || g.IntN(12) > 0 {
		return text
	}
	if g.modules {
		return g.pick(":global ", ".z :global ", ":global .y :local ") + g.selector(0, false)
	}
	return text + g.pick(" >>> ", ">>>", " /deep/ ", " ::v-deep ", "::v-deep ", " :deep ") + g.selector(0, false)
}

func (g generator) compound(depth int, special bool) string {
	text := g.pick("", "", "", "div", "a", "*", "u")
	for text == "" || g.IntN(3) == 0 {
		text += g.simple(depth, special)
	}
	return text
}

func (g generator) simple(depth int, special bool) string {
	switch n := g.IntN(12); {
	case n < 2 && depth > 0:
		return g.pick(":is(", ":where(", ":not(", ":has(") +
			g.repeat(3, g.pick(",", ", "), func() string { return g.selector(depth-1, special) }) + ")"
	case n < 4 && special && g.modules:
		return g.pick(":global(", ":local(") + g.pick(".g", "#g", ".g .h", ".g:not(.h)") + ")"
	case n < 4 && special:
		return g.pick(":deep(", ":deep(", ":deep(", "::v-deep(", ":slotted(", "::v-slotted(", ":global(", "::v-global(") +
			g.pick(".", ".", ".", " .") + "in" + g.pick("", "", " ", " "+g.selector(max(depth-1, 0), false), ", .second") + ")"
	case n < 6:
		return g.pick(":hover", "::before", ":nth-child(2n + 1)", ":root", ":lang(en)")
	}
	return g.pick(".a", ".b", ".c-d", "#id", "[x]", `[y="a, b]" i]`, `.sm\:w-1\/2`, ".é", `.\31 0`)
}
