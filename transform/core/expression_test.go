package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestExpression(t *testing.T) { golden.Run(t, "expression") }
