package render_test

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/vuec/vuec/render"
)

// script returns an app that runs code in each render.
func script(code string) files {
	return page("<script setup>import { computed, h, ref, watchEffect } from 'vue'; const props = defineProps(['data']);\n" + code + "\n</script><template>done</template>")
}

func TestCancellation(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	show(cancelled, load(t, page("static")).View("App.vue", nil)).failsWith(t, context.Canceled)

	unlimited := render.WithLimits(render.Limits{Steps: 1 << 60, Memory: 1 << 60, Output: 1 << 60})
	for _, app := range []files{
		script(`for (;;) try { for (;;); } catch {} finally { continue }`),
		script(`const f = n => n ? f(n - 1) + f(n - 1) : 0; f(99)`),
		script(`for (;;) await 0`),
		page(`<template v-for="a in 1e5"><template v-for="b in 1e5"><template v-for="c in 1e5" /></template></template>`),
	} {
		r := load(t, app, unlimited)
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		show(ctx, r.View("App.vue", nil)).failsWith(t, context.DeadlineExceeded)
		cancel()
	}
}

func TestCyclicData(t *testing.T) {
	type node struct {
		Next *node `json:"next"`
	}
	ring, loop, list := &node{}, object{}, []any{nil}
	ring.Next, loop["next"], list[0] = ring, loop, list
	var pointer any
	pointer = &pointer

	for _, data := range []any{ring, loop, list, pointer} {
		props := object{"data": data}
		for _, app := range []files{
			page(`{{ data }}`), script(`JSON.stringify(props.data)`), script(`structuredClone([...Object.values(props.data)])`),
			page(`<App v-if="data" :data="data.next ?? data[0]" />`),
		} {
			app.run(props).fails(t, "cycl")
		}
		script(`for (let n = props.data; n; n = n.next ?? n[0]);`).run(props, render.WithLimits(render.Limits{Steps: 10_000})).fails(t)
		show(t.Context(), load(t, page(`{{ typeof data }}`)).Island("App.vue", props)).fails(t, "cycl")
	}
	for _, source := range []string{`<p :class="data" />`, `<p :style="data" />`, `{{ data.flat(Infinity) }}`, `{{ data + '' }}`} {
		page(source).run(object{"data": list}).fails(t)
	}

	shared := &node{}
	page(`{{ JSON.stringify(data).length }}`).run(object{"data": []*node{shared, shared}}).is(t, "29")
}

func TestLimits(t *testing.T) {
	small := render.WithLimits(render.Limits{Steps: 100_000, Memory: 4 << 20, Output: 1 << 20})
	for name, app := range map[string]files{
		"component":      page(`<App />`),
		"slot":           page(`<Wrap><App /></Wrap>`).with("Wrap.vue", `<template><slot /></template>`),
		"function":       script(`const f = () => { try { f() } catch {} }; f()`),
		"getter":         script(`({ get x() { return this.x } }).x`),
		"toString":       script("`${{ toString() { return `${this}` } }}`"),
		"callback":       script(`const f = () => [1].map(f); f()`),
		"loop":           script(`for (;;);`),
		"promises":       script(`const f = () => Promise.resolve().then(f); await f()`),
		"long range":     page(`<template v-for="n in 1e9" />`),
		"doubled string": script(`for (let s = 'x'; ; ) s += s`),
		"repeat":         script(`'x'.repeat(4e8)`),
		"padding":        script(`''.padStart(4e8)`),
		"big array":      script(`Array.from({ length: 1e9 })`),
		"filled array":   script(`Array(1e9).fill(0)`),
		"far index":      script(`const a = []; a[4e9] = 1; a.join()`),
		"doubled data":   script(`let a = []; for (let i = 0; i < 60; i++) a = [a, a]; JSON.stringify(a)`),
		"doubled class":  page(`<p :class="Array(60).fill().reduce(a => [a, a], [])" />`),
		"output":         page(`<p v-for="n in 2000">` + strings.Repeat("x", 1000) + `</p>`),
		"teleported":     page(`<Teleport v-for="n in 2000" to="body">` + strings.Repeat("x", 1000) + `</Teleport>`),
		"at load":        page(`<script>for (;;); export default {}</script>`),
	} {
		t.Run(name, func(t *testing.T) { app.run(nil, small).failsWith(t, render.ErrLimit, ".vue") })
	}
	page(`{{ text }}`).run(object{"text": strings.Repeat("<", 1<<19)}, small).failsWith(t, render.ErrLimit)
}

func TestDeepData(t *testing.T) {
	var nested any
	for range 100_000 {
		nested = []any{nested}
	}
	text := json.RawMessage(strings.Repeat("[", 100_000) + strings.Repeat("]", 100_000))
	for _, data := range []any{nested, text} {
		page(`{{ data }}`).run(object{"data": data}).failsWith(t, render.ErrLimit)
	}
}

func TestLimitsAreAdjustable(t *testing.T) {
	app := page(`<App v-if="n" :n="n - 1" /><i v-else />`)
	app.run(object{"n": 300}).is(t, "<i></i>")
	app.run(object{"n": 300}, render.WithLimits(render.Limits{Depth: 100})).failsWith(t, render.ErrLimit, "100")
	page(`12345`).run(nil, render.WithLimits(render.Limits{Output: 5})).is(t, "12345")
	page(`12345`).run(nil, render.WithLimits(render.Limits{Output: 4})).failsWith(t, render.ErrLimit)

	// No setting lets a render overflow Go's stack.
	app.run(object{"n": 1e9}, render.WithLimits(render.Limits{Depth: 1 << 30})).failsWith(t, render.ErrLimit)
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestStreamingIsAChoice(t *testing.T) {
	app := page(`<ul><li v-for="n in 20000">{{ n }}</li></ul>{{ end.text }}`)
	whole := app.run(object{"end": object{}})
	app.run(nil).fails(t, "TypeError")

	app.run(object{"end": object{}}, render.WithStreaming()).is(t, whole.html)
	if part := app.run(nil, render.WithStreaming()); part.err == nil || part.html == "" || !strings.HasPrefix(whole.html, part.html) {
		t.Errorf("a failed stream wrote %d bytes and returned %v", len(part.html), part.err)
	}
	app.run(object{"end": object{}}, render.WithStreaming(), render.WithLimits(render.Limits{Output: len(whole.html)})).is(t, whole.html)
	if got := app.run(object{"end": object{}}, render.WithStreaming(), render.WithLimits(render.Limits{Output: len(whole.html) / 2})); !errors.Is(got.err, render.ErrLimit) {
		t.Errorf("a stream past the limit returned %v", got.err)
	}

	gone := errors.New("the visitor has left")
	for _, r := range []*render.Renderer{load(t, app), load(t, app, render.WithStreaming())} {
		writes := 0
		err := r.Render(t.Context(), writerFunc(func([]byte) (int, error) { writes++; return 0, gone }), "App.vue", object{"end": object{}})
		if !errors.Is(err, gone) || writes != 1 {
			t.Errorf("got %v after %d writes", err, writes)
		}
	}
}
