package script

import (
	"cmp"
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/edit"
)

const pure = "/*@__PURE__*/"

// writeSetup writes the module of a file with <script setup>. The component is
// written first, because it decides what the top of the module imports.
func (c *Compiler) writeSetup(out *edit.Text) {
	render := c.writeComponent(&c.body)
	for i, local := range c.helpers {
		if i == 0 {
			out.Add("import { ", local[1:], " as ", local)
		} else {
			out.Add(", ", local[1:], " as ", local)
		}
	}
	if len(c.helpers) > 0 {
		out.Add(" } from ", runtimeSpecifier(c.Runtime), "\n")
	}
	out.Add(render.Preamble, c.exported.importLine)

	plainIsLast := c.Plain.Start < c.Setup.Start
	c.writeHoisted(out, c.hoisted[:c.imports], c.Plain.Present || len(c.hoisted) > c.imports)
	if c.Plain.Present && !plainIsLast {
		c.writePlain(out)
		out.Add("\n")
	}
	c.writeHoisted(out, c.hoisted[c.imports:], c.Plain.Present && plainIsLast)
	if c.Plain.Present && plainIsLast {
		c.writePlain(out)
	}
	*out = append(*out, c.body...)
}

func runtimeSpecifier(module string) string {
	if module == "vue" {
		return "'vue'"
	}
	return jsvalue.Quote(module)
}

func (c *Compiler) writeHoisted(out *edit.Text, spans []ast.Span, followed bool) {
	src := c.setup.Source
	for _, span := range spans {
		c.setup.Changed(out, int(span.Start), int(span.End))
		if followed && int(span.End) == len(src) && !strings.HasSuffix(src, "\n") {
			out.Add("\n")
		}
	}
}

func (c *Compiler) writePlain(out *edit.Text) {
	c.plain.Changed(out, c.plain.start, len(c.plain.Source))
	if c.exported.alias != "" {
		out.Add("\nconst ", defaultVariable, " = ", c.exported.alias, "\n")
	}
}

func (c *Compiler) writeComponent(out *edit.Text) (render Render) {
	c.resolveProps()
	c.publishBindings(len(c.props.members))
	var cssVars string
	if !c.SSR {
		if cssVars = c.Host.CSSVars(c.bindings); cssVars != "" {
			c.helper("_useCssVars")
			c.helper("_unref")
		}
	}
	if c.props.rest != "" {
		c.helper("_createPropsRestProxy")
	}

	closing := c.writeOpening(out)
	if c.Name != "" && !c.exported.hasName {
		out.Add("\n  __name: ", singleQuoted(c.Name), ",")
	}
	ssrFlag := len(*out)
	out.Add("")
	c.writeProps(out)
	c.publishBindings(0)
	c.writeEmits(out)
	if IsTypeScript(c.Lang) {
		c.helper("_defineComponent")
	}
	if c.failed {
		return render
	}

	c.writeSignature(out)
	if cssVars != "" {
		out.Add("\n", cssVars, "\n")
	}
	c.writeStatements(out, cssVars != "")
	switch {
	case !c.Inline:
		out.Add("\nconst __returned__ = ")
		c.writeExposed(out)
		out.Add("\nObject.defineProperty(__returned__, '__isScriptSetup', { enumerable: false, value: true })\nreturn __returned__")
	case c.exported.hasRender && !c.Host.HasTemplate():
		out.Add("\nreturn ")
		c.writeExposed(out)
	default:
		out.Add("\nreturn ")
		if render = c.Host.InlineTemplate(c.bindings); render.Code == "" {
			out.Add("() => {}")
		} else if out.Append(render.Code, edit.Embedded, 0); c.SSR {
			(*out)[ssrFlag].Text = "\n  __ssrInlineRender: true,"
		}
		if slices.Contains(render.Helpers, ast.Unref) {
			c.helpers = slices.DeleteFunc(c.helpers, func(local string) bool { return local == "_unref" })
		}
	}
	out.Add("\n}\n\n", closing)
	return render
}

