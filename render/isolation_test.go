package render_test

import (
	"flag"
	"fmt"
	"io"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/vuec/vuec/render"
)

// Each of these modules has state, and a function that returns 1 the first time.
var counters = map[string]string{
	"variable":  `let n = 0; export default () => ++n`,
	"closure":   `export default (n => () => ++n)(0)`,
	"object":    `const o = { deep: { n: 0 } }; export default () => ++o.deep.n`,
	"array":     `const a = []; export default () => a.push(0)`,
	"map":       `const m = new Map(); export default () => m.set(m.size, 0).size`,
	"weak map":  `const m = new WeakMap(), k = {}; export default () => m.set(k, (m.get(k) ?? 0) + 1).get(k)`,
	"date":      `const d = new Date(0); export default () => d.setTime(+d + 1)`,
	"regexp":    `const r = /./g; export default () => (r.exec('abcdef'), r.lastIndex)`,
	"class":     `class C { static n = 0; #m = 0; up() { return ++this.#m * ++C.n } }; const c = new C(); export default () => c.up()`,
	"function":  `export default function f() { return f.n = (f.n ?? 0) + 1 }`,
	"ref":       `import { ref, computed } from 'vue'; const n = ref(0), c = computed(() => n.value); export default () => (n.value++, c.value)`,
	"reactive":  `import { reactive } from 'vue'; const s = reactive({ n: 0 }); export default () => ++s.n`,
	"watcher":   `import { ref, watch } from 'vue'; const n = ref(0); let seen = 0; watch(n, () => seen++, { flush: 'sync' }); export default () => (n.value++, n.value)`,
	"promise":   `const p = Promise.resolve({ n: 0 }); export default async () => ++(await p).n`,
	"JSON":      `import data from './data.json'; export default () => ++data.n`,
	"Go global": `export default () => ++settings.n`,
	"Go module": `import { list } from 'go'; export default () => list.push(0)`,
	"provided":  `import { inject } from 'vue'; export default () => ++inject('state').n`,
	"built-in":  `export default () => Math.n = (Math.n ?? 0) + 1`,
	"prototype": `export default () => Array.prototype.n = ([].n ?? 0) + 1`,
	"global":    `export default () => globalThis.n = (globalThis.n ?? 0) + 1`,
}

func TestConcurrentRequestsShareNoState(t *testing.T) {
	for name, module := range counters {
		t.Run(name, func(t *testing.T) {
			r := load(t, page(`<script setup>import next from './next.js'; const n = await next()</script><template>{{ n }}</template>`).
				with("next.js", module).with("data.json", `{"n": 0}`),
				render.WithGlobal("settings", object{"n": 0}), render.WithProvide("state", &struct {
					N int `json:"n"`
				}{}), render.WithModule("go", object{"list": []int{}}))
			inParallel(4, func(int) {
				for range 3 {
					show(t.Context(), r.View("App.vue", nil)).is(t, "1")
				}
			})
		})
	}
}

func inParallel(goroutines int, work func(i int)) {
	var group sync.WaitGroup
	for i := range goroutines {
		group.Go(func() { work(i) })
	}
	group.Wait()
}

func TestComponentsOfOneRequestShareModules(t *testing.T) {
	app := page(`<Next /><Next />`).with("next.js", counters["variable"]).
		with("Next.vue", `<script setup>import next from './next.js'</script><template>{{ next() }}</template>`)
	app.run(nil).is(t, "<!--[-->12<!--]-->")
}

type basket struct {
	Owner  *audit         `json:"owner"`
	Counts []int          `json:"counts"`
	Items  []Item         `json:"items"`
	Extra  map[string]any `json:"extra"`
}

func newBasket() *basket {
	return &basket{&audit{Name: "Ada"}, append(make([]int, 0, 8), 3, 1, 2), []Item{{"Tea", 4}, {"Cup", 2}}, object{"a": []any{1}, "b": 2}}
}

