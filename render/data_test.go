package render_test

import (
	"context"
	"encoding/json"
	"errors"
	"html"
	"math"
	"math/big"
	"net/netip"
	"testing"
	"time"

	"github.com/vuec/vuec/render"
)

type audit struct {
	Created time.Time `json:"created"`
	Name    string    `json:"name"` // the account's wins
}

type level int

func (l *level) MarshalJSON() ([]byte, error) { return json.Marshal(object{"level": int(*l)}) }

type account struct {
	*audit
	Name     string `json:"name"`
	Untagged int
	Password string          `json:"-"`
	Nickname string          `json:"nickname,omitempty"`
	Seen     time.Time       `json:"seen,omitzero"`
	ID       int64           `json:"id,string"`
	Boss     *account        `json:"boss"`
	Avatar   []byte          `json:"avatar"`
	Scores   map[int]float32 `json:"scores"`
	Address  netip.Addr      `json:"address"`
	Level    level           `json:"level"`
	Raw      json.RawMessage `json:"raw"`
	token    string
}

func (a *account) Secret() string { return a.token }

func newAccount() *account {
	return &account{
		audit: &audit{time.Date(2030, 3, 5, 6, 7, 8, 0, time.UTC), "hidden"}, Name: "Ada", Untagged: 1, Password: "secret", ID: 1 << 60,
		Boss: &account{}, Avatar: []byte{1, 2}, Scores: map[int]float32{1: 0.1}, Address: netip.IPv6Loopback(), Level: 3,
		Raw: json.RawMessage(`{"z": 1, "a": [null]}`), token: "secret",
	}
}

func TestTemplatesSeeTheJSONForm(t *testing.T) {
	app := page(`{{ JSON.stringify(user) }}`)
	for _, user := range []any{newAccount(), *newAccount(), []account{*newAccount()}, map[string]account{"a": *newAccount()}, (*account)(nil)} {
		text, err := json.Marshal(user)
		if err != nil {
			t.Fatal(err)
		}
		got := app.run(object{"user": user})
		got.html = html.UnescapeString(got.html)
		got.is(t, string(text))
	}
}

func TestTemplatesReachNoMethodOrHiddenField(t *testing.T) {
	page(`{{ [user.Secret, user.token, user.Password, user.Name, user.audit, user.nickname, user.created.Unix].map(x => typeof x).join() }}`).
		run(object{"user": newAccount()}).is(t, "undefined,undefined,undefined,undefined,undefined,undefined,undefined")
	page(`{{ call() }}`).run(object{"call": func() string { return "ran" }}).fails(t, "call")
}

func TestUndeclaredFieldsAreDropped(t *testing.T) {
	data := struct {
		Title  string `json:"title"`
		Secret string `json:"secret"`
		Class  string `json:"class"`
		Huge   int64  `json:"huge"`
	}{"Tea", "secret", "secret", math.MaxInt64}
	for _, source := range []string{
		`<p>{{ title }}{{ Object.keys($attrs).join() }}</p>`,
		`<script setup>defineProps(['title'])</script><template><p>{{ title }}{{ $attrs.secret }}</p></template>`,
		`<script>export default { props: { title: String } }</script><template><p>{{ title }}{{ secret }}</p></template>`,
	} {
		r := load(t, page(source))
		show(t.Context(), r.View("App.vue", data)).is(t, "<p>Tea</p>")
		island := show(t.Context(), r.Island("App.vue", data))
		island.has(t, "<p>Tea</p>")
		island.lacks(t, "secret")
		show(t.Context(), r.View("App.vue", json.RawMessage(`{"title": "Tea", "secret": 9007199254740993}`))).is(t, "<p>Tea</p>")
	}
}

