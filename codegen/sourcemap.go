package codegen

import "github.com/vuec/vuec/ast"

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
	offsets := e.Offsets(p.source)
	names := e.Resolved.Names
	for i, name := range names {
		p.mapping.Add(len(p.out)+int(name.Out.Start), int(offsets.InSource(int(name.In.Start))), name.In.Text(e.Content))
		next := int32(len(e.Content))
		if i+1 < len(names) {
			next = names[i+1].In.Start
		}
		// An operator can go with the name before it. Anything longer gets a place.
		if int(next-name.In.End) > len(" && ") {
			p.mapping.Add(len(p.out)+int(name.Out.End), int(offsets.InSource(int(name.In.End))), "")
		}
	}
}
