package jsvalue

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestGoFunction(t *testing.T) {
	type key struct{}
	for _, test := range []struct {
		fn         any
		args, want string
	}{
		{strings.Repeat, `["ab", 2]`, `"abab"`},
		{strings.Repeat, `["ab"]`, `""`},
		{strings.Repeat, `["ab", 1.5]`, "f: argument 2: json: cannot unmarshal number 1.5"},
		{strings.Repeat, `["ab", -1]`, "f: panic: strings: negative Repeat count"},
		{fmt.Sprint, `[1, null, "x"]`, `"1 <nil>x"`},
		{func(ctx context.Context, n int8) any { return []any{ctx.Value(key{}), n} }, `[3]`, `["user",3]`},
		{func(s Shared, at time.Time) (int, error) { return s.Twice + at.Year(), nil }, `[{"Twice": 2}, "2030-01-02T00:00:00Z"]`, "2032"},
		{func() error { return errors.New("no stock") }, `[]`, "f: no stock"},
		{func() (int, int) { return 0, 0 }, `[]`, "f: a function may return"},
		{3, `[]`, "f: int is not a function"},
	} {
		var got string
		f, err := GoFunction("f", test.fn)
		if err == nil {
			s := NewState(nil)
			s.Start(context.WithValue(t.Context(), key{}, "user"), Limits{})
			err = s.Run(func() {
				got = string(s.AppendJSON(nil, s.Call(f, Undefined(), s.ParseJSON(test.args).Object().Items()...)))
			})
		}
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, test.want) {
			t.Errorf("%T with %s: got %s, want %s", test.fn, test.args, got, test.want)
		}
	}
}
