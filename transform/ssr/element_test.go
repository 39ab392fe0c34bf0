package ssr_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestElement(t *testing.T) { golden.Run(t, "element") }
