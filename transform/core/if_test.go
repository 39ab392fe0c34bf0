package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestIf(t *testing.T) { golden.Run(t, "if") }
