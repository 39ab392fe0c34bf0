package main

import (
	"strings"
	"testing"

	"github.com/vuec/vuec/options"
)

func TestItCompilesAsANegatedIf(t *testing.T) {
	for _, template := range []string{
		`<p UNLESS>a</p><p v-else>b</p>`,
		`<template UNLESS>a<b/></template>`,
		`<li UNLESS v-for="a in list">{{ a }}</li>`,
		`<Card><p UNLESS/></Card>`,
		`<Card><template #top UNLESS>a</template><template #top v-else>b</template></Card>`,
	} {
		for _, ssr := range []bool{false, true} {
			got, err := compile(strings.Replace(template, "UNLESS", `v-unless="a || b"`, 1), options.WithSSR(ssr))
			want, _ := compile(strings.Replace(template, "UNLESS", `v-if="!(a || b)"`, 1), options.WithSSR(ssr))
			if err != nil || got != want {
				t.Errorf("%s, ssr %v: %v\n%s\nwant\n%s", template, ssr, err, got, want)
			}
		}
	}
}

func TestAMissingConditionIsReportedOnce(t *testing.T) {
	_, err := compile(`<Card><p v-unless/></Card>`, options.WithSSR(true))
	if want := "1:10: v-unless is missing its condition."; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
