package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestCache(t *testing.T) { golden.Run(t, "cache") }
