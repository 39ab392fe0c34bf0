package dom_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestContent(t *testing.T) { golden.Run(t, "content") }