func TestIntegersBeyondJavaScripts(t *testing.T) {
	type order struct {
		Serial any `json:"serial"`
	}
	type typed struct {
		Serial uint64 `json:"serial"`
	}
	const limit = 1 << 53
	for _, source := range []string{`{{ order.serial }}`, `<p :id="order.serial" />`, `{{ order }}`, `{{ JSON.stringify(order) }}`, `<p v-bind="order" />`, `<i v-for="n in order">{{ n }}</i>`} {
		for _, tooBig := range []any{
			order{int64(limit + 1)}, order{-limit - 1}, typed{math.MaxUint64}, &typed{limit + 1}, object{"serial": limit + 1}, map[string]int{"serial": limit + 1},
			order{json.Number("9007199254740993")}, order{big.NewInt(limit + 1)}, json.RawMessage(`{"serial": 9007199254740993}`),
		} {
			page(source).run(object{"order": tooBig}).fails(t, "App.vue", "erial", ",string")
		}
	}
	page(`{{ ids[0] }}`).run(object{"ids": []int64{limit + 1}}).fails(t, "ids", ",string")
	page(`{{ a }} {{ b }} {{ c }}`).run(object{"a": limit, "b": -limit, "c": 1e30}).is(t, "9007199254740992 -9007199254740992 1e+30")

	// The browser would round it, even though the server does not read it.
	r := load(t, page(`{{ typeof order }}`))
	show(t.Context(), r.Island("App.vue", object{"order": typed{limit + 1}})).fails(t, "erial", ",string")
}

type failingMarshaler struct{ err error }

func (m failingMarshaler) MarshalJSON() ([]byte, error) {
	if m.err == nil {
		panic("in the marshaler")
	}
	return nil, m.err
}

func TestDataWithoutAJSONForm(t *testing.T) {
	broken := errors.New("broken")
	app := page(`{{ value }}`)
	app.run(object{"value": failingMarshaler{broken}}).failsWith(t, broken, "value")
	for _, value := range []any{math.NaN(), math.Inf(1), make(chan int), 1i, failingMarshaler{}, json.RawMessage(`{`), map[bool]int{true: 1}} {
		app.run(object{"value": value}).fails(t, "value")
	}
	for _, props := range []any{1, "text", []int{1}, json.RawMessage(`[]`)} {
		app.run(props).fails(t, "must be a struct")
	}
	for _, props := range []any{nil, (*account)(nil), object(nil), json.RawMessage(nil), json.RawMessage(`null`)} {
		app.run(props).is(t, "")
	}
}

func TestGoFunctions(t *testing.T) {
	type key struct{}
	denied := errors.New("denied")
	r := load(t, files{
		"Global.vue": `<template>{{ who() }} {{ sum(1, 2, 3) }} {{ rename({ name: 'a' }).name }} {{ site.name }}</template>`,
		"Import.vue": `<script setup>import shout, { version } from 'words'</script><template>{{ shout('hi') }} {{ version }}</template>`,
		"Fails.vue":  "<script setup>\ntry { deny() } catch {}\n</script><template>x</template>",
		"Panics.vue": `<template>{{ crash() }}</template>`,
		"Wrong.vue":  `<template>{{ sum('a') }}</template>`,
	},
		render.WithGlobal("who", func(ctx context.Context) any { return ctx.Value(key{}) }),
		render.WithGlobal("sum", func(first int, rest ...int) int { return first + rest[0] + rest[1] }),
		render.WithGlobal("rename", func(a audit) (*audit, error) { return &audit{Name: a.Name + "!"}, nil }),
		render.WithGlobal("site", audit{Name: "Shop"}),
		render.WithGlobal("deny", func() error { return denied }),
		render.WithGlobal("crash", func() string { panic("oh no") }),
		render.WithModule("words", object{"default": func(s string) string { return s + "!" }, "version": 2}),
	)
	ctx := context.WithValue(t.Context(), key{}, "Ada")
	show(ctx, r.View("Global.vue", nil)).is(t, "Ada 6 a! Shop")
	show(ctx, r.View("Import.vue", nil)).is(t, "hi! 2")
	show(ctx, r.View("Fails.vue", nil)).failsWith(t, denied, "Fails.vue:2:")
	show(ctx, r.View("Panics.vue", nil)).fails(t, "Panics.vue:1:", "oh no")
	show(ctx, r.View("Wrong.vue", nil)).fails(t, "Wrong.vue:1:", "sum")
}

func TestTheNearestProvideWins(t *testing.T) {
	r := load(t, page(`<script setup>import { inject } from 'vue'; const who = inject('who')</script><template>{{ who.name }}</template>`),
		render.WithProvide("who", audit{Name: "app"}))
	view, request := r.View("App.vue", nil), render.Provide(t.Context(), "who", audit{Name: "request"})
	show(request, view.Provide("who", audit{Name: "view"})).is(t, "view")
	show(request, view).is(t, "request")
	show(t.Context(), view).is(t, "app")
}
