package main

import "bufio"

// An indenter lays out compact JSON as it is written. [encoding/json.Indent] would
// need all of it in memory, and a tree's JSON can be gigabytes.
type indenter struct {
	*bufio.Writer
	depth             int
	inString, escaped bool
	opened            bool // the last byte was "{" or "["
}

// Write ignores errors, since the buffer keeps the first for Flush to return.
func (w *indenter) Write(data []byte) (int, error) {
	for _, c := range data {
		if w.inString {
			w.inString, w.escaped = w.escaped || c != '"', !w.escaped && c == '\\'
			_ = w.WriteByte(c)
			continue
		}
		closes := c == '}' || c == ']'
		if closes {
			w.depth--
		}
		if closes != w.opened { // An empty list stays on its line.
			w.newLine()
		}
		_ = w.WriteByte(c)
		switch w.opened = c == '{' || c == '['; {
		case w.opened:
			w.depth++
		case c == '"':
			w.inString = true
		case c == ':':
			_ = w.WriteByte(' ')
		case c == ',':
			w.newLine()
		}
	}
	return len(data), nil
}

func (w *indenter) newLine() {
	_ = w.WriteByte('\n')
	for range w.depth {
		_, _ = w.WriteString("  ")
	}
}
