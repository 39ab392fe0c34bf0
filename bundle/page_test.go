package bundle

import "testing"

func TestPage(t *testing.T) {
	const kept = `<!-- <img src="no.png"> --><LINK REL=canonical href=about><script src="https://a.example/b.js"></script><img src="/api/avatar">`
	m, out := built(t, app(t, files{
		"index.html": kept + `<link rel="stylesheet" href="a.css" media="print"><img srcset="a%20b.png 1x, c.png 2x">` +
			`<script type="module" id="x">import "./a.js"; console.log(1 < 2, "inline")</script><p>end</p><style>b { c: url(c.png) }</style>`,
		"a.css": "a { top: 0 }", "a.js": `console.log("imported")`, "a b.png": "1", "c.png": "2",
	}))
	script := m.Entries["vuec:index.5"].Script
	contains(t, out["/index.html"], kept,
		`<link rel="stylesheet" media="print" href="`+m.Entries["a.css"].Styles[0]+`">`,
		`srcset="`+m.Assets["a b.png"]+` 1x, `+m.Assets["c.png"]+` 2x"`,
		`<script type="module" id="x" src="`+script+`"></script><p>end</p><style>b { c: url("`+m.Assets["c.png"]+`") }</style>`)
	contains(t, out[script], "imported", "inline")
}

func TestUnrelatedPageIsLeftOut(t *testing.T) {
	config := app(t, smallApp, files{"widget.js": ""})
	config.Entries = []string{"widget.js"}
	if m, out := built(t, config); len(m.Entries) != 1 || out["/index.html"] != "" {
		t.Errorf("got %v", m.Files)
	}
}
