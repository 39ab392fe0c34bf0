package main

import (
	"testing"

	"github.com/vuec/vuec/options"
)

func TestEachImageIsReportedOnce(t *testing.T) {
	const template = `<img alt=""><img :alt="a"><img v-bind="all">
<A><B><img v-if="a" v-for="b in c"></B></A>`
	for _, ssr := range []bool{false, true} {
		warnings, images, err := lint(template, options.WithSSR(ssr))
		if err != nil || images != 4 || len(warnings) != 1 || warnings[0].Place() != "2:7" {
			t.Errorf("ssr %v: %d images, warnings %v, error %v", ssr, images, warnings, err)
		}
	}
}
