package ast

import "github.com/vuec/vuec/internal/slab"

// Expect prepares an unused arena for a single template of the given size in
// bytes, so that little of its memory goes unused. Do not call it on an arena
// that will be reset: that one does better with the usual large blocks.
func (a *Arena) Expect(size int) {
	// The divisors are bytes for each node, in templates on the sparse side.
	slab.Expect(&a.elements, size/160)
	slab.Expect(&a.attributes, size/320)
	slab.Expect(&a.directives, size/64)
	slab.Expect(&a.texts, size/256)
	slab.Expect(&a.interpolations, size/1024)
	slab.Expect(&a.expressions, size/36)
	slab.Expect(&a.nodeLists, size/100)
	slab.Expect(&a.propLists, size/40)
	slab.Expect(&a.expressionLists, size/2048)
}

// Forget lets go of the template nodes made since [Arena.Expect], which stay
// valid, so that Expect can be called again. It leaves a.JS alone.
func (a *Arena) Forget() {
	slab.Forget(&a.elements)
	slab.Forget(&a.attributes)
	slab.Forget(&a.directives)
	slab.Forget(&a.texts)
	slab.Forget(&a.interpolations)
	slab.Forget(&a.expressions)
	slab.Forget(&a.nodeLists)
	slab.Forget(&a.propLists)
	slab.Forget(&a.expressionLists)
	a.text.Reset()
}
