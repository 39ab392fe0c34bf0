package render_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/vuec/vuec/render"
)

var fuzzLimits = render.WithLimits(render.Limits{Depth: 200, Steps: 20_000, Memory: 1 << 20, Output: 1 << 20})

// survives checks that a render either worked or failed in good order: the
// renderer turns a panic of its own into an error too.
func (o outcome) survives(t *testing.T) {
	t.Helper()
	if o.err == nil {
		return
	}
	o.fails(t)
	if _, crashed := errors.AsType[runtime.Error](o.err); crashed || strings.Contains(o.err.Error(), "panic while rendering") {
		t.Error(o.err)
	}
}

// FuzzRender wants an answer to any component with any data. The helpers that
// are linked in place must also write what their plain versions do.
func FuzzRender(f *testing.F) {
	const data = `{"a": [1, "<b>", {"c": null}], "b": {"href": "javascript:x", "id": 1.5}, "s": "é😀"}`
	for _, source := range []string{
		`<p v-for="(x, i) in a" :key="i" :class="[x, { on: i }]" :style="b" v-show="x">{{ x }}</p>`,
		`<a v-if="s.length > 3" v-bind="b" /><input v-else v-model="s" :type="s"><select v-model="a"><option :value="1" /></select>`,
		`<Wrap id="x" v-slot="{ n = 1 }"><component :is="a[0] ? 'i' : 'b'" :[s]="n">{{ n }}</component></Wrap>`,
		`<Teleport to="body"><TransitionGroup tag="ul"><Suspense><Link :href="s" class="a" /></Suspense></TransitionGroup></Teleport>`,
		"{{ [...s].map(c => `${c}`.padEnd(3, '-')).sort().join().replace(/(.)-/gu, '$1') }} {{ new Date(a[0]).toISOString() }} {{ b.id.toFixed(1) }}",
		`<script setup>import { computed, ref, provide } from 'vue'; const p = defineProps(['a', 'b']); const n = ref(0); provide('n', n)
		class C { #x = 1; get x() { return this.#x } }; for (const [k, v] of Object.entries(p.b)) try { n.value += v.length ?? k } finally { await 0 }
		const c = computed(() => new Map([[1, new Set(p.a.flat())]]))</script><template>{{ c }}{{ n }}{{ new C().x }}</template>`,
		`<script>import { h } from 'vue'; export default { props: { s: String }, data: () => ({ n: 1 }), computed: { d() { return this.n * 2 } },
		render() { return h('p', { title: this.s }, [this.d, JSON.stringify(this.$props, null, 2)]) } }</script>`,
	} {
		f.Add(source, data)
	}
	varies := regexp.MustCompile(`Date|random`)
	f.Fuzz(func(t *testing.T, source, data string) {
		app := withChildren(source)
		got, plain := app.run(json.RawMessage(data), fuzzLimits), app.run(json.RawMessage(data), fuzzLimits, render.Unfused())
		got.survives(t)
		plain.survives(t)
		if got.err == nil && plain.err == nil && !varies.MatchString(source) {
			got.is(t, plain.html)
		}
	})
}

// anyCall calls the method that picks[0] and picks[1] choose, with odd arguments.
const anyCall = `<script setup>
import { computed, h, reactive, readonly, ref, toRef, toRefs, unref } from 'vue'
const props = defineProps(['picks', 'list', 'record', 'map', 'text'])
const own = [3, 1, , 2], loop = [own]
loop.push(loop)
const values = [
	undefined, null, true, 0, -0, 1, -1, 2.5, 37, 101, 2 ** 31, 2 ** 32 - 1, 2 ** 53, -1e21, NaN, Infinity, -Infinity,
	'', 'length', '__proto__', 'é😀\ud800', '$1$&$<a>', '%E0%', '(', '2030-03-05', props.text, Symbol.iterator,
	[], own, loop, [[1, 2], ['a']], Object.freeze([2, 1]), {}, { length: 1e10 }, { length: 2, 0: 'a' }, Object.create(null),
	{ get a() { return own.length = 0 } }, { valueOf() { own.length = 1; return 3 } }, { toString: 1, valueOf: 1 }, { toJSON: () => loop },
	x => x, () => own.pop(), () => own.push(0), () => props.list.pop(), () => { throw 1 }, class { static x = 1 },
	/(?<a>.)?/gu, /$/y, new Date(0), new Date(NaN), new Map([[1, 2]]), new Set([1]), new WeakMap(), new Error('e'), Promise.resolve(1), own.entries(),
	props, props.list, props.record, props.map, ref(own), computed(() => own), reactive({ own }), readonly(own), h('p'),
	Object, Array, String, Number, Math, JSON, Date, RegExp, Map, Set, Promise, Symbol, Error,
	{ parseInt, parseFloat, encodeURI, decodeURIComponent, structuredClone, h, reactive, toRef, toRefs, unref },
]
const [target, method, ...rest] = props.picks
const receiver = values[target % values.length], args = rest.map(i => values[i % values.length])
const names = [...Object.getOwnPropertyNames(receiver), ...Object.getOwnPropertyNames(Object.getPrototypeOf(receiver))]
	.filter(name => name === 'prototype' || typeof receiver[name] === 'function')
const name = names[method % names.length]
const result = name === 'prototype' ? new receiver(...args) : receiver[name](...args)
</script>
<template><p :class="result" :style="result" :title="result">{{ result }}<i v-for="x in result" v-bind="x" /></p></template>`

