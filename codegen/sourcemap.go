package codegen

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/entity"
)

// mark maps what is written next to the start of a span.
func (p *Printer) mark(span ast.Span) {
	if p.mapping != nil && span.End > 0 {
		p.mapping.Add(len(p.out), int(span.Start), "")
	}
}

func (p *Printer) expression(e *ast.Expression) {
	p.mark(e.Span)
	if e.Static {
		p.quote(e.Content)
		return
	}
	if p.mapping != nil && e.Resolved != nil && e.End > 0 {
		p.markNames(e)
	}
	p.write(e.Code())
}

// markNames maps each identifier of an expression that is about to be written.
func (p *Printer) markNames(e *ast.Expression) {
	in := aligner{written: e.Text(p.source), content: e.Content}
	for _, name := range e.Resolved.Names {
		p.mapping.Add(len(p.out)+int(name.Out.Start), int(e.Start)+in.advance(int(name.In.Start)), name.In.Text(e.Content))
		p.mapping.Add(len(p.out)+int(name.Out.End), int(e.Start)+in.advance(int(name.In.End)), "")
	}
}

// An aligner finds offsets of an expression's content in the text as written,
// where "&amp;" is longer than the "&" that it stands for.
type aligner struct {
	written, content string
	inWritten, done  int
}

// advance takes offsets in rising order. Where a pass has rewritten the content,
// it stays at the last place at which both agree.
func (a *aligner) advance(offset int) int {
	const longestReference = len("&CounterClockwiseContourIntegral;")
	for a.done < min(offset, len(a.content)) && a.inWritten < len(a.written) {
		rest := a.written[a.inWritten:]
		raw, decoded := rest[:1], rest[:1]
		if raw == "&" {
			if end := strings.IndexByte(rest[:min(len(rest), longestReference)], ';'); end > 0 && !strings.Contains(rest[1:end], "&") {
				if text := entity.Decode(rest[:end+1], true); text != rest[:end+1] {
					raw, decoded = rest[:end+1], text
				}
			}
		}
		if !strings.HasPrefix(a.content[a.done:], decoded) {
			break
		}
		a.inWritten, a.done = a.inWritten+len(raw), a.done+len(decoded)
	}
	return a.inWritten
}
