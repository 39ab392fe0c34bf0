package script

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
)

// A topName is a name declared at the top level of either block.
type topName struct {
	name    string
	kind    options.BindingKind
	inSetup bool // a variable of the setup block

	// Of an import:
	isImport, isType bool
	source, imported string

	declaration *js.VariableDeclaration // of a reactive const, which v-model may turn into a let
}

// nameTable holds the top-level names in the order of their first declaration.
type nameTable struct {
	list  []topName
	index map[string]int
	// fromVue holds the local name of each of knownExports. Of two, Vue too knows
	// only the later.
	fromVue [len(knownExports)]string
}

var knownExports = [...]string{"ref", "computed", "reactive", "watch", "toRef", "shallowRef", "customRef", "useTemplateRef"}

// find returns the entry of a name, which is valid until the next set, or nil.
func (t *nameTable) find(name string) *topName {
	if i, ok := t.index[name]; ok {
		return &t.list[i]
	}
	return nil
}

func (t *nameTable) set(entry topName) {
	if entry.source == "vue" {
		if i := slices.Index(knownExports[:], entry.imported); i >= 0 {
			t.fromVue[i] = entry.name
		}
	}
	if old := t.find(entry.name); old != nil && !old.isImport {
		*old = entry
		return
	}
	if t.index == nil {
		t.index = make(map[string]int)
	}
	t.index[entry.name] = len(t.list)
	t.list = append(t.list, entry)
}

func (t *nameTable) reset() {
	clear(t.list)
	t.list = t.list[:0]
	clear(t.index)
	clear(t.fromVue[:])
}

// vueExport returns the name under which Vue exports the local name, if that is
// one of knownExports, or "".
func (t *nameTable) vueExport(local string) string {
	if i := slices.Index(t.fromVue[:], local); i >= 0 && local != "" {
		return knownExports[i]
	}
	return ""
}

// importOf describes one specifier of an import.
func importOf(declaration *js.ImportDeclaration, specifier js.Node) topName {
	entry := topName{isImport: true, isType: declaration.TypeOnly, source: declaration.Source.Value, kind: options.BindingSetupMaybeRef}
	switch s := specifier.(type) {
	case *js.ImportSpecifier:
		entry.name, entry.imported = s.Local.Name, js.NameOf(s.Imported)
		entry.isType = entry.isType || s.TypeOnly
	case *js.ImportDefaultSpecifier:
		entry.name, entry.imported = s.Local.Name, "default"
	case *js.ImportNamespaceSpecifier:
		entry.name, entry.imported = s.Local.Name, "*"
	}
	if entry.imported == "*" || entry.source == "vue" || entry.imported == "default" && strings.HasSuffix(entry.source, ".vue") {
		entry.kind = options.BindingSetupConst
	}
	return entry
}

// declare records the names that a top-level statement declares, and reports
// whether all its values are known at compile time.
func (c *Compiler) declare(statement js.Stmt, inSetup bool) (constant bool) {
	named := func(id *js.Identifier, kind options.BindingKind) {
		if id != nil {
			c.names.set(topName{name: id.Name, kind: kind, inSetup: inSetup})
		}
	}
	switch n := statement.(type) {
	case *js.VariableDeclaration:
		return !n.Declare && c.declareVariables(n, inSetup)
	case *js.FunctionDeclaration:
		named(n.ID, options.BindingSetupConst)
	case *js.ClassDeclaration:
		if !n.Declare {
			named(n.ID, options.BindingSetupConst)
		}
	case *js.TSEnumDeclaration:
		if n.Declare {
			return false
		}
		for _, member := range n.Members {
			if member.Initializer != nil && !c.isConstant(member.Initializer) {
				named(n.ID, options.BindingSetupConst)
				return false
			}
		}
		named(n.ID, options.BindingLiteralConst)
		return true
	}
	return false
}

func (c *Compiler) declareVariables(n *js.VariableDeclaration, inSetup bool) (constant bool) {
	isConst := n.Kind == "const"
	constant = isConst
	for _, d := range n.Declarations {
		value := js.Unwrap(d.Init)
		id, isName := d.ID.(*js.Identifier)
		if !isName {
			constant = false
			if _, callee := callOf(value); callee != "defineProps" || !inSetup || c.props.pattern == nil {
				c.declarePattern(d.ID, isConst, isConst && macroNamed(callee).returnsObject(), inSetup)
			}
			continue
		}
		entry := topName{name: id.Name, kind: options.BindingSetupLet, inSetup: inSetup}
		literal := isConst && c.isConstant(value)
		constant = constant && literal
		switch {
		case literal && (!inSetup || c.hoistsConstants()):
			entry.kind = options.BindingLiteralConst
		case isConst:
			entry.kind, entry.declaration = c.kindOfConst(value), n
		}
		c.names.set(entry)
	}
	return constant
}

