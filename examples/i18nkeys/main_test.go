package main

import (
	"strings"
	"testing"
)

func Example() {
	main()
	// Output:
	// 1:16	cart.hint
	// 1:36	cart.title
	// 2:31	cart.empty
}

func TestKeysInEveryKindOfExpression(t *testing.T) {
	const template = `<p v-for="x in [$t('a')]" @click="f(); g($t('b'))" :c="x &amp;&amp; $t('c')" d="$t('no')">{{ $t(x) + t('no') }}</p>`
	messages, err := extract(template)
	if err != nil || len(messages) != 3 {
		t.Fatalf("got %v, %v", messages, err)
	}
	for _, m := range messages {
		if want := strings.Index(template, "'"+m.Key+"'"); m.Offset != want {
			t.Errorf("%s is at %d, want %d", m.Key, m.Offset, want)
		}
	}
}
