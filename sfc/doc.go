// Package sfc compiles Vue's single-file components, as @vue/compiler-sfc does.
//
// [Compiler.Compile] turns a .vue file into a finished ES module and its CSS.
// [Open] and [Parse] give the blocks of a file, which can be compiled one by one.
//
// Every error is a [diag.List], with positions in the .vue file or in the file
// that it imports. TypeScript is left in the output for a bundler to strip.
package sfc
