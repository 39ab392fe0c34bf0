package ssr_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestBuiltin(t *testing.T) { golden.Run(t, "builtin") }
