package options_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

func Example() {
	opts, err := options.FromJSON([]byte(`{"mode": "module", "isCustomElement": ["ion-*"]}`))
	if err != nil {
		panic(err)
	}
	merged, err := options.MergeHTML(append(opts, options.WithIsProd(true))...)
	if err != nil {
		panic(err)
	}
	fmt.Println(merged.Mode, merged.IsCustomElement("ion-button"), merged.Comments)
	// Output: module true false
}

func merge(t *testing.T, opts ...options.Option) *options.Options {
	t.Helper()
	o, err := options.MergeHTML(opts...)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestMerge(t *testing.T) {
	o := merge(t, options.WithIsVoidTag(nil), nil, options.WithScopeID("a"), options.WithScopeID("b"),
		options.WithComments(true), options.WithIsProd(true), options.WithLimits(options.Limits{Depth: 5}))
	if !o.IsVoidTag("br") || o.ScopeID != "b" || !o.Comments || o.Limits.Depth != 5 || o.Limits.Errors != 100 {
		t.Errorf("got %+v", o)
	}
	base, _ := options.Merge()
	if base.IsVoidTag("br") || base.IsNativeTag != nil || base.IsBuiltInComponent != nil || base.ScopeID != "" {
		t.Errorf("got %+v", base)
	}
}

func TestResolve(t *testing.T) {
	o := merge(t, options.WithSSR(true), options.WithHoistStatic(true), options.WithScopeID("a"))
	explicit, _ := o.With(options.WithMode(options.Function))
	o.Resolve()
	explicit.Resolve()
	if !o.PrefixIdentifiers || !o.InSSR || o.HoistStatic || o.ScopeID != "a" || explicit.ScopeID != "" {
		t.Errorf("got %+v\nand %+v", o, explicit)
	}
}

func TestFromJSONRejects(t *testing.T) {
	for data, want := range map[string]string{
		"{\n\"ssr\":true,}":             "2:12: Invalid option",
		`[]`:                            "must be a JSON object",
		`{"hoiststatic":true}`:          `unknown name "hoiststatic"`,
		`{"mode":"esm"}`:                `not "esm"`,
		`{"ssr":"yes"}`:                 "ssr: unexpected string",
		`{"delimiters":["a"]}`:          "two strings",
		`{"delimiters":["a",""]}`:       "must not be empty",
		`{"limits":{"deep":1}}`:         `unknown field "deep"`,
		`{"limits":{"depth":-1}}`:       "positive",
		`{"bindingMetadata":{"a":"b"}}`: `unknown binding type "b"`,
		`{"onError":true}`:              "from Go",
	} {
		_, err := options.FromJSON([]byte(data))
		if list := diag.From(err); len(list) != 1 || list[0].Code != diag.InvalidOption || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", data, err, want)
		}
	}
}

func TestBindingMetadataJSON(t *testing.T) {
	const flat = `{"__isScriptSetup":false,"__propsAliases":{"b":"p"},"a":"setup-ref","b":"props-aliased"}`
	opts, err := options.FromJSON([]byte(`{"scopeId":null,"bindingMetadata":` + flat + `}`))
	if err != nil {
		t.Fatal(err)
	}
	m := merge(t, opts...).BindingMetadata
	if got, _ := json.Marshal(m); string(got) != flat || m.Kind("a") != options.BindingSetupRef {
		t.Errorf("got %s", got)
	}
}

func FuzzFromJSON(f *testing.F) {
	f.Add(`{"mode":"module","limits":{"depth":3},"bindingMetadata":{"a":"data"},"isPreTag":["a*"]}`)
	f.Fuzz(func(t *testing.T, data string) {
		if opts, err := options.FromJSON([]byte(data)); err == nil {
			merge(t, opts...)
		}
	})
}
