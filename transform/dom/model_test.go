package dom_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestModel(t *testing.T) { golden.Run(t, "model") }
