// Package ssr is Vue's server runtime: the modules "vue" and
// "vue/server-renderer", written in Go for the evaluator.
//
// Every helper exists as a function that scripts can call. The files named
// fuse*.go also recognise the forms in which compiled templates call them, and
// link those to a [program], which builds no objects and no strings. Fusing
// changes speed alone, which the tests check by rendering with and without it.
//
// Where Vue passes a push function and a parent instance around, this runtime
// has one output buffer and knows which component it is in: rendering is
// synchronous and in document order.
package ssr
