package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestOnce(t *testing.T) { golden.Run(t, "once") }
