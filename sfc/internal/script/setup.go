package script

import (
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// readSetup analyses a file with <script setup> and plans its edits. Imports
// come first, since a declaration may use one that stands below it.
func (c *Compiler) readSetup() {
	var plain []js.Stmt
	if c.Plain.Present {
		plain = c.plain.program.Body
	}
	setup := c.setup.program.Body
	for _, statement := range plain {
		if declaration, ok := statement.(*js.ImportDeclaration); ok {
			for _, specifier := range declaration.Specifiers {
				c.names.set(importOf(declaration, specifier))
			}
		}
	}
	for _, statement := range setup {
		if declaration, ok := statement.(*js.ImportDeclaration); ok {
			c.readImport(declaration)
		}
	}
	c.imports = len(c.hoisted)

	for _, statement := range plain {
		if export, ok := statement.(*js.ExportNamedDeclaration); ok {
			statement = export.Declaration
		}
		c.declare(statement, false)
	}
	for _, statement := range setup {
		c.readStatement(statement)
	}
	if c.failed {
		return
	}
	if c.props.pattern != nil {
		c.rewritePropReads()
	}
	c.checkHoistedArguments()

	if c.Plain.Present {
		c.captureDefault(defaultVariable, defaultVariable)
		c.bindOptions()
	}
	c.bindNames()
}

// readImport hoists an import, less its macros and what the plain block imports too.
func (c *Compiler) readImport(declaration *js.ImportDeclaration) {
	c.hoist(declaration)
	kept := 0
	for i, specifier := range declaration.Specifiers {
		entry := importOf(declaration, specifier)
		switch old := c.names.find(entry.name); {
		case entry.source == "vue" && macroNamed(entry.imported) != notMacro:
			if entry.name != entry.imported {
				c.fail(specifier, "`"+entry.imported+"` is a compiler macro and cannot be aliased to a different name.")
			} else {
				c.warn(specifier, "`"+entry.imported+"` is a compiler macro and no longer needs to be imported.")
			}
		case old == nil:
			c.names.set(entry)
			kept++
			continue
		case old.source != entry.source || old.imported != entry.imported:
			c.fail(specifier, "different imports aliased to same local name.")
		}
		if is[*js.ImportNamespaceSpecifier](specifier) && i > 0 {
			c.setup.Remove(declaration.Specifiers[i-1].End(), specifier.End())
		} else {
			c.setup.Remove(specifier.Pos(), skipSpace(c.setup.Source, withComma(c.setup.Source, specifier.End())))
		}
	}
	if kept == 0 && len(declaration.Specifiers) > 0 {
		c.setup.Remove(declaration.Pos(), declaration.End())
	}
}

func (c *Compiler) readStatement(statement js.Stmt) {
	switch n := statement.(type) {
	case *js.ImportDeclaration, *js.FunctionDeclaration, *js.ClassDeclaration:
		c.declare(n, true)
	case *js.ExpressionStatement:
		c.readMacroStatement(n)
		c.rewriteAwaits(n)
	case *js.VariableDeclaration:
		if n.Declare {
			c.hoist(n)
			return
		}
		c.readMacroDeclaration(n)
		if c.declare(n, true) && c.hoistsConstants() {
			c.hoist(n)
		}
		c.rewriteAwaits(n)
	case *js.TSEnumDeclaration:
		if c.declare(n, true) && c.hoistsConstants() {
			c.hoist(n)
		}
	case *js.TSInterfaceDeclaration, *js.TSTypeAliasDeclaration, *js.TSModuleDeclaration, *js.TSDeclareFunction,
		*js.TSImportEqualsDeclaration, *js.TSExportAssignment, *js.TSNamespaceExportDeclaration:
		c.hoist(n)
	case *js.ExportNamedDeclaration, *js.ExportAllDeclaration, *js.ExportDefaultDeclaration:
		if named, ok := n.(*js.ExportNamedDeclaration); ok && named.TypeOnly {
			c.hoist(n)
			return
		}
		c.fail(n, "<script setup> cannot contain ES module exports. If you are using a previous version of <script setup>, "+
			"please consult the updated RFC at https://github.com/vuejs/rfcs/pull/227.")
	default:
		c.rewriteAwaits(n)
	}
}

// hoist moves a statement out of setup(), with the comments and space after it.
func (c *Compiler) hoist(statement js.Stmt) {
	end := skipTrivia(c.setup.Source, statement.End())
	c.hoisted = append(c.hoisted, ast.Span{Start: int32(statement.Pos()), End: int32(end)})
}

// drop deletes a statement.
func (c *Compiler) drop(statement js.Stmt) {
	c.dropped = append(c.dropped, spanOf(statement))
}

// checkHoistedArguments refuses macro arguments that read variables of
// setup(), which they will stand outside of.
func (c *Compiler) checkHoistedArguments() {
	check := func(n js.Node, m macro) {
		if n == nil {
			return
		}
		for _, use := range c.analyzer.Identifiers(n) {
			if !use.Reference || use.Local {
				continue
			}
			if entry := c.names.find(use.ID.Name); entry != nil && entry.inSetup && entry.kind != options.BindingLiteralConst {
				c.fail(use.ID, "`"+m.String()+"()` in <script setup> cannot reference locally declared variables because it will be "+
					"hoisted outside of the setup() function. If your component options require initialization in the module scope, "+
					"use a separate normal <script> to export the options instead.")
			}
		}
	}
	check(c.props.runtime, defineProps)
	check(c.props.defaults, defineProps)
	if c.props.pattern != nil {
		check(c.props.pattern, defineProps)
	}
	check(c.emits.runtime, defineEmits)
	check(c.options, defineOptions)
	for i := range c.models {
		for _, option := range c.models[i].propOptions {
			check(option, defineModel)
		}
	}
}
