package explore

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/vuec/vuec/conformance/internal/browser"
	"github.com/vuec/vuec/explore"
)

const list = `<section>
  <h1 title="é😀">{{ heading }}</h1>
  <p>Fixed</p>
  <li v-for="book in books">{{ book.name }}</li>
</section>`

const hostile = `<p title="</script><img src=x onerror=window.hacked=1>">{{ '</script><script>window.hacked=1</script>' }}</p>
<img src="x" onerror="window.hacked = parent.hacked = 1"><i v-else :[<img>]="<b>"></i>`

// TestReport uses the page of "vuec explain" from a file.
func TestReport(t *testing.T) {
	url := saved(t, explore.Explain(nil, explore.File{Name: "list.html", Source: list, Options: optimised}))
	first := open(t, url)
	run := func(name string, test func(p page)) {
		first.visit(url)
		t.Run(name, func(t *testing.T) { test(page{first.Page, t}) })
	}

	run("selections have their own colours", func(p page) {
		p.Click(column("tokens") + " button")
		p.Click(column("client:expressions") + " button")
		p.pick("source", "heading")
		p.pick("client", "book")
		for id, want := range map[string][]string{
			"source": {"heading"}, "tokens": {"expression ", "heading"}, "ast": {"heading"},
			"client:expressions": {"heading", "_ctx.heading"}, "client": {"_ctx.heading"}, "ssr": {"_ctx.heading"},
		} {
			p.wantTexts(column(id)+" .listing .colour-0", want...)
		}
		p.wantTexts(column("source")+" .listing .colour-1", "book")
		p.want(`new Set([...document.querySelectorAll('.listing .selected')].map(span => getComputedStyle(span).backgroundColor)).size === 2`)
		p.wantTexts(".card h3 code", "book", "heading")
		p.wantTexts(".card.colour-0 .found", "the instance, _ctxfound here")

		p.pick("ssr", "_ctx.heading")
		p.wantTexts(".listing .colour-0")
		p.wantTexts(".card h3 code", "book")
	})

	run("a node is explained", func(p page) {
		p.pick("source", "v-for")
		if text := p.Text(".card"); !strings.Contains(text, "renderList") || !strings.Contains(text, "UNKEYED_FRAGMENT") {
			p.t.Errorf("the card says %q", text)
		}
		p.press(kb.Escape)
		p.pick("ast", "Element <h1>")
		p.Click(".card .link") // what keeps it from being static
		p.wantTexts(".card h3 code", "{{ heading }}", "<h1>")
		p.wantTexts(column("source")+" .listing .colour-1", "{{", " ", "heading", " ", "}}")
	})

	run("columns fold", func(p page) {
		const width = `document.querySelector('[data-id="client:v-for"]').offsetWidth`
		p.want(width + " < 30")
		p.pick("source", "v-for")
		p.want(`document.querySelector('[data-id="client:v-for"] .dots .colour-0') && !document.querySelector('[data-id="client:expressions"] .dots i')`)
		p.Click(column("client:v-for") + " button")
		p.want(width + " > 200")
		p.wantTexts(column("client:v-for")+" .added", "+ For book in books")
		p.Click(column("source") + " button")
		p.want(`document.querySelector('[data-id="source"] button').ariaExpanded === 'false' && !document.querySelector('[data-id="source"] .listing').checkVisibility()`)
		p.Click("#side-ssr")
		p.want(`document.querySelector('[data-id="ssr:statements"]') && !document.querySelector('[data-id="client:v-for"]')`)
	})

	run("keyboard", func(p page) {
		for range 6 { // past the header's four buttons and the source's title
			p.press(kb.Tab)
		}
		p.want(`document.activeElement.ariaLabel === 'Source'`)
		p.press(kb.ArrowDown, kb.ArrowDown, kb.ArrowDown, kb.ArrowRight, kb.Enter)
		p.wantTexts(".card h3 code", "Fixed")
		p.wantTexts(column("ssr")+" .selected", "Fixed")
		p.press(kb.ArrowUp, " ", kb.End)
		p.wantTexts(".card h3 code", "<h1>", "Fixed")
		p.wantTexts(".cursor", "</section>")
		p.press(kb.Escape, kb.Tab, kb.Enter)
		p.wantTexts(".card")
		p.want(`document.querySelector('[data-id="tokens"] .listing').checkVisibility()`)
	})

	run("light and dark", func(p page) {
		const brightness = `Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0])`
		p.prefer("dark")
		p.want(brightness + " < 50")
		p.want(readable)
		p.Click("#theme") // light, whatever the system says
		p.want(brightness + " > 200")
		p.want(readable)
		p.prefer("light")
		p.Click("#theme")
		p.want(brightness + " < 50")
	})

	run("a narrow window does not scroll sideways", func(p page) {
		p.Do(chromedp.EmulateViewport(390, 800))
		p.pick("source", "<h1")
		p.want(`[document.documentElement, document.querySelector('main'), document.querySelector('footer')].every(e => e.scrollWidth <= 390)`)
		p.Do(chromedp.EmulateViewport(1600, 1000))
	})

	run("template text stays text", func(p page) {
		p.visit(saved(p.t, explore.Explain(nil, explore.File{Name: "<img src=x>", Source: hostile, Options: optimised})))
		p.pick("source", `"</script>`)
		p.wantInert()
	})

	run("2,000 lines", func(p page) {
		began := time.Now()
		p.visit(saved(p.t, explore.Explain(nil, explore.File{Name: "Large.vue", Source: large()})))
		p.t.Logf("explained and loaded in %v", time.Since(began))
		p.wantSmallDocument()
	})
	first.wantQuiet()
}

