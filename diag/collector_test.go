package diag

import (
	"testing"

	"github.com/vuec/vuec/ast"
)

func TestCollectorCapsAndStops(t *testing.T) {
	calls := 0
	c := Collector{Max: 2, OnError: func(*Error) { calls++ }}
	for range 10 {
		c.Error(InvalidEndTag, ast.Span{})
		c.Warn(Other, ast.Span{})
	}
	c.Stop(NestingTooDeep, ast.Span{}, "deep")
	c.Stop(OutputTooLarge, ast.Span{}, "large")
	errs := c.Errors()
	if len(errs) != 4 || calls != 4 || errs[2].Code != TooManyErrors || errs[3].Code != NestingTooDeep {
		t.Errorf("%d calls, errors:\n%v", calls, errs)
	}
	if len(c.Warnings()) != 3 || !c.Stopped() {
		t.Errorf("stopped: %v, warnings:\n%v", c.Stopped(), c.Warnings())
	}
}
