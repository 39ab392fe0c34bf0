package ssr_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestComponent(t *testing.T) { golden.Run(t, "component") }
