package codegen

import (
	"fmt"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
)

// An Observer follows a [Printer], for tools that link code to its nodes.
type Observer interface {
	// Instead is called before a node is printed. Unless it returns "", that text
	// is written in the node's place.
	Instead(n ast.Node) string
	// Printed says where a node went, after the nodes inside it. With the option
	// inline, hoisted values count from the start of the preamble.
	Printed(n ast.Node, at ast.Span)
}

// AppendNode appends the code of one node, which passes may not have finished.
func (p *Printer) AppendNode(dst []byte, n ast.Node, o *options.Options) (code []byte) {
	own := *p
	*p = Printer{Observer: p.Observer, out: dst, opts: o, problems: &diag.Collector{Max: 1}}
	defer func() {
		if cause := recover(); cause != nil {
			p.out = fmt.Appendf(p.out, "/* cannot be printed: %v */", cause)
		}
		code, *p = p.out, own
	}()
	p.node(n)
	return
}

// observed prints n for the observer. It reports false when p.node calls it back.
func (p *Printer) observed(n ast.Node) bool {
	if p.announced = !p.announced; !p.announced {
		return false
	}
	start := len(p.out)
	if text := p.Observer.Instead(n); text != "" {
		p.announced = false
		p.write(text)
	} else {
		p.node(n)
	}
	p.printed(n, start)
	return true
}

func (p *Printer) printed(n ast.Node, start int) {
	if p.Observer != nil {
		p.Observer.Printed(n, ast.Span{Start: int32(start), End: int32(len(p.out))})
	}
}
