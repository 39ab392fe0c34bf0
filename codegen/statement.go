package codegen

import "github.com/vuec/vuec/ast"

func (p *Printer) statement(n ast.Node) {
	switch n := n.(type) {
	case *ast.Block:
		for i, statement := range n.Body {
			if i > 0 {
				p.newline()
			}
			p.node(statement)
		}
	case *ast.IfStatement:
		p.ifStatement(n)
	case *ast.Return:
		p.write("return ")
		p.node(n.Value)
	case nil:
		panic("a node is missing")
	default:
		panic("a " + n.Kind().String() + " is not JavaScript")
	}
}

// ifStatement loops over an else-if chain, which adds no indentation and so
// would not be bounded by the limit on output.
func (p *Printer) ifStatement(n *ast.IfStatement) {
	for {
		p.write("if (")
		p.node(n.Test)
		p.write(") ")
		p.braces(n.Then)
		if n.Else == nil {
			return
		}
		p.write(" else ")
		next, ok := n.Else.(*ast.IfStatement)
		if !ok {
			p.braces(n.Else)
			return
		}
		n = next
	}
}

func (p *Printer) braces(body ast.Node) {
	p.write("{")
	p.indent()
	p.node(body)
	p.outdent()
	p.write("}")
}
