// Package oracle asks a long-lived Node process for the reference's answers.
//
// A script is CommonJS source that exports one function, which may be async:
//
//	const { compile } = require('@vue/compiler-dom')
//	module.exports = request => compile(request.source).code
package oracle

import (
	"bufio"
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/vuec/vuec/conformance/internal/workspace"
)

//go:embed host.cjs
var host string

// A Build is one of Vue's builds, named by the NODE_ENV that selects it.
type Build string

// The builds of the reference.
const (
	Development Build = "development"
	Production  Build = "production"
)

// Builds lists both builds.
var Builds = []Build{Development, Production}

// An Exception is what a script threw. The oracle stays usable after it.
type Exception struct {
	Message string `json:"message"`
	Stack   string `json:"stack"`
}

func (e *Exception) Error() string { return "the reference threw: " + e.Message }

// An Oracle is a running script. It is safe for concurrent use, and answers
// one request at a time.
type Oracle struct {
	mu  sync.Mutex
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

// Start runs a script that can require the reference's packages.
func Start(script string, build Build) (*Oracle, error) {
	dir, err := workspace.Reference()
	if err != nil {
		return nil, err
	}
	return StartIn(dir, script, build)
}

// StartIn runs a script that can require the packages installed in dir, with
// further flags for Node.
func StartIn(dir, script string, build Build, nodeFlags ...string) (*Oracle, error) {
	// Node resolves packages from the script's own folder upwards.
	sum := sha256.Sum256([]byte(script))
	path := filepath.Join(dir, "scripts", hex.EncodeToString(sum[:8])+".cjs")
	err := workspace.Once(path+".stamp", sum[:], func() error { return os.WriteFile(path, []byte(script), 0o644) })
	if err != nil {
		return nil, err
	}
	cmd := exec.Command("node", append(nodeFlags[:len(nodeFlags):len(nodeFlags)], "-e", host, path)...)
	cmd.Dir, cmd.Stderr = dir, os.Stderr
	cmd.Env = append(os.Environ(), "NODE_ENV="+string(build), "TZ=UTC")
	in, err := cmd.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &Oracle{cmd: cmd, in: in, out: bufio.NewReaderSize(out, 1<<16)}, nil
}

// ForTest starts a script that runs until the test ends.
func ForTest(t testing.TB, script string, build Build) *Oracle {
	t.Helper()
	o, err := Start(script, build)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := o.Close(); err != nil {
			t.Error(err)
		}
	})
	return o
}

// Call passes request to the script as JSON and decodes its answer into
// response. If the script throws, the error is an [*Exception].
func (o *Oracle) Call(request, response any) error {
	answer, err := o.Raw(request)
	if err != nil {
		return err
	}
	return json.Unmarshal(answer, response)
}

// Raw is like [Oracle.Call], but returns the answer's JSON.
func (o *Oracle) Raw(request any) ([]byte, error) {
	line, err := o.exchange(request)
	if err != nil {
		return nil, fmt.Errorf("asking Node: %w", err)
	}
	if line[0] == '=' {
		return line[1 : len(line)-1], nil
	}
	thrown := new(Exception)
	if err := json.Unmarshal(line[1:], thrown); err != nil {
		return nil, fmt.Errorf("the script wrote %q to standard output: %w", line, err)
	}
	return nil, thrown
}

func (o *Oracle) exchange(request any) ([]byte, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err := json.NewEncoder(o.in).Encode(request); err != nil {
		return nil, err
	}
	return o.out.ReadBytes('\n')
}

// Close ends the script and waits for it.
func (o *Oracle) Close() error {
	if err := o.in.Close(); err != nil {
		return err
	}
	return o.cmd.Wait()
}
