package render_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/vuec/vuec/render"
)

// inEachForm runs test with data as maps and as JSON, in both modes.
func inEachForm(t *testing.T, app files, data object, test func(outcome)) {
	t.Helper()
	text, err := json.Marshal(data)
	if err != nil {
		t.Fatal(err)
	}
	for _, props := range []any{data, json.RawMessage(text)} {
		test(app.run(props))
		test(app.run(props, render.WithDevelopment()))
	}
}

func withChildren(source string) files {
	return page(source).
		with("Link.vue", `<template><a>x</a></template>`).
		with("Wrap.vue", `<template><p><slot /></p></template>`).
		with("Spread.vue", `<script setup>defineOptions({ inheritAttrs: false })</script><template><p><a v-bind="$attrs">x</a></p></template>`)
}

func TestScriptURLsInAnySpelling(t *testing.T) {
	r := load(t, page(`<a :href="url">x</a>`))
	for _, url := range []string{
		"javascript:x", "JavaScript:x", "vbscript:x", "VBSCRIPT:x", " javascript:x", "\x00\x01\x1f javascript:x", "\njavascript:x",
		"java\tscript:x", "j\na\rv\ta\nscript\t:x", "javascript:", "javascript://host/%0ax",
	} {
		show(t.Context(), r.View("App.vue", object{"url": url})).is(t, `<a href="about:invalid">x</a>`)
	}
	// A browser reads none of these as script.
	for url, written := range map[string]string{
		"https://example.com/?javascript:x": "", "javascript": "", "./javascript:x": "", "java script:x": "", "javascripts:x": "",
		"mailto:a@example.com": "", "data:image/png;base64,AAAA": "", "\u00a0javascript:x": "",
		"&#106;avascript:x": "&amp;#106;avascript:x", "javascript&colon;x": "javascript&amp;colon;x",
	} {
		if written == "" {
			written = url
		}
		show(t.Context(), r.View("App.vue", object{"url": url})).is(t, `<a href="`+written+`">x</a>`)
	}
}

func TestScriptURLsByAnyRoute(t *testing.T) {
	const url = "javascript:x"
	data := object{"url": url, "name": "HREF", "attrs": object{"href": url}, "forced": object{"^href": url}, "head": "java", "tail": "script:x", "empty": ""}
	for _, source := range []string{
		`<p><a :href="url" /></p>`, `<p><a :HREF="url" /></p>`, `<p><a :href.attr="url" /></p>`, `<p><a :[name]="url" /></p>`,
		`<a v-bind="attrs" />`, `<a v-bind="forced" />`, `<p><a href="/" v-bind="attrs" /></p>`,
		`<p><a :href="head + tail" /></p>`, "<p><a :href=\"`java${tail}`\" /></p>", "<p><a :href=\"` ${url}`\" /></p>",
		"<p><a :href=\"`${empty}${url}#top`\" /></p>", `<p><a :href="'java' + tail" /></p>`, `<p><a :href="'' + url" /></p>`,
		`<p><a :href="empty || url" /></p>`, `<p><a :href="url ? url : '/'" /></p>`, `<p><a :href="'/'.replace('/', url)" /></p>`,
		"<p><a :href=\"`javascript:go(${tail})`\" /></p>",
		`<Link :href="url" />`, `<Link v-bind="attrs" />`, `<Spread :href="url" />`, `<Wrap><a :href="url" /></Wrap>`,
		`<component is="a" :href="url" />`, `<component :is="'div'"><a :href="url" /></component>`,
		`<Transition><a :href="url" /></Transition>`, `<TransitionGroup tag="a" :href="url" />`,
		`<p><iframe :src="url" /></p>`, `<p><embed :src="url"></p>`, `<p><object :data="url" /></p>`, `<div><form :action="url" /></div>`,
		`<p><button :formaction="url" /></p>`, `<p><input :formAction="url"></p>`, `<svg><a :xlink:href="url" /></svg>`,
		`<svg><a><set attributeName="href" :to="url" /></a></svg>`, `<svg><a><animate attributeName="href" :values="'/;' + url" /></a></svg>`,
		`<script>import { h } from 'vue'; export default { props: ['url'], render() { return h('a', { href: this.url }) } }</script>`,
	} {
		t.Run(source, func(t *testing.T) {
			inEachForm(t, withChildren(source), data, func(got outcome) {
				got.has(t, `="about:invalid"`)
				got.lacks(t, "script:")
			})
		})
	}
}

