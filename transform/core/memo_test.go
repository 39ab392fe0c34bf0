package core_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestMemo(t *testing.T) { golden.Run(t, "memo") }
