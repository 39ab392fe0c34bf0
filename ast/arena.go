package ast

import (
	"strings"

	"github.com/vuec/vuec/internal/slab"
	"github.com/vuec/vuec/js"
)

// An Arena allocates nodes in blocks. The zero Arena is ready to use, by one
// goroutine at a time.
type Arena struct {
	// JS parses expressions, and owns their trees.
	JS js.Parser

	programs       slab.Of[Program]
	elements       slab.Of[Element]
	attributes     slab.Of[Attribute]
	directives     slab.Of[Directive]
	texts          slab.Of[Text]
	interpolations slab.Of[Interpolation]
	expressions    slab.Of[Expression]
	resolved       slab.Of[Resolved]
	ifs            slab.Of[If]
	branches       slab.Of[Branch]
	fors           slab.Of[For]
	textCalls      slab.Of[TextCall]
	raws           slab.Of[Raw]
	compounds      slab.Of[Compound]
	vnodeCalls     slab.Of[VNodeCall]
	calls          slab.Of[Call]
	objects        slab.Of[Object]
	properties     slab.Of[Property]
	arrays         slab.Of[Array]
	functions      slab.Of[Function]
	conditionals   slab.Of[Conditional]
	caches         slab.Of[Cache]
	literals       slab.Of[TemplateLiteral]
	markups        slab.Of[Markup]
	blocks         slab.Of[Block]
	ifStatements   slab.Of[IfStatement]

	nodeLists       slab.Of[Node]
	propLists       slab.Of[Prop]
	expressionLists slab.Of[*Expression]
	propertyLists   slab.Of[*Property]
	stringLists     slab.Of[string]
	branchLists     slab.Of[*Branch]
	nameLists       slab.Of[Name]

	// text is only ever appended to, so its strings outlive a Reset.
	text strings.Builder
}

// Reset recycles every node. None of them may still be in use.
func (a *Arena) Reset() {
	a.programs.Reset()
	a.elements.Reset()
	a.attributes.Reset()
	a.directives.Reset()
	a.texts.Reset()
	a.interpolations.Reset()
	a.expressions.Reset()
	a.resolved.Reset()
	a.ifs.Reset()
	a.branches.Reset()
	a.textCalls.Reset()
	a.raws.Reset()
	a.compounds.Reset()
	a.vnodeCalls.Reset()
	a.calls.Reset()
	a.objects.Reset()
	a.properties.Reset()
	a.arrays.Reset()
	a.functions.Reset()
	a.conditionals.Reset()
	a.caches.Reset()
	a.literals.Reset()
	a.markups.Reset()
	a.nodeLists.Reset()
	a.propLists.Reset()
	a.expressionLists.Reset()
	a.propertyLists.Reset()
	a.stringLists.Reset()
	a.branchLists.Reset()
	a.nameLists.Reset()
	a.fors.Reset()
	a.blocks.Reset()
	a.ifStatements.Reset()
	a.JS.Reset()
}

// String returns a copy of b.
func (a *Arena) String(b []byte) string {
	start := a.reserve(len(b))
	a.text.Write(b)
	return a.text.String()[start:]
}

// Concat joins strings.
func (a *Arena) Concat(parts ...string) string {
	size := 0
	for _, part := range parts {
		size += len(part)
	}
	start := a.reserve(size)
	for _, part := range parts {
		a.text.WriteString(part)
	}
	return a.text.String()[start:]
}

// reserve makes room for a string, and returns where it will start.
func (a *Arena) reserve(size int) int {
	const smallest, largest = 128, 16 << 10
	if a.text.Cap()-a.text.Len() < size {
		next := max(size, min(2*a.text.Cap(), largest), smallest)
		a.text = strings.Builder{}
		a.text.Grow(next)
	}
	return a.text.Len()
}

// Nodes returns a copy of a list, or nil if it is empty.
func (a *Arena) Nodes(nodes ...Node) []Node { return a.nodeLists.Copy(nodes) }

// MakeNodes returns an empty list with room for n nodes.
func (a *Arena) MakeNodes(n int) []Node { return a.nodeLists.Make(n) }

// Props returns a copy of a list, or nil if it is empty.
func (a *Arena) Props(props ...Prop) []Prop { return a.propLists.Copy(props) }

// Expressions returns a copy of a list, or nil if it is empty.
func (a *Arena) Expressions(list ...*Expression) []*Expression { return a.expressionLists.Copy(list) }

// Properties returns a copy of a list, or nil if it is empty.
func (a *Arena) Properties(list ...*Property) []*Property { return a.propertyLists.Copy(list) }

// Names returns a copy of a list, or nil if it is empty.
func (a *Arena) Names(list ...Name) []Name { return a.nameLists.Copy(list) }

// MakeProperties returns an empty list with room for n properties.
func (a *Arena) MakeProperties(n int) []*Property { return a.propertyLists.Make(n) }

// MakeStrings returns an empty list with room for n strings.
func (a *Arena) MakeStrings(n int) []string { return a.stringLists.Make(n) }
