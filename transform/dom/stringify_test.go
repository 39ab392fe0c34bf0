package dom_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestStringify(t *testing.T) { golden.Run(t, "stringify") }