func TestScriptAttributesInDataAreRefused(t *testing.T) {
	for _, name := range []string{"onclick", "ONCLICK", "onerror", "onpointerrawupdate", "^onclick", "^onClick", "srcdoc", "SrcDoc", "innerHTML"} {
		data := object{"name": name, "code": "<b>x</b>", "attrs": object{name: "<b>x</b>"}}
		for _, source := range []string{
			`<p v-bind="attrs" />`, `<div><p v-bind="attrs">x</p></div>`, `<div><p :[name]="code" /></div>`, `<p v-bind="{ ...attrs }" />`,
			`<Link v-bind="attrs" />`, `<Spread v-bind="attrs" />`, `<component is="p" v-bind="attrs" />`, `<textarea v-bind="attrs" />`,
			// The author's own use of a name does not vouch for data.
			`<div><i v-html="''" onclick="go()" /><component is="p" v-bind="attrs" /></div>`,
			`<component is="p" v-bind="{ innerHTML: '', onclick: '', ...attrs }" />`,
			`<component is="p" v-bind="Object.assign({ innerHTML: '', onclick: '' }, attrs)" />`,
			`<component is="p" v-bind="Object.keys(attrs).reduce((o, k) => (o[k] = attrs[k], o), { innerHTML: '' })" />`,
			`<component is="p" onclick="go()" v-html="''" v-bind="attrs" />`,
		} {
			t.Run(name+" "+source, func(t *testing.T) {
				inEachForm(t, withChildren(source), data, func(got outcome) { got.fails(t, "refused", ".vue:1:") })
			})
		}
	}
	for _, source := range []string{`<p :onclick="code" />`, `<div><p :onclick="'go(' + code + ')'" /></div>`, `<div><iframe :srcdoc="code" /></div>`, `<Link :onclick="code" />`} {
		withChildren(source).run(object{"code": "x"}).fails(t, "refused")
	}
}

func TestAttributeNamesFromDataCannotLeaveTheTag(t *testing.T) {
	for _, name := range []string{"a b", "a>", `a"`, "a'", "a=b", "a/b", "a\tb", "a\nb", "a\fb", "a\rb", "onClick", ".innerHTML"} {
		page(`<p v-bind="attrs">x</p>`).run(object{"attrs": object{name: "v"}}).is(t, "<p>x</p>")
	}
	page(`<p v-bind="attrs" />`).run(object{"attrs": object{"data-on": "a", "online": "b"}}).
		is(t, `<p data-on="a" online="b"></p>`)
}

func TestTagsFromData(t *testing.T) {
	for _, source := range []string{
		`<component :is="tag">x</component>`, `<Wrap><component :is="tag" /></Wrap>`, `<TransitionGroup :tag="tag">x</TransitionGroup>`,
		`<Wrap><TransitionGroup :tag="tag" /></Wrap>`,
		`<div><component is="script" type="text/plain" /><component :is="tag" /></div>`,
		`<script>import { h } from 'vue'; export default { props: ['tag'], render() { return h(this.tag) } }</script>`,
	} {
		t.Run(source, func(t *testing.T) {
			for _, tag := range []string{"script", "ScRiPt", "svg:script", "vuec-island", "img src=x", "p><b", "p/", "!--", "?x", "1a", "a\x00", "a\n"} {
				inEachForm(t, withChildren(source), object{"tag": tag}, func(got outcome) { got.fails(t, "refused") })
			}
			withChildren(source).run(object{"tag": "my-box"}).has(t, "<my-box>", "</my-box>")
		})
	}
}

func TestATagFromDataIsCheckedAsText(t *testing.T) {
	page(`<p><TransitionGroup :tag="tag" /></p>`).run(object{"tag": []string{"script"}}).fails(t, "refused")
}

// Data is no component, whatever fields it has.
func TestDataIsNeitherComponentNorNode(t *testing.T) {
	for _, thing := range []object{
		{"template": "<script>x</script>"},
		{"__v_isVNode": true, "type": "script", "children": "x", "shapeFlag": 9},
		{"render": "x", "ssrRender": "<script>x</script>"},
	} {
		if got := page(`<component :is="thing" />`).run(object{"thing": thing}); strings.Contains(got.html, "<script") {
			t.Errorf("%v gives %s", thing, got.html)
		}
	}
}

