package js

import (
	"cmp"
	"slices"
)

// A Use is one occurrence of an identifier, with what a compiler needs to know
// to rewrite it.
type Use struct {
	ID     *Identifier
	Parent Node // nil if ID is the root

	Reference    bool // it reads or assigns a variable, unlike a key or a declaration
	Local        bool // the tree declares this name in a scope around it
	StaticKey    bool // it is the key of {key: value}, {key() {}} or {key}
	Shorthand    bool // it is the value of {value}
	Assigned     bool // it is the left side of Parent, an *AssignmentExpression
	Updated      bool // it is the operand of Parent, an *UpdateExpression
	Destructured bool // it is directly in a pattern on the left of an assignment
	InNew        bool // only property accesses lie between it and a new expression
}

// An Analyzer finds the identifiers in a tree and resolves them.
//
// It gives the answers of Vue's walkIdentifiers, on which compiled output
// depends, also where those depart from the language: for example, a var is
// visible only in the block that holds it, and what a program declares at its
// top level is not local.
//
// The zero value is ready to use. An Analyzer reuses its memory, and is not
// safe for concurrent use.
type Analyzer struct {
	uses      []Use
	pending   []visit
	children  []Node
	names     nameTable
	regions   []region // one for each name declared
	bindings  []*Identifier
	rootNames []string

	regionsSorted bool
}

// A visit is a node still to be looked at. Without a node it closes a scope.
type visit struct {
	node, parent Node
	names        int32 // to keep when the scope closes
	trail        trail
}

// A trail is what a node inherits from its ancestors.
type trail uint8

const (
	underNew        trail = 1 << iota // a new expression, then only property accesses
	underAssignment                   // an assignment, then only patterns and properties
	underPattern                      // the grandparent is an object pattern
	underReexport                     // the grandparent exports from another module
)

// A region is the part of the source in which a declared name is visible.
type region struct {
	name     string
	from, to int32
}

// Identifiers returns the identifiers of a tree in source order, leaving out
// those in types. The result is valid until the next call.
func (a *Analyzer) Identifiers(root Node) []Use {
	a.uses, a.regions, a.rootNames = a.uses[:0], a.regions[:0], a.rootNames[:0]
	a.names.truncate(0)
	a.regionsSorted = false
	if root == nil {
		return nil
	}
	outermost := root
	if program, ok := root.(*Program); ok && len(program.Body) > 0 {
		if first, ok := program.Body[0].(*ExpressionStatement); ok {
			outermost = first.Expression
		}
	}
	a.pending = append(a.pending[:0], visit{node: root})
	for len(a.pending) > 0 {
		last := len(a.pending) - 1
		v := a.pending[last]
		a.pending = a.pending[:last]
		switch n := v.node.(type) {
		case nil:
			a.names.truncate(int(v.names))
		case *Identifier:
			a.record(n, v.parent, v.trail)
		case *StringLiteral, *NumericLiteral, *BooleanLiteral, *NullLiteral, *TemplateElement:
		default:
			a.openScope(n, v.parent, n == outermost)
			a.schedule(v)
		}
	}
	return a.uses
}

// RootNames returns the names that the root of the last tree declares, such as
// the parameters of a function, each once. For a program, the root is the
// expression of its first statement.
func (a *Analyzer) RootNames() []string { return a.rootNames }

// LocalAt reports whether the last tree declares name in a scope around the
// offset.
func (a *Analyzer) LocalAt(name string, offset int) bool {
	if !a.regionsSorted {
		a.sortRegions()
	}
	// Find the last region that starts at or before the offset.
	i, _ := slices.BinarySearchFunc(a.regions, region{name: name, from: int32(offset) + 1}, compareRegions)
	return i > 0 && a.regions[i-1].name == name && offset < int(a.regions[i-1].to)
}

// sortRegions also extends each region to the end of any of its name around it.
func (a *Analyzer) sortRegions() {
	slices.SortFunc(a.regions, compareRegions)
	for i := 1; i < len(a.regions); i++ {
		if before, r := a.regions[i-1], &a.regions[i]; before.name == r.name {
			r.to = max(r.to, before.to)
		}
	}
	a.regionsSorted = true
}

func compareRegions(a, b region) int {
	return cmp.Or(cmp.Compare(a.name, b.name), cmp.Compare(a.from, b.from))
}

