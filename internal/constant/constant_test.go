package constant

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/js"
)

const declined = "(declined)"

func evaluate(src string, form Form) (string, error) {
	expr, err := js.ParseExpression(src, js.Options{})
	if err != nil {
		return "", err
	}
	if v, ok := Eval(expr); ok {
		if text, ok := Text(v, form); ok {
			return text, nil
		}
	}
	return declined, nil
}

func TestEval(t *testing.T) {
	for _, test := range []struct {
		form      Form
		src, want string
	}{
		{Display, "0.1 + 0.2 + 'x' + [1, , [null]] + {}", "0.30000000000000004x1,,[object Object]"},
		{Display, "`${-0}${2 ** -1}${-1 >>> 28}${typeof NaN}`", "00.515number"},
		{Display, "(1, null ?? (0 || '' ? 1 : undefined))", ""},
		{Display, "{b: [...'a😀'], ...[1], [1 + 1]: Infinity, c: undefined}", "{\n  \"0\": 1,\n  \"2\": null,\n  \"b\": [\n    \"a\",\n    \"😀\"\n  ]\n}"},
		{String, "[null == undefined, '10' < '9', [] == 0, 0 in [1], 'ab'[1], [][0]]", "true,true,true,true,b,"},
		{Class, "[' a ', {b: 1, c: 0}, [['d']], 5]", "a b d"},
		{Style, "[{fontSize: 1, msFlex: 'x', top: null}, 'a: b']", "font-size:1;-ms-flex:x;a:b;"},
		{Display, strings.Repeat("1+", 100000) + "1", "100001"},
		{Display, strings.Repeat("'a'+", 100000) + "''", strings.Repeat("a", 100000)},
		{Display, "1n", declined},
		{Display, "/a/", declined},
		{Display, "Math", declined},
		{Display, "(() => 1)()", declined},
		{Display, "'map' in []", declined},
		{Display, "null[0]", declined},
		{Display, "[...1]", declined},
		{Display, "{__proto__: null}", declined},
		{String, "{toString: 1}", declined},
	} {
		if got, err := evaluate(test.src, test.form); err != nil || got != test.want {
			t.Errorf("%.80s: got %.80q, %v, want %.80q", test.src, got, err, test.want)
		}
	}
}

func FuzzEval(f *testing.F) {
	f.Add("{a: [1, ...'bc'], [`${1}`]: !0 ? 1 % 2 : 'x'[0]}")
	f.Fuzz(func(t *testing.T, src string) {
		for _, form := range []Form{Display, String, Class, Style} {
			first, _ := evaluate(src, form)
			if second, _ := evaluate(src, form); first != second {
				t.Fatalf("got %q, then %q", first, second)
			}
		}
	})
}
