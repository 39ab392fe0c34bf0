package codegen

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

const pureMark = "/*@__PURE__*/"

func (p *Printer) node(n ast.Node) {
	if p.Observer != nil && p.observed(n) {
		return
	}
	switch n := n.(type) {
	case *ast.Raw:
		p.mark(n.Span)
		p.write(n.Code)
	case ast.Helper:
		p.write(n.Variable())
	case *ast.Text:
		p.mark(n.Span)
		p.quote(n.Content)
	case *ast.Expression:
		p.expression(n)
	case *ast.Compound:
		for _, part := range n.Parts {
			p.node(part)
		}
	case *ast.Interpolation:
		p.open(ast.ToDisplayString, n.Span)
		p.node(n.Exp)
		p.write(")")
	case *ast.Comment:
		p.open(ast.CreateCommentVNode, n.Span)
		p.quote(n.Content)
		p.write(")")
	case *ast.Element, *ast.If, *ast.For, *ast.TextCall:
		p.transformed(n)
	case *ast.VNodeCall:
		p.vnodeCall(n)
	case *ast.Cache:
		p.cache(n)
	case *ast.Call:
		p.open(n.Callee, n.Span)
		p.list(n.Args)
		p.write(")")
	case *ast.Object:
		p.object(n)
	case *ast.Array:
		p.array(n.Elements)
	case *ast.Function:
		p.function(n)
	case *ast.Conditional:
		p.conditional(n)
	case *ast.TemplateLiteral:
		p.templateLiteral(n)
	case *ast.Assignment:
		p.node(n.Left)
		p.write(" = ")
		p.node(n.Right)
	case *ast.Sequence:
		p.write("(")
		p.list(n.Expressions)
		p.write(")")
	default:
		p.statement(n)
	}
}

// transformed prints a template node by the code that passes gave it.
func (p *Printer) transformed(n ast.Node) {
	if code := *ast.CodegenOf(n); code != nil {
		p.node(code)
		return
	}
	p.write("null")
	if len(p.problems.Errors()) > 0 {
		return
	}
	if el, ok := n.(*ast.Element); ok && el.Directive("slot") != nil {
		p.problems.ErrorMessage(diag.VSlotMisplaced, el.Span, "<template v-slot> must be a direct child of a component.")
		return
	}
	p.problems.ErrorMessage(diag.Other, n.Loc(), "No pass has generated code for this "+n.Kind().String()+".")
}

// open starts a call.
func (p *Printer) open(callee ast.Node, span ast.Span) {
	p.writeIf(p.pure, pureMark)
	p.mark(span)
	p.node(callee)
	p.write("(")
}

func (p *Printer) list(nodes []ast.Node) {
	for i, n := range nodes {
		p.writeIf(i > 0, ", ")
		p.node(n)
	}
}

func (p *Printer) orNull(n ast.Node) {
	if n == nil {
		p.write("null")
	} else {
		p.node(n)
	}
}

func (p *Printer) vnodeCall(n *ast.VNodeCall) {
	if n.Directives != nil {
		p.write("_withDirectives(")
	}
	if n.IsBlock {
		p.write("(_openBlock(")
		p.writeIf(n.DisableTracking, "true")
		p.write("), ")
	}
	p.open(n.Creator(p.opts.InSSR), n.Span)
	p.node(n.Tag)

	// Arguments that are missing at the end are left out.
	hasFlag := n.DynamicProps != nil || n.PatchFlag != 0
	hasChildren := hasFlag || n.Children != nil
	if hasChildren || n.Props != nil {
		p.write(", ")
		p.orNull(n.Props)
	}
	if hasChildren {
		p.write(", ")
		p.orNull(n.Children)
	}
	if hasFlag {
		p.write(", ")
		p.patchFlag(n.PatchFlag)
	}
	if n.DynamicProps != nil {
		p.write(", ")
		p.node(n.DynamicProps)
	}
	p.write(")")
	p.writeIf(n.IsBlock, ")")
	if n.Directives != nil {
		p.write(", ")
		p.array(n.Directives.Elements)
		p.write(")")
	}
}

func (p *Printer) patchFlag(flag ast.PatchFlag) {
	if flag == 0 {
		p.write("null")
		return
	}
	p.number(int(flag))
	if !p.opts.IsProd {
		p.write(" /* ")
		p.out = flag.AppendNames(p.out)
		p.write(" */")
	}
}

func (p *Printer) cache(n *ast.Cache) {
	slot := func() {
		p.write("_cache[")
		p.number(n.Index)
		p.write("]")
	}
	p.writeIf(n.Spread, "[...(")
	slot()
	p.write(" || (")
	if n.Once {
		p.indent()
		p.write("_setBlockTracking(-1, true),")
		p.newline()
		p.write("(")
	}
	slot()
	p.write(" = ")
	p.node(n.Value)
	if n.Once {
		p.write(").cacheIndex = ")
		p.number(n.Index)
		p.write(",")
		p.newline()
		p.write("_setBlockTracking(1),")
		p.newline()
		slot()
		p.outdent()
	}
	p.write(")")
	p.writeIf(n.Spread, ")]")
}
