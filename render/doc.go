// Package render runs Vue components in Go and writes the HTML that Vue's own
// server renderer writes, so that Vue can hydrate it in the browser.
//
// [Load] compiles the .vue files of a file system once. The [Renderer] is then
// safe for concurrent use, and requests share no mutable state.
//
//	r.Render(ctx, w, "Cart.vue", cart)       // one component's HTML
//	view := r.View("Cart.vue", cart)         // the same, to compose
//	view = r.Island("Cart.vue", cart)        // or one that hydrates in the browser
//	view = view.In("Layout.vue", nil)        // in a layout's slot
//	r.RenderDocument(ctx, w, render.Document{Body: view}) // with head, CSS and scripts
//
// Props are Go values. A component sees what JSON.parse would make of their
// encoding/json form, but they are read in place, and never changed.
//
// Data cannot become script, and a render that fails writes nothing. These and
// the other differences from Vue are listed in docs/rendering.md.
package render
