// Package eval runs JavaScript by linking its syntax tree into Go closures.
//
// A [Program] is a set of modules. Each is linked and run once, when the program
// loads. Any number of [Thread]s may then call its functions at the same time:
// whatever one of them writes to module state goes to a private copy.
//
// Variables are resolved to slots while linking. TypeScript's types are skipped.
// A construct that cannot be evaluated fails only when it is reached, so that
// code which never runs does no harm; [Module.Gap] tells about it sooner.
//
// A host can replace any pattern with Go code of its own through [Hooks].
package eval