var changesItsData = page(`<script setup>
const { basket, visitor } = defineProps(['basket', 'visitor'])
basket.owner.name = visitor
basket.counts.sort().push(9)
basket.items.reverse()[0].price++
for (const item of basket.items) item.name += '!'
basket.extra.a[0] = 5
delete basket.extra.b
</script><template><Summary :basket>{{ visitor.toUpperCase() }}</Summary></template>`).
	with("Summary.vue", `<template><p :class="basket.owner.name"><slot /> {{ basket.counts.join('') }} {{ basket.items.map(i => i.name + i.price).join() }} {{ Object.entries(basket.extra).join() }}</p></template>`)

func TestConcurrentRendersLeaveTheCallersDataAlone(t *testing.T) {
	shared := newBasket()
	for _, opts := range [][]render.Option{nil, {render.WithReload(), render.WithDevelopment()}} {
		r := load(t, changesItsData, opts...)
		inParallel(64, func(i int) {
			visitor := fmt.Sprint("v", i)
			want := fmt.Sprintf(`<p class="v%d"><!--[-->V%[1]d<!--]--> 1239 Cup!3,Tea!4 a,5</p>`, i)
			props := object{"basket": shared, "visitor": visitor}
			for range 5 {
				show(t.Context(), r.View("App.vue", props)).is(t, want)
				show(t.Context(), r.View("App.vue", object{"basket": shared})).fails(t, "TypeError")
				document(t, r, render.Document{Body: r.Island("App.vue", props)}).has(t, "&quot;Ada&quot;", want)
			}
			template, err := r.Parse(`<App :basket :visitor />`)
			if err != nil {
				t.Error(err)
				return
			}
			show(t.Context(), template.View(props)).is(t, want)
		})
	}
	if !reflect.DeepEqual(shared, newBasket()) || shared.Counts[:4][3] != 0 {
		t.Errorf("the basket has become %+v", shared)
	}
}

// What a render hands to Go must not lie in memory that the next one uses again.
func TestResultsOutliveTheirRender(t *testing.T) {
	var kept []any
	r := load(t, page(`<p v-keep="name + '?'">{{ keep(name + '!', { [name + 1]: name + 2 }) }}{{ name[name + '#'].x }}</p>`),
		render.WithGlobal("keep", func(text string, value any) { kept = append(kept, text, value) }),
		render.WithDirective("keep", func(value any, _ string) map[string]any { kept = append(kept, value); return nil }))
	first := show(t.Context(), r.View("App.vue", object{"name": "aaaa"}))
	before := fmt.Sprint(kept, first.err)
	count := len(kept)
	for range 10 {
		show(t.Context(), r.View("App.vue", object{"name": "bbbb"})).fails(t, "TypeError")
	}
	if after := fmt.Sprint(kept[:count], first.err); after != before || !strings.Contains(after, "aaaa? aaaa! map[aaaa1:aaaa2]") {
		t.Errorf("%s has become %s", before, after)
	}
}

var renders = flag.Int("renders", 10_000, "the number of renders over which memory must stay flat")

func TestMemoryStaysFlat(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // or each processor may pool a workspace
	r := load(t, page(`<Changes v-bind="{ basket, visitor, [visitor]: 1 }" />{{ new RegExp(visitor).test(visitor) }}{{ names[visitor] }}`).
		with("Changes.vue", changesItsData["App.vue"]).with("Summary.vue", changesItsData["Summary.vue"]))
	heapAfter := func(from, to int) int64 {
		for i := from; i < to; i++ {
			visitor := fmt.Sprint("v", i) // a new key and a new pattern each time
			props := object{"basket": newBasket(), "visitor": visitor, "names": object{visitor: i}}
			fails := i%10 == 0 && i < (from+to)/2 // not to the end, as a failure may discard a workspace
			if fails {
				delete(props, "names")
			}
			if err := r.Render(t.Context(), io.Discard, "App.vue", props); (err != nil) != fails {
				t.Fatal(i, err)
			}
			if i == to-2 {
				runtime.GC() // with the next, frees what lies idle in pools, but not the workspace in use
			}
		}
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	warm, end := heapAfter(0, 2000), heapAfter(2000, *renders)
	t.Logf("the heap is %d KB after 2,000 renders and %d KB after %d", warm>>10, end>>10, *renders)
	if end-warm > 256<<10 {
		t.Error("it has grown")
	}
	runtime.KeepAlive(r)
}