// hoistsConstants reports whether constants of the setup block move to module
// level. Next to a plain block their names could collide.
func (c *Compiler) hoistsConstants() bool { return !c.Plain.Present }

// kindOfConst tells from its initial value whether a const may hold a ref.
func (c *Compiler) kindOfConst(value js.Expr) options.BindingKind {
	if _, callee := callOf(value); callee != "" {
		switch m := macroNamed(callee); {
		case m == defineProps:
			return options.BindingSetupReactiveConst
		case m == defineModel:
			return options.BindingSetupRef
		case m.returnsObject():
			return options.BindingSetupConst
		}
		switch c.names.vueExport(callee) {
		case "reactive":
			return options.BindingSetupReactiveConst
		case "ref", "computed", "shallowRef", "customRef", "toRef", "useTemplateRef":
			return options.BindingSetupRef
		}
	} else if c.isNeverRef(value) {
		return options.BindingSetupConst
	}
	return options.BindingSetupMaybeRef
}

func (c *Compiler) isNeverRef(value js.Expr) bool {
	switch n := value.(type) {
	case *js.UnaryExpression, *js.BinaryExpression, *js.UpdateExpression, *js.ArrayExpression, *js.ObjectExpression,
		*js.FunctionExpression, *js.ArrowFunctionExpression, *js.ClassExpression, *js.TaggedTemplateExpression:
		return true
	case *js.SequenceExpression:
		return c.isNeverRef(n.Expressions[len(n.Expressions)-1])
	case *js.CallExpression:
		_, callee := callOf(n)
		return c.names.vueExport(callee) == "reactive"
	}
	return isLiteral(value)
}

// declarePattern records destructured names. Those taken directly from the
// result of a macro are no refs.
func (c *Compiler) declarePattern(pattern js.Pattern, isConst, fromMacro, inSetup bool) {
	var parts []js.Node
	switch n := pattern.(type) {
	case *js.ObjectPattern:
		parts = n.Properties
	case *js.ArrayPattern:
		parts = n.Elements
	}
	for _, target := range parts {
		if property, ok := target.(*js.ObjectProperty); ok {
			target = property.Value
		}
		neverRef := fromMacro
		switch n := target.(type) {
		case *js.AssignmentPattern:
			target = n.Left
		case *js.RestElement:
			target, neverRef = n.Argument, true
		}
		id, isName := target.(*js.Identifier)
		switch {
		case !isName:
			c.declarePattern(target, isConst, false, inSetup)
		case !isConst:
			c.names.set(topName{name: id.Name, kind: options.BindingSetupLet, inSetup: inSetup})
		case neverRef:
			c.names.set(topName{name: id.Name, kind: options.BindingSetupConst, inSetup: inSetup})
		default:
			c.names.set(topName{name: id.Name, kind: options.BindingSetupMaybeRef, inSetup: inSetup})
		}
	}
}

// isConstant reports whether the expression consists of primitive literals and
// operators alone.
func (c *Compiler) isConstant(value js.Expr) bool {
	pending := append(c.walk[:0], value)
	defer func() { c.walk = pending }()
	for len(pending) > 0 {
		last := len(pending) - 1
		n := js.Unwrap(pending[last])
		pending = pending[:last]
		switch n.(type) {
		case *js.StringLiteral, *js.NumericLiteral, *js.BooleanLiteral, *js.NullLiteral, *js.BigIntLiteral, *js.TemplateElement:
		case *js.UnaryExpression, *js.BinaryExpression, *js.LogicalExpression, *js.ConditionalExpression,
			*js.SequenceExpression, *js.TemplateLiteral:
			pending = js.AppendChildren(pending, n)
		default:
			return false
		}
	}
	return true
}

// bindNames hands the top-level names to the template.
func (c *Compiler) bindNames() {
	var demoted *js.VariableDeclaration
	for i := range c.names.list {
		entry := &c.names.list[i]
		if entry.isType {
			continue
		}
		if entry.kind == options.BindingSetupReactiveConst && entry.inSetup && entry.declaration != nil && c.Host.TemplateAssigns(entry.name) {
			entry.kind = options.BindingSetupLet
			if entry.declaration != demoted {
				demoted = entry.declaration
				c.setup.Replace(demoted.Pos(), demoted.Pos()+len("const"), "let")
			}
			c.warn(demoted, "`v-model` cannot update a `const` reactive binding `"+entry.name+
				"`. The compiler has transformed it to `let` to make the update work.")
		}
		c.bind(entry.name, entry.kind)
	}
}
