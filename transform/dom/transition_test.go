package dom_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestTransition(t *testing.T) { golden.Run(t, "transition") }
