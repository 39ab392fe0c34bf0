package codegen

import (
	"slices"
	"strconv"

	"github.com/vuec/vuec/internal/jsvalue"
)

func (p *Printer) write(s string) { p.out = append(p.out, s...) }

func (p *Printer) writeAll(parts ...string) {
	for _, s := range parts {
		p.write(s)
	}
}

func (p *Printer) writeIf(condition bool, s string) {
	if condition {
		p.write(s)
	}
}

func (p *Printer) quote(s string) { p.out = jsvalue.AppendQuoted(p.out, s) }

func (p *Printer) number(n int) { p.out = strconv.AppendInt(p.out, int64(n), 10) }

func (p *Printer) newline() {
	const margin = "\n                                                                "
	width := 2 * p.level
	if width < len(margin) {
		p.write(margin[:1+width])
	} else {
		for p.write("\n"); width > 0; width -= len(margin) - 1 {
			p.write(margin[1:min(1+width, len(margin))])
		}
	}
	// Deep nesting means long margins, so this also bounds the recursion.
	p.checkSize()
	// Append adds only a quarter to a large slice, and leaves much garbage.
	const slack = 256
	if cap(p.out)-len(p.out) < slack {
		p.out = slices.Grow(p.out, min(len(p.out), p.opts.Limits.Output-len(p.out))+slack)
	}
}

func (p *Printer) checkSize() {
	if len(p.out) > p.opts.Limits.Output {
		panic(tooLarge{})
	}
}

func (p *Printer) indent() {
	p.level++
	p.newline()
}

func (p *Printer) outdent() {
	p.level--
	p.newline()
}
