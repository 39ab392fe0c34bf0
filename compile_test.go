package vuec_test

import (
	"strings"
	"testing"

	"github.com/vuec/vuec"
)

// Nodes come from slabs, so allocations hardly grow with the template.
func TestCompilingAllocatesLittleForEachNode(t *testing.T) {
	const copies = 300
	source := strings.Repeat(`<p v-if="a.b" :class="{ c }" @click="d(1)"><Foo :e="f">{{ g }} h</Foo></p>`, copies)
	compiler, err := vuec.New(targets["module"]...)
	if err != nil {
		t.Fatal(err)
	}
	if n := testing.AllocsPerRun(10, func() { _, err = compiler.Compile(source) }); err != nil || n > copies {
		t.Errorf("%v allocations for %d elements; error %v", n, 2*copies, err)
	}
}
