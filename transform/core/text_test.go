package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestText(t *testing.T) { golden.Run(t, "text") }
