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
	slab.Reset(&a.programs)
	slab.Reset(&a.elements)
	slab.Reset(&a.attributes)
	slab.Reset(&a.directives)
	slab.Reset(&a.texts)
	slab.Reset(&a.interpolations)
	slab.Reset(&a.expressions)
	slab.Reset(&a.resolved)
	slab.Reset(&a.ifs)
	slab.Reset(&a.branches)
	slab.Reset(&a.textCalls)
	slab.Reset(&a.raws)
	slab.Reset(&a.compounds)
	slab.Reset(&a.vnodeCalls)
	slab.Reset(&a.calls)
	slab.Reset(&a.objects)
	slab.Reset(&a.properties)
	slab.Reset(&a.arrays)
	slab.Reset(&a.functions)
	slab.Reset(&a.conditionals)
	slab.Reset(&a.caches)
	slab.Reset(&a.literals)
	slab.Reset(&a.markups)
	slab.Reset(&a.nodeLists)
	slab.Reset(&a.propLists)
	slab.Reset(&a.expressionLists)
	slab.Reset(&a.propertyLists)
	slab.Reset(&a.stringLists)
	slab.Reset(&a.branchLists)
	slab.Reset(&a.nameLists)
	slab.Reset(&a.fors)
	slab.Reset(&a.blocks)
	slab.Reset(&a.ifStatements)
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
func (a *Arena) Nodes(nodes ...Node) []Node {
	if len(nodes) == 0 {
		return nil
	}
	return slab.Fill(slab.Make(&a.nodeLists, len(nodes)), nodes)
}

// MakeNodes returns an empty list with room for n nodes.
func (a *Arena) MakeNodes(n int) []Node { return slab.Make(&a.nodeLists, n) }

// Props returns a copy of a list, or nil if it is empty.
func (a *Arena) Props(props ...Prop) []Prop { return slab.Copy(&a.propLists, props) }

// Expressions returns a copy of a list, or nil if it is empty.
func (a *Arena) Expressions(list ...*Expression) []*Expression {
	return slab.Copy(&a.expressionLists, list)
}

// Properties returns a copy of a list, or nil if it is empty.
func (a *Arena) Properties(list ...*Property) []*Property {
	if len(list) == 0 {
		return nil
	}
	return slab.Fill(slab.Make(&a.propertyLists, len(list)), list)
}

// Names returns a copy of a list, or nil if it is empty.
func (a *Arena) Names(list ...Name) []Name { return slab.Copy(&a.nameLists, list) }

// MakeProperties returns an empty list with room for n properties.
func (a *Arena) MakeProperties(n int) []*Property { return slab.Make(&a.propertyLists, n) }

// MakeStrings returns an empty list with room for n strings.
func (a *Arena) MakeStrings(n int) []string { return slab.Make(&a.stringLists, n) }
