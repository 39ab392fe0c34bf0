package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestBind(t *testing.T) { golden.Run(t, "bind") }
