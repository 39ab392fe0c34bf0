package sfc

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"strings"
	"sync/atomic"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/options"
)

// A File is a parsed .vue file. Its methods are safe for concurrent use, and
// its fields must not be changed.
type File struct {
	Name   string // the path that errors, source maps and the ID are based on
	Source string
	// ID is eight hexadecimal digits that depend on Name alone, unless the
	// scopeId option gives it. Scoped styles use the attribute "data-v-" + ID.
	ID string

	// Each is nil if the file lacks the block.
	Template, Script, ScriptSetup *Block
	Styles, CustomBlocks          []*Block

	compiler *Compiler
	path     string // in the compiler's file system
	warnings diag.List
	// parsed holds the tree of Source until a compile takes it.
	parsed   atomic.Pointer[job]
	bindings atomic.Pointer[options.BindingMetadata] // once the script is compiled
}

// A Block is a top-level element of a .vue file.
type Block struct {
	Tag     string
	Content string
	Span    ast.Span          // of Content in the file
	Attrs   map[string]string // an attribute without a value has ""
	Lang    string
	Src     string // the file that holds the content, as written

	Scoped bool   // a style that applies to this component alone
	Module string // of a CSS module, the name in the template: "$style" by default

	element ast.Span // with the tags
}

const scopePrefix = "data-v-"

func idOf(name string) string {
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:4])
}

func newBlock(el *ast.Element, source string) *Block {
	b := &Block{Tag: el.Tag, Content: el.Inner.Text(source), Span: el.Inner, element: el.Span}
	if b.Content == "" {
		b.Span = ast.Span{Start: el.End, End: el.End}
	}
	for _, prop := range el.Props {
		attribute, ok := prop.(*ast.Attribute)
		if !ok {
			continue
		}
		var value string
		if attribute.Value != nil {
			value = attribute.Value.Content
		}
		if b.Attrs == nil {
			b.Attrs = make(map[string]string)
		}
		b.Attrs[attribute.Name] = value
		switch name := attribute.Name; {
		case name == "lang":
			b.Lang = value
		case name == "src":
			b.Src = value
		case name == "scoped" && b.Tag == "style":
			b.Scoped = true
		case name == "module" && b.Tag == "style":
			b.Module = cmp.Or(value, "$style")
		}
	}
	return b
}

// readBlocks sorts the top-level elements into the file's fields.
func (f *File) readBlocks(root *ast.Root, problems *diag.Collector) {
	setOnce := func(field **Block, b *Block, tag string) {
		if *field != nil {
			problems.ErrorMessage(diag.Other, b.element, "Single file component can contain only one <"+tag+"> element")
			return
		}
		*field = b
	}
	for _, n := range root.Children {
		el, ok := n.(*ast.Element)
		if !ok {
			continue
		}
		b := newBlock(el, f.Source)
		switch {
		case b.Tag == "template":
			setOnce(&f.Template, b, "template")
			if functional := el.Attribute("functional"); functional != nil {
				problems.ErrorMessage(diag.Other, functional.Span, "<template functional> is no longer supported in Vue 3, since functional "+
					"components no longer have significant performance difference from stateful ones. Just use a normal <template> instead.")
			}
		case jsvalue.Trim(b.Content) == "" && el.Attribute("src") == nil:
		case b.Tag == "script" && el.Attribute("setup") != nil:
			setOnce(&f.ScriptSetup, b, "script setup")
		case b.Tag == "script":
			setOnce(&f.Script, b, "script")
		case b.Tag == "style":
			f.Styles = append(f.Styles, b)
			if vars := el.Attribute("vars"); vars != nil {
				problems.ErrorMessage(diag.Other, vars.Span, "<style vars> has been replaced by a new proposal: https://github.com/vuejs/rfcs/pull/231")
			}
		default:
			f.CustomBlocks = append(f.CustomBlocks, b)
		}
	}
	f.checkBlocks(problems)
}

func (f *File) checkBlocks(problems *diag.Collector) {
	if f.Template == nil && f.Script == nil && f.ScriptSetup == nil {
		problems.Add(&diag.Error{Code: diag.Other, Filename: f.Name,
			Message: "At least one <template> or <script> is required in a single file component. " + f.Name})
	}
	if f.ScriptSetup == nil {
		return
	}
	if f.ScriptSetup.Src != "" {
		problems.ErrorMessage(diag.Other, f.ScriptSetup.element,
			`<script setup> cannot use the "src" attribute because its syntax will be ambiguous outside of the component.`)
	}
	if f.Script != nil && f.Script.Src != "" {
		problems.ErrorMessage(diag.Other, f.Script.element,
			`<script> cannot use the "src" attribute when <script setup> is also present because they must be processed together.`)
	}
}

// scriptLang returns the lang attribute of the file's scripts.
func (f *File) scriptLang() string {
	if b := cmp.Or(f.ScriptSetup, f.Script); b != nil {
		return b.Lang
	}
	return ""
}

// scopeID returns the attribute of the file's elements, or "" if no style is scoped.
func (f *File) scopeID() string {
	for _, b := range f.Styles {
		if b.Scoped {
			return scopePrefix + f.ID
		}
	}
	return ""
}

// componentName returns the file's base name without its extension.
func (f *File) componentName() string {
	base := f.Name[strings.LastIndexByte(f.Name, '/')+1:]
	if dot := strings.LastIndexByte(base, '.'); dot > 0 && f.Name != "anonymous.vue" {
		return base[:dot]
	}
	return ""
}
