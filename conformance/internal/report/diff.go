package report

import (
	"fmt"
	"strings"
)

const (
	contextLines = 2   // equal lines shown before a difference
	changedLines = 6   // differing lines shown of each side
	lineWidth    = 200 // bytes shown of a line
)

// Diff shows where two texts start to differ: the reference's lines marked
// "-" and ours marked "+". It returns "" for equal texts.
func Diff(want, got string) string {
	if want == got {
		return ""
	}
	w, g := strings.Split(want, "\n"), strings.Split(got, "\n")
	first := 0
	for first < min(len(w), len(g)) && w[first] == g[first] {
		first++
	}
	for min(len(w), len(g)) > first && w[len(w)-1] == g[len(g)-1] {
		w, g = w[:len(w)-1], g[:len(g)-1]
	}
	column := 0
	if first < min(len(w), len(g)) {
		for column < min(len(w[first]), len(g[first])) && w[first][column] == g[first][column] {
			column++
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "@@ line %d (- reference, + vuec)\n", first+1)
	writeLines(&b, "  ", w[max(0, first-contextLines):first], 0)
	writeLines(&b, "- ", w[first:], column)
	writeLines(&b, "+ ", g[first:], column)
	return b.String()
}

// writeLines clips long lines, the first so that the given column shows.
func writeLines(b *strings.Builder, mark string, lines []string, column int) {
	for i, line := range lines {
		if i == changedLines {
			fmt.Fprintf(b, "%s… %d more lines\n", mark, len(lines)-i)
			return
		}
		if i == 0 && column > lineWidth*3/4 {
			line = "…" + line[column-lineWidth/2:]
		}
		if len(line) > lineWidth {
			line = line[:lineWidth] + "…"
		}
		fmt.Fprintln(b, mark+strings.ReplaceAll(strings.ToValidUTF8(line, ""), "\r", "␍"))
	}
}