// FuzzBuiltins reaches the calls that changing a source's bytes rarely gives.
func FuzzBuiltins(f *testing.F) {
	r := load(f, page(anyCall), fuzzLimits)
	call := func(picks []byte) outcome {
		numbers := make([]int, len(picks))
		for i, pick := range picks {
			numbers[i] = int(pick)
		}
		return show(context.Background(), r.View("App.vue", object{
			"picks": numbers, "list": newBasket().Items, "record": newAccount(), "map": newBasket().Extra, "text": "a\xffb",
		}))
	}
	worked := 0
	for i := range byte(40) {
		picks := []byte{28, i, 40, i}
		if f.Add(picks); call(picks).err == nil {
			worked++
		}
	}
	if worked < 10 {
		f.Fatalf("only %d calls on an array work: %v", worked, call([]byte{28, 9}).err)
	}
	f.Fuzz(func(t *testing.T, picks []byte) { call(picks).survives(t) })
}

// everyPlace puts the text s, the name k and the value v wherever data can go.
const everyPlace = `<script setup>const { s } = defineProps(['s', 'k', 'v'])</script>
<template><main>
	<p :title="s" :class="[s, { [k]: true }, v]" :style="[s, { [k]: s }, v]" :data-v="v">{{ s }}<!-- -->{{ v }}</p>
	<a :href="s" /><a :href="k + s" /><a :[k]="s" /><i v-bind="{ [k]: v }" /><i v-bind="v" /><b v-text="v" /><b :style="s" :class="s" />
	<Link :[k]="s" :href="s" /><Spread v-bind="v" /><Wrap>{{ s }}</Wrap>
	<textarea :value="s" /><textarea v-bind="v" /><textarea>{{ s }}</textarea><input :type="k" v-model="v.x" :value="s">
	<select><option :value="s">{{ v }}</option></select><svg><a :xlink:href="s" :[k]="s"><title>{{ s }}</title></a></svg>
	<component is="span" :[k]="s" :style="v" :class="v">{{ s }}</component><component is="textarea" :value="s" />
	<component is="style">{{ s }}</component><noscript><img :alt="s"></noscript><TransitionGroup tag="u" v-bind="v" />
</main></template>
<style>main { color: v-bind(s) }</style>`

// FuzzData wants the same elements for any data, and no script among them.
func FuzzData(f *testing.F) {
	f.Add(`"><script>`, `a b`, `{"title": "</textarea><b>", "value": "</textarea><b>"}`)
	f.Add(" java\tscript:x", "HREF", `{"href": "vbscript:x", "textContent": "<b>"}`)
	f.Add(`</style></title></noscript><!--`, "^onclick", `["</p>", {"\"": "'"}]`)
	f.Add(`<b>`, "innerHTML", `{"srcdoc": "<b>", "className": "\"><b>"}`)
	r := load(f, withChildren(everyPlace))
	structureOf := func(t testing.TB, props object) (string, error) {
		got := show(context.Background(), r.Island("App.vue", props))
		return structure(t, got.html), got.err
	}
	want, err := structureOf(f, object{"s": "a", "k": "a", "v": object{}})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, s, k, v string) {
		if got, err := structureOf(t, object{"s": s, "k": k, "v": json.RawMessage(v)}); err == nil && got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	})
}

var (
	scriptURL  = regexp.MustCompile(`^[\x00- ]*([jJ][aA][vV][aA]|[vV][bB])[sS][cC][rR][iI][pP][tT]:`)
	urlNoise   = strings.NewReplacer("\t", "", "\n", "", "\r", "")
	urlAttr    = regexp.MustCompile(`^(href|xlink:href|src|action|formaction)$`)
	scriptAttr = regexp.MustCompile(`^(srcdoc|on(click|error|load|focus|toggle|mouse[a-z]+))$`)
)

// structure returns the tags of a page, and reports attributes that run script.
func structure(t testing.TB, page string) string {
	var tags strings.Builder
	z := html.NewTokenizer(strings.NewReader(page))
	for z.Next() != html.ErrorToken {
		token := z.Token()
		for _, attr := range token.Attr {
			if urlAttr.MatchString(attr.Key) && scriptURL.MatchString(urlNoise.Replace(attr.Val)) || scriptAttr.MatchString(attr.Key) && attr.Val != "" {
				t.Errorf("script in %s", token)
			}
		}
		if token.Attr = nil; token.Type != html.TextToken {
			tags.WriteString(token.String())
		}
	}
	if !errors.Is(z.Err(), io.EOF) {
		t.Error(z.Err())
	}
	return tags.String()
}
