// Package js parses JavaScript and TypeScript, walks the syntax tree and
// resolves its identifiers.
//
// The tree follows Babel's, the parser that Vue uses, and so does the choice of
// what is an error. Positions are byte offsets into the source.
package js
