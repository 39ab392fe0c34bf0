package codegen

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/options"
)

func (p *Printer) preamble(program *ast.Program) {
	var buffer [ast.HelperCount]ast.Helper
	client, server := splitHelpers(program.Helpers, buffer[:0])
	isModule := p.opts.Mode == options.Module
	if isModule {
		p.moduleImports(program, client, server)
	} else {
		p.functionImports(program, client, server)
	}
	if len(program.Hoists) > 0 {
		p.newline()
	}
	p.pure = true
	for i, value := range program.Hoists {
		p.write("const _hoisted_")
		p.number(i + 1)
		p.write(" = ")
		p.node(value)
		p.newline()
	}
	p.pure = false
	p.newline()
	p.writeIf(!isModule, "return ")
	p.writeIf(isModule && !p.opts.Inline, "export ")
}

// splitHelpers parts the helpers by their module, in the memory of buffer.
func splitHelpers(all, buffer []ast.Helper) (client, server []ast.Helper) {
	client = buffer
	for _, h := range all {
		if !h.IsSSR() {
			client = append(client, h)
		}
	}
	server = client[len(client):]
	for _, h := range all {
		if h.IsSSR() {
			server = append(server, h)
		}
	}
	return client, server
}

// aliases writes "{ a<between>_a, b<between>_b }".
func (p *Printer) aliases(helpers []ast.Helper, between string) {
	p.write("{ ")
	for i, h := range helpers {
		p.writeIf(i > 0, ", ")
		if p.write(h.String()); between != "" {
			p.write(between)
			p.write(h.Variable())
		}
	}
	p.write(" }")
}

func (p *Printer) importLine(helpers []ast.Helper, between, module string) {
	p.write("import ")
	p.aliases(helpers, between)
	p.write(" from ")
	p.quote(module)
	p.write("\n")
}

func (p *Printer) constLine(helpers []ast.Helper, from string) {
	p.write("const ")
	p.aliases(helpers, ": ")
	p.writeAll(" = ", from, "\n")
}

func (p *Printer) moduleImports(program *ast.Program, client, server []ast.Helper) {
	switch {
	case len(client) == 0:
	case p.opts.OptimizeImports:
		p.importLine(client, "", p.opts.RuntimeModuleName)
		p.write("\n// Binding optimization for webpack code-split\nconst ")
		for i, h := range client {
			p.writeIf(i > 0, ", ")
			p.writeAll(h.Variable(), " = ", h.String())
		}
		p.write("\n")
	default:
		p.importLine(client, " as ", p.opts.RuntimeModuleName)
	}
	if len(server) > 0 {
		p.importLine(server, " as ", p.opts.SSRRuntimeModuleName)
	}
	for _, imported := range program.Imports {
		if imported.Name == "" {
			p.writeAll("import ", imported.Local, " from ")
		} else {
			p.writeAll("import { ", imported.Name, " as ", imported.Local, " } from ")
		}
		switch path := imported.Path; {
		case path == "":
			p.quote(p.opts.RuntimeModuleName)
		case strings.ContainsAny(path, "'\\\r\n"):
			p.quote(path)
		default:
			p.writeAll("'", path, "'")
		}
		p.newline()
	}
	p.writeIf(len(program.Imports) > 0, "\n")
}

func (p *Printer) functionImports(program *ast.Program, client, server []ast.Helper) {
	vue := p.opts.RuntimeGlobalName
	if p.opts.SSR {
		vue = "require(" + jsvalue.Quote(p.opts.RuntimeModuleName) + ")"
	}
	switch {
	case len(client) == 0:
	case p.opts.PrefixIdentifiers:
		p.constLine(client, vue)
	default:
		// The rest is declared inside "with", where reading it is cheaper.
		p.writeAll("const _Vue = ", vue, "\n")
		if len(program.Hoists) > 0 {
			creators := []ast.Helper{ast.CreateVNode, ast.CreateElementVNode, ast.CreateCommentVNode, ast.CreateTextVNode, ast.CreateStaticVNode}
			p.constLine(slices.DeleteFunc(creators, func(h ast.Helper) bool { return !slices.Contains(client, h) }), "_Vue")
		}
	}
	if len(server) > 0 {
		p.constLine(server, "require("+jsvalue.Quote(p.opts.SSRRuntimeModuleName)+")")
	}
	for _, imported := range program.Imports {
		if imported.Path == "" {
			p.writeAll("const { ", imported.Name, ": ", imported.Local, " } = ", vue, "\n")
		}
	}
}

func (p *Printer) renderFunction(program *ast.Program) {
	p.signature()
	p.indent()
	usesWith := !p.opts.PrefixIdentifiers
	if usesWith {
		p.write("with (_ctx) {")
		p.indent()
		if len(program.Helpers) > 0 {
			p.constLine(program.Helpers, "_Vue")
			p.newline()
		}
	}
	p.declarations(program)
	p.writeIf(!p.opts.SSR, "return ")
	p.orNull(program.Body)
	if usesWith {
		p.outdent()
		p.write("}")
	}
	p.outdent()
	p.write("}")
}

func (p *Printer) signature() {
	o := p.opts
	name, params := "function render", append(make([]string, 0, 8), "_ctx", "_cache")
	if o.SSR {
		name, params = "function ssrRender", append(params[:1], "_push", "_parent", "_attrs")
	}
	if o.BindingMetadata != nil && !o.Inline {
		params = append(params, "$props", "$setup", "$data", "$options")
	}
	p.writeIf(!o.Inline, name)
	p.write("(")
	for i, param := range params {
		p.writeIf(i > 0, ",")
		p.writeIf(i > 0 && !o.IsTS, " ")
		p.write(param)
		p.writeIf(o.IsTS, ": any")
	}
	p.write(") ")
	p.writeIf(o.Inline, "=> ")
	p.write("{")
}

// declarations writes the variables at the top of the render function.
func (p *Printer) declarations(program *ast.Program) {
	lines := 0
	startLine := func() {
		if lines++; lines > 1 {
			p.newline()
		}
	}
	for _, name := range program.Components {
		startLine()
		p.asset("component", ast.ResolveComponent, name)
	}
	for _, name := range program.Directives {
		startLine()
		p.asset("directive", ast.ResolveDirective, name)
	}
	for i := range program.Temps {
		if i == 0 {
			startLine()
			p.write("let _temp")
		} else {
			p.write(", _temp")
		}
		p.number(i)
	}
	if lines > 0 {
		p.write("\n")
		p.newline()
	}
}

func (p *Printer) asset(kind string, resolver ast.Helper, name string) {
	name, self := strings.CutSuffix(name, "__self")
	p.write("const ")
	p.out = names.AppendAssetVariable(p.out, kind, name)
	p.writeAll(" = ", resolver.Variable(), "(")
	p.quote(name)
	p.writeIf(self, ", true")
	p.write(")")
	p.writeIf(p.opts.IsTS, "!")
}
