// Command generate shows templates that "go generate" compiles and the program
// embeds. The program itself does not link the compiler.
//
// In a module of your own, list the command as a tool in go.mod and write
// "go tool vuec" in the directive.
package main

import (
	"embed"
	"fmt"
	"io/fs"
	"log"
)

//go:generate go run github.com/vuec/vuec/cmd/vuec compile templates -o compiled --prod --hoist-static

//go:embed compiled
var compiled embed.FS

func main() {
	code, err := fs.ReadFile(compiled, "compiled/greeting.js")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", code)
}
