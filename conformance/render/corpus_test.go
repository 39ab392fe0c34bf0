package render

import (
	"strings"
	"testing"
)

func TestCorpusLoads(t *testing.T) {
	loading, err := LoadCorpus()
	if err != nil {
		t.Fatal(err)
	}
	var report strings.Builder
	loading.Print(&report, 10)
	t.Log("\n" + report.String())
	// The other libraries need packages in nearly every component.
	for library, least := range map[string]int{"buefy": 72, "reka-ui": 160, "vitepress": 48, "wot-design-uni": 103} {
		if loading.Loaded[library] < least {
			t.Errorf("%d components of %s load, and %d did before", loading.Loaded[library], library, least)
		}
	}
}
