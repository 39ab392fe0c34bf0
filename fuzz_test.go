package vuec_test

import (
	"encoding/json"
	"testing"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

var fuzzBindings = &options.BindingMetadata{Bindings: map[string]options.BindingKind{
	"a": options.BindingSetupLet, "b": options.BindingSetupRef, "c": options.BindingSetupMaybeRef,
	"d": options.BindingProps, "A": options.BindingSetupConst,
}}

// fuzzOptions turns each bit of flags into an option.
func fuzzOptions(flags uint8) []options.Option {
	is := func(bit int) bool { return flags>>bit&1 != 0 }
	opts := []options.Option{
		options.WithSourceMap(true), options.WithLimits(options.Limits{Output: 1 << 20}),
		options.WithHoistStatic(is(0)), options.WithIsProd(is(1)), options.WithSSR(is(2)), options.WithIsTS(is(3)),
	}
	if is(4) {
		opts = append(opts, options.WithMode(options.Module), options.WithCacheHandlers(is(5)), options.WithScopeID("data-v-1"))
		if is(6) {
			opts = append(opts, options.WithBindingMetadata(fuzzBindings), options.WithInline(is(7)))
		}
	}
	return opts
}

// The fuzz target that checks the code itself, against Vue's, is in conformance/.
func FuzzCompile(f *testing.F) {
	for i, source := range []string{
		sample(1), sample(7),
		`<input v-model.trim="a" :[b].camel="c++" @keyup.enter="a = b; d()" ref="c" v-show="d">`,
		`<A v-once v-if="a" v-for="({ x = b }, i) of c" v-memo="[x]"><template #[i] v-if="x">é{{ x as 1 }}</template></A>`,
		`<Transition><svg v-else-if="a" style="a:b"><![CDATA[&amp;]]></svg></Transition><Teleport to="a" v-html="b"/>`,
		`<select v-model="b"><option v-bind="c" v-text="d"/></select><textarea v-pre>{{ a }}</textarea><Suspense><slot/></Suspense>`,
		`<component :is="a" v-on="b"/><TransitionGroup tag="p"><i id="a"/><i :id="1 + 2"/><i :class="['a']"/><i a/><i b/></TransitionGroup>`,
	} {
		for _, flags := range []uint8{0, 0b11110001, 0b11010100} {
			f.Add(source, flags^uint8(i&1)<<1)
		}
	}
	f.Fuzz(func(t *testing.T, source string, flags uint8) {
		res, err := vuec.Compile(source, fuzzOptions(flags)...)
		for _, e := range append(diag.From(err), res.Warnings...) {
			if e.Code == diag.Internal {
				t.Fatal(e)
			}
		}
		if _, err := json.Marshal(diag.From(err)); err != nil {
			t.Fatal(err)
		}
		if res.Map == nil {
			return
		}
		if !json.Valid(res.Map.JSON()) {
			t.Fatalf("the source map is not JSON: %s", res.Map.JSON())
		}
		previous := int32(0)
		for _, s := range res.Map.Segments {
			if s.Generated < previous || int(s.Generated) > len(res.Code) || s.Original < 0 || int(s.Original+s.NameLength) > len(source) {
				t.Fatalf("segment %+v is out of order or of bounds", s)
			}
			previous = s.Generated
		}
	})
}
