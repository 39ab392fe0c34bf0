package oracle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/vuec/vuec/conformance/internal/workspace"
)

// A Memo keeps answers on disk by the hash of their input, so that a second
// run needs no Node. It is safe for concurrent use, also between processes.
type Memo struct {
	mu      sync.Mutex
	path    string
	answers map[string][]byte
	unsaved []byte // lines of "hash answer"
}

// OpenMemo loads the answers kept for a topic. The topic names all that the
// answers depend on besides their input and the pinned packages: typically
// the script, the build and the options.
func OpenMemo(topic ...string) (*Memo, error) {
	module, err := workspace.ModuleDir()
	if err != nil {
		return nil, err
	}
	pinned, err := os.ReadFile(filepath.Join(module, "package-lock.json"))
	if err != nil {
		return nil, err
	}
	path, err := workspace.Path("answers", hash(append([]string{string(pinned)}, topic...)...))
	if err != nil {
		return nil, err
	}
	data, err := lockedfile.Read(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	m := &Memo{path: path, answers: map[string][]byte{}}
	for line := range bytes.Lines(data) {
		line, whole := bytes.CutSuffix(line, []byte("\n"))
		if key, answer, ok := bytes.Cut(line, []byte(" ")); ok && whole {
			m.answers[string(key)] = answer
		}
	}
	return m, nil
}

// Get returns the answer kept for input, or else calls ask and keeps its
// answer, which must be a single line such as that of [Oracle.Raw].
func (m *Memo) Get(input string, ask func() ([]byte, error)) ([]byte, error) {
	key := hash(input)
	m.mu.Lock()
	answer, ok := m.answers[key]
	m.mu.Unlock()
	if ok {
		return answer, nil
	}
	answer, err := ask()
	if err != nil {
		return nil, err
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.answers[key] = answer
	m.unsaved = append(append(append(append(m.unsaved, key...), ' '), answer...), '\n')
	return answer, nil
}

// Save writes the new answers to disk.
func (m *Memo) Save() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.unsaved) == 0 {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(m.path), 0o755); err != nil {
		return err
	}
	f, err := lockedfile.OpenFile(m.path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = f.Write(m.unsaved)
	m.unsaved = nil
	return errors.Join(err, f.Close())
}

func hash(parts ...string) string {
	h := sha256.New()
	for _, p := range parts {
		h.Write([]byte(p))
		h.Write([]byte{0})
	}
	return hex.EncodeToString(h.Sum(nil)[:12])
}
