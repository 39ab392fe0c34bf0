package ssr_test

import (
	"testing"

	"github.com/vuec/vuec/internal/golden"
)

func TestOutlet(t *testing.T) { golden.Run(t, "outlet") }