// schedule puts the children of a node on the stack.
func (a *Analyzer) schedule(v visit) {
	var inherited trail
	switch n := v.node.(type) {
	case *MemberExpression:
		if !n.InChain {
			inherited = v.trail & underNew
		}
		a.pending = append(a.pending, visit{node: n.Property, parent: n, trail: inherited}, visit{node: n.Object, parent: n, trail: inherited})
		return
	case *NewExpression:
		inherited = underNew
	case *AssignmentExpression:
		inherited = underAssignment
	case *ObjectPattern, *ArrayPattern, *AssignmentPattern:
		inherited = v.trail & underAssignment
	case *ObjectProperty:
		if inherited = v.trail & underAssignment; is[*ObjectPattern](v.parent) {
			inherited |= underPattern
		}
	case *ExportSpecifier:
		if export, ok := v.parent.(*ExportNamedDeclaration); ok && export.Source != nil {
			inherited = underReexport
		}
	case *ClassMethod:
		if n.Body == nil {
			return
		}
	case *TSParameterProperty:
		// Babel has this node only for modifiers, not for decorators alone.
		if n.Modifiers != 0 {
			return
		}
	case *TSTypeParameterDeclaration, *TSTypeParameter, *TSTypeParameterInstantiation, *TSKeywordType, *TSThisType,
		*TSLiteralType, *TSTypeReference, *TSQualifiedName, *TSExpressionWithTypeArguments, *TSTypeQuery,
		*TSImportType, *TSTypeLiteral, *TSPropertySignature, *TSMethodSignature, *TSCallSignatureDeclaration,
		*TSConstructSignatureDeclaration, *TSIndexSignature, *TSFunctionType, *TSConstructorType, *TSTypePredicate,
		*TSArrayType, *TSTupleType, *TSOptionalType, *TSRestType, *TSNamedTupleMember, *TSUnionType,
		*TSIntersectionType, *TSConditionalType, *TSInferType, *TSParenthesizedType, *TSTypeOperator,
		*TSIndexedAccessType, *TSMappedType, *TSInterfaceDeclaration, *TSInterfaceBody, *TSTypeAliasDeclaration,
		*TSEnumDeclaration, *TSEnumMember, *TSModuleDeclaration, *TSModuleBlock, *TSDeclareFunction,
		*TSImportEqualsDeclaration, *TSExternalModuleReference, *TSExportAssignment, *TSNamespaceExportDeclaration:
		return
	}
	a.children = AppendChildren(a.children[:0], v.node)
	for _, child := range slices.Backward(a.children) {
		a.pending = append(a.pending, visit{node: child, parent: v.node, trail: inherited})
	}
}

func (a *Analyzer) record(id *Identifier, parent Node, t trail) {
	use := Use{ID: id, Parent: parent, Reference: true, InNew: t&underNew != 0}
	use.Local = a.names.len() > 0 && a.names.find(id.Name, 0) >= 0
	self := Node(id)
	switch n := parent.(type) {
	case *MemberExpression:
		use.Reference = n.Computed || n.Object == self
	case *ObjectProperty:
		use.Destructured = t&underAssignment != 0
		if n.Key == self {
			use.Reference, use.StaticKey = n.Computed, !n.Computed
		} else {
			use.Reference, use.Shorthand = t&underPattern == 0 || use.Destructured, n.Shorthand
		}
	case *ArrayPattern:
		use.Destructured = t&underAssignment != 0
		use.Reference = use.Destructured
	case *AssignmentExpression:
		use.Assigned = n.Left == self
	case *UpdateExpression:
		use.Updated = true
	case *ObjectMethod:
		use.Reference, use.StaticKey = n.Key == self && n.Computed, n.Key == self && !n.Computed
	case *ClassMethod:
		use.Reference = n.Key == self && n.Computed
	case *ClassProperty:
		use.Reference = n.Key != self || n.Computed
	case *ClassDeclaration:
		use.Reference = n.SuperClass == self
	case *ClassExpression:
		use.Reference = n.SuperClass == self
	case *VariableDeclarator:
		use.Reference = n.Init == self
	case *ArrowFunctionExpression:
		use.Reference = n.Body == self
	case *ExportSpecifier:
		use.Reference = n.Local == self && t&underReexport == 0
	case *FunctionDeclaration, *FunctionExpression, *RestElement, *CatchClause, *TSParameterProperty,
		*LabeledStatement, *BreakStatement, *ContinueStatement, *MetaProperty, *ExportNamespaceSpecifier,
		*ImportSpecifier, *ImportDefaultSpecifier, *ImportNamespaceSpecifier, *ImportAttribute:
		use.Reference = false
	}
	if parent != nil && id.Name == "arguments" {
		use.Reference = false
	}
	a.uses = append(a.uses, use)
}