// readable wants a contrast of 4.5 between each colour of syntax and the page.
const readable = `(() => {
	const luminance = colour => colour.match(/[\d.]+/g).slice(0, 3).map(v => ((v / 255 + 0.055) / 1.055) ** 2.4)
		.reduce((sum, v, i) => sum + v * [0.2126, 0.7152, 0.0722][i], 0.05)
	const page = luminance(getComputedStyle(document.body).backgroundColor)
	return [...document.querySelectorAll('.listing span')].map(span => luminance(getComputedStyle(span).color) / page)
		.every(ratio => ratio >= 4.5 || ratio <= 1 / 4.5)
})()`

func (p page) wantInert() {
	p.t.Helper()
	browser.Eval[bool](p.Page, `document.querySelectorAll('.folded > h2 > button:first-child').forEach(button => button.click()), true`)
	p.want(`!window.hacked && !document.querySelector('img, b:not(#panel b)') && document.scripts.length === 2`)
	p.want(`document.querySelector('.card').textContent.includes('</script><img src=x')`)
	p.want(`document.querySelector('.has-error .message')`)
}

// large returns a component of 2,000 lines, whose last interpolation is {{ last }}.
func large() string {
	var b strings.Builder
	b.WriteString("<script setup>\ndefineProps(['rows', 'last'])\n</script>\n<template>\n<main>\n")
	for i := range 200 {
		fmt.Fprintf(&b, `  <section v-if="rows" class="part-%d">
    <h2 :title="rows.length">Part %[1]d of {{ rows.length }}</h2>
    <Transition name="fade">
      <ul v-show="rows.length > %[1]d">
        <li v-for="(row, i) in rows" :key="row.id" :class="{ odd: i %% 2 }" @click="$emit('pick', row)">
          {{ row.name }} <b>fixed</b>
        </li>
      </ul>
    </Transition>
  </section>
`, i)
	}
	return b.String() + "{{ last }}\n</main>\n</template>\n"
}

// wantSmallDocument selects at the end of the large component. The page is quick
// because only the rows in view exist, so that is what it checks.
func (p page) wantSmallDocument() {
	p.t.Helper()
	browser.Eval[int](p.Page, `document.querySelector('[data-id="source"] .listing').scrollTop = 1e6`)
	p.Wait(`document.querySelector('[data-line="2006"]')`)
	browser.Eval[bool](p.Page, `addEventListener('click', () => window.began = performance.now(), true),
		addEventListener('click', () => (document.body.offsetHeight, window.took = performance.now() - began)), true`)
	p.pick("source", "last")
	p.t.Logf("a selection took %.0f ms", browser.Eval[float64](p.Page, "took"))
	p.wantTexts(column("client")+" .selected", "$props.last")
	p.wantTexts(column("ssr")+" .selected", "$props.last")
	p.want(`document.querySelectorAll('*').length < 6000`)
}
