package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestOn(t *testing.T) { golden.Run(t, "on") }
