package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestCompiledIsCurrent runs the directive of main.go with another output folder.
func TestCompiledIsCurrent(t *testing.T) {
	source, err := os.ReadFile("main.go")
	if err != nil {
		t.Fatal(err)
	}
	_, directive, _ := strings.Cut(string(source), "\n//go:generate ")
	directive, _, _ = strings.Cut(directive, "\n")
	words, fresh := strings.Fields(directive), t.TempDir()
	if output, err := exec.Command(words[0], append(words[1:], "-o", fresh)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	want, err := os.ReadFile(filepath.Join(fresh, "greeting.js"))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(compiled, "compiled/greeting.js"); err != nil || string(got) != string(want) {
		t.Errorf("run go generate: got %s, want %s (%v)", got, want, err)
	}
}
