package ssr_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestFor(t *testing.T) { golden.Run(t, "for") }
