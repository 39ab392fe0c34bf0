// Command setup installs the reference and the test app's packages, and fetches the
// corpus. The other commands and the tests do the same on first use.
package main

import (
	"fmt"
	"log"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/workspace"
)

func main() {
	log.SetFlags(0)
	dir, err := workspace.Reference()
	if err != nil {
		log.Fatal(err)
	}
	if _, err := workspace.Install("app"); err != nil {
		log.Fatal(err)
	}
	files, err := corpus.Load()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s holds the reference and %d .vue files\n", dir, len(files))
}
