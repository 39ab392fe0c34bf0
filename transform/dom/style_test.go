package dom_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestStyle(t *testing.T) { golden.Run(t, "style") }
