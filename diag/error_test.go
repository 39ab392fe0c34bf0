package diag_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

func Example() {
	problems := diag.Collector{Filename: "card.html", Source: "<div>\n  <p v-else></p>\n</div>\n"}
	problems.Error(diag.VElseNoAdjacentIf, ast.Span{Start: 11, End: 17})

	for _, e := range diag.From(problems.Err()) {
		fmt.Println(e)
		fmt.Println(e.Frame())
	}
	// Output:
	// card.html:2:6: v-else/v-else-if has no adjacent v-if or v-else-if.
	// 1 | <div>
	// 2 |   <p v-else></p>
	//   |      ^^^^^^
	// 3 | </div>
}

func TestJSON(t *testing.T) {
	got, err := json.Marshal([]diag.List{nil, {
		diag.New(diag.InvalidEndTag, "m", "", "😀x", ast.Span{Start: 4, End: 5}),
		{Code: diag.Other, Message: "n", Filename: "a.vue"},
	}})
	const want = `[[],[{"code":23,"message":"m","loc":{"start":{"offset":2,"line":1,"column":3},` +
		`"end":{"offset":3,"line":1,"column":4},"source":"x"}},{"code":1000,"message":"n","filename":"a.vue"}]]`
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestWrapping(t *testing.T) {
	list := diag.List{{Message: "a"}, {Message: "b", Cause: io.EOF}}
	wrapped := fmt.Errorf("context: %w", list)
	var first *diag.Error
	if !errors.As(wrapped, &first) || first != list[0] || !errors.Is(wrapped, io.EOF) {
		t.Error("errors.As or errors.Is does not see through the list")
	}
	if got := diag.From(errors.Join(wrapped, io.ErrClosedPipe)).Error(); got != "a\nb\n"+io.ErrClosedPipe.Error() {
		t.Errorf("From gives %q", got)
	}
}
