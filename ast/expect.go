package ast

// Expect prepares an unused arena for a single template of the given size in
// bytes, so that little of its memory goes unused. Do not call it on an arena
// that will be reset: that one does better with the usual large blocks.
func (a *Arena) Expect(size int) {
	// The divisors are bytes for each node, in templates on the sparse side.
	a.elements.Expect(size / 160)
	a.attributes.Expect(size / 320)
	a.directives.Expect(size / 64)
	a.texts.Expect(size / 256)
	a.interpolations.Expect(size / 1024)
	a.expressions.Expect(size / 36)
	a.nodeLists.Expect(size / 100)
	a.propLists.Expect(size / 40)
	a.expressionLists.Expect(size / 2048)
}

// Forget lets go of the template nodes made since [Arena.Expect], which stay
// valid, so that Expect can be called again. It leaves a.JS alone.
func (a *Arena) Forget() {
	a.elements.Forget()
	a.attributes.Forget()
	a.directives.Forget()
	a.texts.Forget()
	a.interpolations.Forget()
	a.expressions.Forget()
	a.nodeLists.Forget()
	a.propLists.Forget()
	a.expressionLists.Forget()
	a.text.Reset()
}
