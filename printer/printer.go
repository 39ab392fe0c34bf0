// Package printer turns a parsed template back into source, for codemods.
//
// Parse a template, change its tree and print it: what you did not change stays
// as it was written, with its white space, quotes, character references and the
// comments that the parser dropped.
package printer

import (
	"errors"
	"fmt"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
)

// Print returns the source of a tree that comes from package parse, or that was
// built by hand, and has not been transformed.
//
// Edit the fields of nodes, and add, move or remove nodes. Leave spans as they
// are: they tell how a node was written. New nodes need none. A directive is
// printed from its Name, Arg, Modifiers and Exp, or from its Loop if only that
// was changed.
//
// Print parses its own output, and fails if that does not mean what the tree
// does. No escape can put "-->" in a comment or a child in a <br>, for example.
func Print(root *ast.Root) (string, error) {
	opts, ok := root.Options.(*options.Options)
	if !ok {
		opts, _ = options.MergeHTML() // The defaults are valid.
	}
	original, _ := reparse(root.Source, opts)
	p := printer{src: root.Source, opts: opts, originals: map[identity]ast.Node{}}
	for n := range ast.Preorder(original) {
		p.originals[identify(n)] = n
	}

	edited := summary{exact: true, maxDepth: opts.Limits.Depth + 1, expression: p.expressionOf}
	if edited.of(root) == (&summary{exact: true}).of(original) {
		return root.Source, nil
	}
	if edited.err != nil {
		return "", edited.err
	}
	p.children(root.Children, original.Children, ast.Span{End: int32(len(p.src))}, context{})
	return p.verify(root)
}

type printer struct {
	src       string
	opts      *options.Options
	originals map[identity]ast.Node // the nodes as they were parsed
	out       strings.Builder

	endsInBareValue bool // out ends in an attribute value without quotes
}

// An identity links a node to its original. The original lends only the spelling
// of parts that are still equal, so a chance match does no harm.
type identity struct {
	kind ast.Kind
	span ast.Span
}

func identify(n ast.Node) identity { return identity{n.Kind(), n.Loc()} }

// originalOf returns n as it was parsed, or nil if it is new.
func originalOf[N ast.Node](p *printer, n N) N {
	original, _ := p.originals[identify(n)].(N)
	return original
}

func (p *printer) write(parts ...string) {
	for _, part := range parts {
		p.out.WriteString(part)
	}
}

func (p *printer) between(start, end int32) string {
	return ast.Span{Start: start, End: end}.Text(p.src)
}

func (p *printer) verify(root *ast.Root) (string, error) {
	printed, problems := reparse(p.out.String(), p.opts)
	if problems.Stopped() {
		return "", problems.Err()
	}
	want := (&summary{skipComments: !p.opts.Comments, expression: p.expressionOf}).of(root)
	got := (&summary{}).of(printed)
	if got == want {
		return p.out.String(), nil
	}
	gotLines := strings.Split(got, "\n")
	for i, line := range strings.Split(want, "\n") {
		if i >= len(gotLines) || line != gotLines[i] {
			return "", fmt.Errorf("%w: it would read differently from %.100s on", ErrUnprintable, strings.TrimSpace(line))
		}
	}
	return "", ErrUnprintable
}

// ErrUnprintable says that no template source gives the tree.
var ErrUnprintable = errors.New("printer: the tree cannot be written as a template")

// reparse parses as the caller did, but silently and without reading JavaScript.
func reparse(src string, callers *options.Options) (*ast.Root, *diag.Collector) {
	opts := *callers
	opts.PrefixIdentifiers = false
	problems := &diag.Collector{Source: src, Max: opts.Limits.Errors}
	return new(parse.Parser).Parse(src, &opts, new(ast.Arena), problems), problems
}