// writeOpening starts the component's object, merged with the plain block's
// options and those of defineOptions, and returns what ends it.
func (c *Compiler) writeOpening(out *edit.Text) (closing string) {
	if c.Variable != "" {
		out.Add("\nconst ", c.Variable, " = ")
	} else {
		out.Add("\nexport default ")
	}
	opening, before, after, own := pure+"_defineComponent({", "\n  ...", ",", ""
	if !IsTypeScript(c.Lang) {
		if !c.exported.found && c.options == nil {
			out.Add("{")
			return "}"
		}
		opening, before, after, own = pure+"Object.assign(", "", ", ", "{"
	}
	out.Add(opening)
	if c.exported.found {
		out.Add(before, defaultVariable, after)
	}
	if c.options != nil {
		out.Add(before)
		c.writeOperand(out, c.options)
		out.Add(after)
	}
	out.Add(own)
	return "})"
}

func (c *Compiler) writeSignature(out *edit.Text) {
	if c.setup.program.TopLevelAwait {
		out.Add("\n  async setup(__props")
	} else {
		out.Add("\n  setup(__props")
	}
	if c.props.typed != nil {
		out.Add(": any")
	}
	switch exposes := c.seen[defineExpose] || !c.Inline; {
	case exposes && c.emits.used:
		out.Add(", { expose: __expose, emit: __emit }")
	case exposes:
		out.Add(", { expose: __expose }")
	case c.emits.used:
		out.Add(", { emit: __emit }")
	}
	out.Add(") {\n")
	if !c.seen[defineExpose] && !c.Inline {
		out.Add("  __expose();\n")
	}
	switch {
	case c.setup.program.TopLevelAwait && IsTypeScript(c.Lang):
		out.Add("\nlet __temp: any, __restore: any\n")
	case c.setup.program.TopLevelAwait:
		out.Add("\nlet __temp, __restore\n")
	}
}

// writeStatements writes what stays of the setup block. If open is set, the code
// before it lacks a semicolon.
func (c *Compiler) writeStatements(out *edit.Text, open bool) {
	gaps := append(c.dropped, c.hoisted...)
	slices.SortFunc(gaps, func(a, b ast.Span) int { return cmp.Compare(a.Start, b.Start) })
	c.dropped = gaps
	src, at, adjacent := c.setup.Source, c.setup.start, false
	for _, statement := range c.setup.program.Body {
		start := statement.Pos()
		if len(gaps) > 0 && int(gaps[0].Start) == start {
			c.setup.Changed(out, at, start)
			at, gaps, adjacent = int(gaps[0].End), gaps[1:], false
			continue
		}
		// In a style without semicolons, the guard in ";[a, b] = c" belongs to
		// the statement before, and goes with it.
		if open && !adjacent && strings.IndexByte("([`+-/<", src[start]) >= 0 {
			c.setup.Changed(out, at, start)
			out.Add(";")
			at = start
		}
		open, adjacent = lacksSemicolon(statement, src), true
	}
	c.setup.Changed(out, at, len(src))
}

func lacksSemicolon(statement js.Stmt, src string) bool {
	switch statement.(type) {
	case *js.FunctionDeclaration, *js.ClassDeclaration, *js.BlockStatement, *js.TryStatement, *js.SwitchStatement:
		return false
	}
	return src[statement.End()-1] != ';'
}

// writeExposed writes the object through which a separate render function sees
// the top-level names: variables first, then the imports that it may need.
func (c *Compiler) writeExposed(out *edit.Text) {
	out.Add("{ ")
	separator := ""
	for i := range c.names.list {
		entry := &c.names.list[i]
		if entry.isImport {
			continue
		}
		name := entry.name
		if entry.kind == options.BindingSetupLet {
			value := "v"
			if name == value {
				value = "_v"
			}
			out.Add(separator, "get ", name, "() { return ", name, " }, set ", name, "(", value, ") { ", name, " = ", value, " }")
		} else {
			out.Add(separator, name)
		}
		separator = ", "
	}
	for i := range c.names.list {
		entry := &c.names.list[i]
		// In TypeScript an import may be a type, and must not be mentioned for nothing.
		if !entry.isImport || entry.isType || c.Inline || IsTypeScript(c.Lang) && !c.Host.TemplateUses(entry.name) {
			continue
		}
		if entry.source == "vue" || strings.HasSuffix(entry.source, ".vue") {
			out.Add(separator, entry.name)
		} else {
			out.Add(separator, "get ", entry.name, "() { return ", entry.name, " }")
		}
		separator = ", "
	}
	out.Add(" }")
}
