package browser

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/vuec/vuec/conformance/internal/workspace"
)

var loopbackURL = regexp.MustCompile(`http://127\.0\.0\.1:\d+\S*`)

// Serve builds a package of the library, such as "examples/precompile", and runs
// it until the test ends. It returns the first loopback URL that it prints.
func Serve(t testing.TB, pkg string, args ...string) string {
	t.Helper()
	module, err := workspace.ModuleDir()
	if err != nil {
		t.Fatal(err)
	}
	binary := filepath.Join(t.TempDir(), filepath.Base(pkg))
	if _, err := workspace.Run(filepath.Dir(module), "go", "build", "-o", binary, "./"+pkg); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Stderr = os.Stderr
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the context has killed it
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if url := loopbackURL.FindString(lines.Text()); url != "" {
			return url
		}
	}
	t.Fatalf("%s ended without printing its address", pkg)
	return ""
}