func TestDataInAnAuthorsScriptElementIsRefused(t *testing.T) {
	data := object{"code": "alert(1)", "attrs": object{"textContent": "alert(1)"}}
	for _, source := range []string{`<component is="script">{{ code }}</component>`, `<component is="script" v-bind="attrs" />`} {
		page(source).run(data).fails(t, "refused")
	}
	page(`<component is="script" v-bind="attrs" />`).run(object{"attrs": object{"src": "/a.js"}}).fails(t, "refused")
	page(`<component is="script" type="text/plain" v-bind="attrs">{{ code }}</component>`).run(object{"code": "x", "attrs": object{"type": "module"}}).fails(t, "refused")
	for _, key := range []string{"TYPE", "^type", "^SRC"} {
		page(`<component is="script" v-bind="attrs" type="text/plain">{{ code }}</component>`).run(object{"code": "x", "attrs": object{key: "module"}}).fails(t, "refused")
	}
}

func TestScriptElementOfATemplate(t *testing.T) {
	const url = " DA\tta:,alert(1)"
	data := object{"url": url, "plain": "/a.js", "attrs": object{"src": "/a.js"}}
	for source, want := range map[string]string{
		`<p><script async :id="plain" :src="url"></script><a :href="url" /></p>`: `<p><script async id="/a.js" src="about:invalid"></script><a href="` + url + `"></a></p>`,
		`<p><script :src="plain"></script></p>`:                                  `<p><script src="/a.js"></script></p>`,
		`<p><script :src="'data:,' + plain"></script></p>`:                       `<p><script src="about:invalid"></script></p>`,
		`<p><script v-bind="{ src: url }"></script></p>`:                         `<p><script src="about:invalid"></script></p>`,
		`<p><component is="script" :src="url" /></p>`:                            `<p><script src="about:invalid"></script></p>`,
		`<p><script type="application/json" v-text="plain"></script></p>`:        `<p><script type="application/json">/a.js</script></p>`,
	} {
		for _, linking := range []render.Option{nil, render.Unfused()} {
			page(source).run(data, linking).is(t, want)
		}
	}
	page(`<p><script v-text="plain"></script></p>`).run(data).fails(t, "refused")
	page(`<p><script v-bind="attrs"></script></p>`).run(data).fails(t, "refused")
}

func TestWhatTheAuthorWroteIsTrusted(t *testing.T) {
	for source, want := range map[string]string{
		`<a href="javascript:void 0" onclick="go()">x</a>`:                `<a href="javascript:void 0" onclick="go()">x</a>`,
		`<p><a :href="none || 'javascript:;'" /></p>`:                     `<p><a href="javascript:;"></a></p>`,
		`<Link href="javascript:;" onclick="go('a')" />`:                  `<a href="javascript:;" onclick="go(&#39;a&#39;)">x</a>`,
		`<Spread onclick="go()" />`:                                       `<p><a onclick="go()">x</a></p>`,
		`<iframe srcdoc="<b>x</b>" />`:                                    `<iframe srcdoc="&lt;b&gt;x&lt;/b&gt;"></iframe>`,
		`<p v-html="html" />`:                                             `<p><b>x</b></p>`,
		`<p v-bind="{ id: 'a' }" v-html="html" />`:                        `<p id="a"><b>x</b></p>`,
		`<component is="script">go()</component>`:                         `<script>go()</script>`,
		`<component is="script" type="text/plain">{{ html }}</component>`: `<script type="text/plain">&lt;b&gt;x&lt;/b&gt;</script>`,
	} {
		inEachForm(t, withChildren(source), object{"html": "<b>x</b>"}, func(got outcome) { got.is(t, want) })
	}
}

func TestGoValuesAreData(t *testing.T) {
	const url = "javascript:x"
	opts := []render.Option{
		render.WithGlobal("link", url), render.WithGlobal("linkOf", func() string { return url }), render.WithProvide("link", url),
		render.WithDirective("link", func(any, string) map[string]any { return object{"href": url} }),
	}
	for _, source := range []string{
		`<a :href="link" />`, `<a :href="linkOf()" />`, `<a v-link />`,
		`<script setup>import { inject } from 'vue'; const to = inject('link')</script><template><a :href="to" /></template>`,
	} {
		page(source).run(nil, opts...).is(t, `<a href="about:invalid"></a>`)
	}
}
