// I18nkeys lists the translation keys of a template, with no compiling: it uses
// only the packages parse and js.
//
//	go run ./examples/i18nkeys
package main

import (
	"fmt"
	"log"
)

const page = `<h1 :title="$t('cart.hint')">{{ $t('cart.title') }}</h1>
<p v-if="!items.length">{{ $t("cart.empty", { name }) }}</p>`

func main() {
	messages, err := extract(page)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range messages {
		fmt.Printf("%d:%d\t%s\n", m.Line, m.Column, m.Key)
	}
}
