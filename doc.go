// Package vuec compiles Vue templates to the JavaScript that Vue's own compiler
// gives, byte for byte.
//
// [Compile] does it in one call. A [Compiler] keeps options and plugins, and is
// safe for concurrent use. Both run three stages, which also work one by one:
//
//	parse      source to template nodes (package ast)
//	transform  template nodes to output nodes, by passes and plugins
//	codegen    output nodes to JavaScript and a source map
//
// Package options holds the settings, and package diag the errors. On top of
// this, package sfc compiles whole .vue files, package bundle builds apps from
// them, and package render runs them on a Go server.
package vuec

// VueVersion is the version of Vue whose output the compiler reproduces.
const VueVersion = "3.5.49"
