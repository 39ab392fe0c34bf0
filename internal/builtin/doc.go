// Package builtin is JavaScript's standard library for the renderer.
//
// All of it is built once and shared by every render. What cannot be done
// exactly fails with a [jsvalue.UnsupportedError], and all work is charged to
// the budgets of the state. docs/javascript.md lists what is there.
package builtin
