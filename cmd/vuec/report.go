package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// A reporter prints errors and warnings. It is safe for concurrent use.
type reporter struct {
	out   io.Writer
	color bool
	json  bool
	root  string // if set, the folder from which problems name their files

	mu      sync.Mutex
	pending []jsonProblem
}

type jsonProblem struct {
	Severity string        `json:"severity"`
	Code     diag.Code     `json:"code"`
	Message  string        `json:"message"`
	Filename string        `json:"filename,omitempty"`
	Loc      *ast.Location `json:"loc,omitempty"`
}

// ANSI styles.
const (
	bold   = "1"
	red    = "1;31"
	yellow = "1;33"
)

func (r *reporter) error(err error)     { r.print(diag.From(err), "error", red) }
func (r *reporter) warn(list diag.List) { r.print(list, "warning", yellow) }

func (r *reporter) print(list diag.List, severity, style string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, e := range list {
		if r.root != "" && e.Filename != "" && !filepath.IsAbs(e.Filename) {
			moved := *e
			moved.Filename = shortPath(filepath.Join(r.root, e.Filename))
			e = &moved
		}
		if r.json {
			problem := jsonProblem{Severity: severity, Code: e.Code, Message: e.Message, Filename: e.Filename}
			if e.Source != nil {
				problem.Loc = new(e.Source.Location(e.Span))
			}
			r.pending = append(r.pending, problem)
			continue
		}
		text := r.paint(bold, cmp.Or(e.Place(), "vuec")+":") + " " + r.paint(style, severity+":") + " " + e.Message + "\n"
		if frame := e.Frame(); frame != "" {
			text += frame + "\n"
		}
		_, _ = io.WriteString(r.out, text) // There is nowhere else to report to.
	}
}

// flush ends a run, or one round of a command that keeps running. With --json, it
// writes the problems since the last flush as one line.
func (r *reporter) flush() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.json {
		encoder := json.NewEncoder(r.out)
		encoder.SetEscapeHTML(false)
		_ = encoder.Encode(append([]jsonProblem{}, r.pending...))
		r.pending = nil
	}
}

// progress replaces the status line, if a person is watching. An empty format
// clears it.
func (r *reporter) progress(format string, args ...any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.color && !r.json {
		_, _ = fmt.Fprintf(r.out, "\r\x1b[K"+format, args...)
	}
}

func (r *reporter) paint(style, text string) string {
	if !r.color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

func wantsColor(f *os.File) bool {
	return isTerminal(f) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

func isTerminal(f *os.File) bool {
	info, err := f.Stat()
	if err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return false
	}
	null, err := os.Stat(os.DevNull)
	return err != nil || !os.SameFile(info, null)
}
