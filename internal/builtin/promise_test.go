package builtin_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
)

func TestAwait(t *testing.T) {
	for src, want := range map[string]string{
		"const log = []; Promise.resolve(1).then(x => log.push(x)).then(() => log.push(3)); queueMicrotask(() => log.push(2))\n" +
			"log.push(0); Promise.resolve().then().then(() => log)": "[0,1,2,3]",
		"Promise.all([1, Promise.resolve(2), {then(f) { f(3) }}])":                           "[1,2,3]",
		"Promise.allSettled([Promise.reject(1)])":                                            `[{"status":"rejected","reason":1}]`,
		"Promise.race([new Promise(() => {}), new Promise((yes, no) => { yes(1); no(2) })])": "1",
		"Promise.reject(1).then(() => 0).finally(() => 5).catch(x => x + 1)":                 "2",
		"Promise.all([new Promise(() => { throw new RangeError('no') })])":                   "RangeError: no",
		"const log = []; async function f(x) { log.push(x); const y = await x + 1; log.push(y); return [x, y] }\n" +
			"const both = Promise.all([1, 3].map(f)); log.push(0); both.then(r => [log, r])": "[[1,3,0,2,4],[[1,2],[3,4]]]",
		"(async () => { try { await (async () => { await 0; throw 1 })() } catch (e) { return [e] } })()": "[1]",
		"(async function f() { await f() })()": "depth limit",
		"new Promise(() => {})":                "only an event can settle",
	} {
		s := jsvalue.NewState(builtin.Realm())
		var got string
		v, err := eval.RunScript(s, src, nil)
		if err == nil {
			err = s.Run(func() { got = string(s.AppendJSON(nil, builtin.Await(s, v))) })
		}
		if err == nil && got != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %s, %v, want %s", src, got, err, want)
		}
	}
}

func TestResetEndsWaitingFunctions(t *testing.T) {
	s, before := jsvalue.NewState(builtin.Realm()), runtime.NumGoroutine()
	const src = "for (let i = 0; i < 100; i++) [1].map(async () => { try { await new Promise(() => {}) } finally { for (;;); } })"
	if _, err := eval.RunScript(s, src, nil); err != nil {
		t.Fatal(err)
	}
	waiting := runtime.NumGoroutine() - before
	if s.Reset(); waiting < 90 || runtime.NumGoroutine() > before+10 {
		t.Errorf("%d goroutines waited, and %d are left", waiting, runtime.NumGoroutine()-before)
	}
}
