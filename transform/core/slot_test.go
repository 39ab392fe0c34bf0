package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestSlot(t *testing.T) { golden.Run(t, "slot") }
