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
	children  []Node // of all nodes that are being walked
	names     nameTable
	regions   []region // one for each name declared
	bindings  []*Identifier
	rootNames []string

	outermost     Node
	regionsSorted bool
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
	program, ok := root.(*Program)
	if !ok {
		a.outermost = root
		a.walk(root, nil, 0)
		slices.Reverse(a.uses)
		return a.uses
	}
	a.outermost = nil
	for i, statement := range program.Body {
		if first, ok := statement.(*ExpressionStatement); ok && i == 0 {
			a.outermost = first.Expression
		}
		start := len(a.uses)
		a.walk(statement, program, 0)
		slices.Reverse(a.uses[start:])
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
