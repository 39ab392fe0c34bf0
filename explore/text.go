package explore

import (
	"bufio"
	"io"
	"strings"
	"unicode"
)

// WriteText writes the report for a terminal: the steps one below another, and
// then what is known of each node. Of the passes, it shows those of the side that
// the option ssr picks. Control characters are replaced.
func (r *Report) WriteText(w io.Writer) error {
	out := bufio.NewWriter(w)
	section := func(title, text string) {
		_, _ = out.WriteString(printable("== " + title + " ==\n" + strings.Trim(text, "\n") + "\n\n")) // Flush returns the error.
	}
	for _, c := range r.view.Columns {
		switch {
		case c.Kind != "pass":
			section(c.Title, c.Text)
		case (c.Side == "ssr") != r.view.isSSR():
		case c.Plugin:
			section("Plugin "+c.Title, c.Text)
		default:
			section("Pass "+c.Title, c.Text)
		}
	}
	if r.view.Traced {
		section("Nodes", factsText(r.view.Pieces))
	}
	return out.Flush()
}

func (v *view) isSSR() bool { return v.Options["ssr"] == true }

func factsText(pieces []piece) string {
	const labelWidth = len("Resolves to  ")
	var b strings.Builder
	for _, each := range pieces {
		// An element's verdict covers its plain text and attributes.
		if len(each.Facts) == 0 || each.Kind == "Attribute" || each.Kind == "Text" {
			continue
		}
		b.WriteString(each.Place + " " + each.Kind + " " + each.Label + "\n")
		for _, f := range each.Facts {
			label := f.Label
			for _, line := range f.Lines {
				b.WriteString("    " + label + strings.Repeat(" ", labelWidth-len(label)) + line.String() + "\n")
				label = ""
			}
		}
	}
	return b.String()
}

func (l factLine) String() string {
	text := l.Text
	if l.Code != "" {
		text = "`" + l.Code + "` " + text
	}
	if l.Found {
		text += "  <- found here"
	}
	return text
}

// printable keeps a template from sending commands to a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
