package dom_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestNesting(t *testing.T) { golden.Run(t, "nesting") }
