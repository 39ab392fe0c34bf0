// Command record writes the reference's output into the cases in
// transform/*/testdata, which the library's own tests compare with.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/vuec/vuec/conformance/template"
)

func main() {
	log.SetFlags(0)
	files, err := template.Record()
	if err != nil {
		log.Fatal(err)
	}
	for path, data := range files {
		if err := os.WriteFile(path, data, 0o644); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Printf("recorded %d files\n", len(files))
}
