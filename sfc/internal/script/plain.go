package script

import (
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/edit"
)

const defaultVariable = "__default__"

// defaultExport describes the default export of the plain block.
type defaultExport struct {
	found              bool
	hasName, hasRender bool
	isClass            bool
	// What it takes to put it into a variable, besides the edits.
	importLine string
	alias      string
}

// compilePlain handles a file without <script setup>.
func (c *Compiler) compilePlain(out *edit.Text) {
	c.bindings.NotScriptSetup = c.bindOptions()
	c.publishBindings(0)
	cssVars := c.Host.CSSVars(c.bindings)
	if cssVars == "" && c.Variable == "" {
		c.plain.Original(out, c.plain.start, len(c.plain.Source))
		return
	}
	variable := c.Variable
	if variable == "" {
		variable = defaultVariable
	}
	c.captureDefault(variable, "__VUE_DEFAULT__")
	out.Add(c.exported.importLine)
	c.plain.Changed(out, c.plain.start, len(c.plain.Source))
	if !c.exported.found {
		c.exported.alias = "{}"
	}
	if c.exported.alias != "" {
		out.Add("\nconst ", variable, " = ", c.exported.alias)
	}
	if cssVars != "" && !c.SSR {
		InjectCSSVars(out, variable, cssVars, c.Runtime)
	}
	if c.Variable == "" {
		out.Add("\nexport default ", variable)
	}
}

// InjectCSSVars wraps the setup() of the component in variable, so that it first
// makes the call of useCssVars.
func InjectCSSVars(out *edit.Text, variable, call, runtime string) {
	out.Add("\nimport { useCssVars as _useCssVars } from ", runtimeSpecifier(runtime),
		"\nconst __injectCSSVars__ = () => {\n", call, "}\nconst __setup__ = ", variable, ".setup\n", variable,
		".setup = __setup__\n  ? (props, ctx) => { __injectCSSVars__();return __setup__(props, ctx) }\n  : __injectCSSVars__\n")
}

// captureDefault turns the plain block's default export into a variable. One
// that is passed on from another module is imported under the name reexport.
func (c *Compiler) captureDefault(variable, reexport string) {
	for _, statement := range c.plain.program.Body {
		switch statement := statement.(type) {
		case *js.ExportDefaultDeclaration:
			c.captureDeclaration(statement, variable)
		case *js.ExportNamedDeclaration:
			for _, specifier := range statement.Specifiers {
				if s, ok := specifier.(*js.ExportSpecifier); ok && js.NameOf(s.Exported) == "default" {
					c.captureSpecifier(statement, s, variable, reexport)
				}
			}
		}
	}
}

func (c *Compiler) captureDeclaration(export *js.ExportDefaultDeclaration, variable string) {
	b := &c.plain
	c.exported.found = true
	keyword := export.Pos()
	class, isClass := export.Declaration.(*js.ClassDeclaration)
	if isClass {
		c.exported.isClass = true
		for _, decorator := range class.Decorators {
			if decorator.Pos() == keyword {
				keyword = skipTrivia(b.Source, decorator.End())
			}
		}
	}
	afterDefault := skipTrivia(b.Source, keyword+len("export")) + len("default")
	value := min(skipTrivia(b.Source, afterDefault), export.End())
	if isClass && class.ID != nil && !c.Setup.Present {
		// The class stays a declaration, since other statements may name it.
		b.Replace(keyword, value, " ")
		c.exported.alias = class.ID.Name
		return
	}
	// Decorators before "export" become those of a class expression.
	b.Replace(export.Pos(), value, "const "+variable+" = "+b.Source[export.Pos():keyword])

	component := export.Declaration
	if call, ok := component.(*js.CallExpression); ok {
		component = argument(call, 0)
	}
	if object, ok := component.(*js.ObjectExpression); ok {
		for _, member := range object.Properties {
			name := optionName(member)
			c.exported.hasName = c.exported.hasName || name == "name" && is[*js.ObjectProperty](member)
			c.exported.hasRender = c.exported.hasRender || name == "render"
		}
	}
}

func (c *Compiler) captureSpecifier(export *js.ExportNamedDeclaration, s *js.ExportSpecifier, variable, reexport string) {
	b := &c.plain
	c.exported.found = true
	if c.Setup.Present && len(export.Specifiers) == 1 {
		b.Remove(export.Pos(), export.End())
	} else {
		b.Remove(s.Pos(), withComma(b.Source, s.End()))
	}
	if export.Source == nil {
		c.exported.alias = b.text(s.Local)
		return
	}
	c.exported.importLine = "import { " + b.text(s.Local) + " as " + reexport + " } from " + singleQuoted(export.Source.Value) + "\n"
	if reexport != variable {
		c.exported.alias = reexport
	}
}

// bindOptions records the names that the Options API exposes to the template.
// It reports whether the plain block exports an object literal to read them from.
func (c *Compiler) bindOptions() bool {
	for _, statement := range c.plain.program.Body {
		if export, ok := statement.(*js.ExportDefaultDeclaration); ok {
			if object, ok := export.Declaration.(*js.ObjectExpression); ok {
				for _, option := range object.Properties {
					c.bindOption(option)
				}
				return true
			}
		}
	}
	return false
}

func (c *Compiler) bindOption(option js.Node) {
	name := optionName(option)
	switch option := option.(type) {
	case *js.ObjectProperty:
		switch {
		case option.Computed:
		case name == "props":
			c.bindAll(option.Value, options.BindingProps)
		case name == "inject", (name == "computed" || name == "methods") && is[*js.ObjectExpression](option.Value):
			c.bindAll(option.Value, options.BindingOptions)
		}
	case *js.ObjectMethod:
		kind := options.BindingData
		if name == "setup" {
			kind = options.BindingSetupMaybeRef
		} else if name != "data" {
			return
		}
		for _, statement := range option.Body.Body {
			if result, ok := statement.(*js.ReturnStatement); ok && is[*js.ObjectExpression](result.Argument) {
				c.bindAll(result.Argument, kind)
			}
		}
	}
}

func (c *Compiler) bindAll(declaration js.Node, kind options.BindingKind) {
	for name := range declaredNames(declaration) {
		c.bind(name, kind)
	}
}
