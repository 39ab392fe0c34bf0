// Package workspace installs what the comparisons need, the reference and
// the corpus, into a cache folder outside version control.
package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// ModuleDir returns the folder of the conformance module. The working
// directory must be inside it.
var ModuleDir = sync.OnceValues(func() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "internal", "workspace", "workspace.go")); err == nil {
			return dir, nil
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", errors.New("run this from inside the conformance folder")
		}
		dir = parent
	}
})

// Path returns a path inside the cache: $VUEC_CACHE, or else .cache in the
// conformance module. It installs nothing.
func Path(elem ...string) (string, error) {
	cache := os.Getenv("VUEC_CACHE")
	if cache == "" {
		module, err := ModuleDir()
		if err != nil {
			return "", err
		}
		cache = filepath.Join(module, ".cache")
	}
	return filepath.Abs(filepath.Join(cache, filepath.Join(elem...)))
}

// Reference installs the reference unless it is there, and returns the
// folder that holds its node_modules.
var Reference = sync.OnceValues(func() (string, error) { return Install(".") })

// Install installs the npm packages that are pinned in the given folder of
// the conformance module into the folder of the same name in the cache, and
// returns that folder.
func Install(folder string) (string, error) {
	module, err := ModuleDir()
	if err != nil {
		return "", err
	}
	dir, err := Path(folder)
	if err != nil {
		return "", err
	}
	manifest, err := os.ReadFile(filepath.Join(module, folder, "package.json"))
	if err != nil {
		return "", err
	}
	lock, err := os.ReadFile(filepath.Join(module, folder, "package-lock.json"))
	if err != nil {
		return "", err
	}
	return dir, Once(filepath.Join(dir, "node_modules.stamp"), lock, func() error {
		err := errors.Join(
			os.WriteFile(filepath.Join(dir, "package.json"), manifest, 0o644),
			os.WriteFile(filepath.Join(dir, "package-lock.json"), lock, 0o644))
		if err != nil {
			return err
		}
		_, err = Run(dir, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund")
		return err
	})
}

// Once calls build unless the stamp file says that it has succeeded for this
// version. Test binaries run side by side, so a file lock guards the work.
func Once(stamp string, version []byte, build func() error) error {
	if err := os.MkdirAll(filepath.Dir(stamp), 0o755); err != nil {
		return err
	}
	unlock, err := lockedfile.MutexAt(stamp + ".lock").Lock()
	if err != nil {
		return err
	}
	defer unlock()
	if done, err := os.ReadFile(stamp); err == nil && bytes.Equal(done, version) {
		return nil
	}
	if err := os.RemoveAll(stamp); err != nil {
		return err
	}
	if err := build(); err != nil {
		return err
	}
	return os.WriteFile(stamp, version, 0o644)
}

// Run runs a program in dir and returns its standard output. An error
// includes its standard error.
func Run(dir, name string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, stderr.Bytes())
	}
	return out, nil
}
