// Package jsvalue implements JavaScript's values, for the compiler's constant
// folding and for the renderer: coercions, operators, objects, JSON, Vue's
// display, class and style rules, and Go data seen as parsed JSON.
//
// A [Value] is two words and is never boxed. Strings are Go strings in WTF-8
// (UTF-8 that may also hold lone surrogates), measured in UTF-16 units.
//
// All evaluation goes through a [State], which owns the budgets, the memory of
// short-lived objects, and private copies of whatever shared object or Go value
// a script writes to. Exceptions and failures unwind as Go panics, so hot paths
// check no errors; [State.Run] turns them into an error.
package jsvalue
