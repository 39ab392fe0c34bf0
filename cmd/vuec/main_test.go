package main

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/vuec/vuec/ast"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"vuec": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"bytes": writeBytes, "position": findPosition},
	})
}

// writeBytes is "bytes FILE TEXT", where TEXT has Go's escapes.
func writeBytes(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o666))
}

// findPosition is "position FILE TEXT". It sets $AT to the place of the text, as a
// stack trace would give it.
func findPosition(ts *testscript.TestScript, _ bool, args []string) {
	code := ts.ReadFile(args[0])
	offset := strings.Index(code, args[1])
	if offset < 0 {
		ts.Fatalf("%s does not contain %q", args[0], args[1])
	}
	at := ast.NewLineIndex(code).Position(int32(offset))
	ts.Setenv("AT", fmt.Sprintf("%s:%d:%d", args[0], at.Line, at.Column))
}
