// Package script compiles the <script> and <script setup> blocks of a .vue file
// into one ES module.
//
// It reads the top-level statements once, which yields the bindings, the macro
// calls and a list of edits, and then writes the module around the edited text.
// It knows nothing of templates and styles, and asks its [Host] about them.
package script

import (
	"errors"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/edit"
)

// A Block is the content of a script element.
type Block struct {
	Present bool
	ast.Span
}

// Input describes one file and how to compile it.
type Input struct {
	Source       string // the whole file
	Plain, Setup Block
	Lang         string
	Name         string // the component's __name; may be empty
	Variable     string // if set, the component is declared under this name and not exported
	Runtime      string // the module that helpers come from

	Inline, Prod, SSR bool
	CustomElement     bool
	MaxDepth          int

	Host     Host
	Problems *diag.Collector
}

// Host is the rest of the file.
type Host interface {
	// HasTemplate reports whether the file has a template block.
	HasTemplate() bool
	// TemplateUses reports whether the template may refer to the name.
	TemplateUses(name string) bool
	// TemplateAssigns reports whether the name is the whole value of a v-model.
	TemplateAssigns(name string) bool
	// InlineTemplate compiles the template into a function expression. It
	// returns the zero Render if there is none to inline.
	InlineTemplate(bindings *options.BindingMetadata) Render
	// CSSVars returns the call of useCssVars, or "" if the styles bind nothing.
	CSSVars(bindings *options.BindingMetadata) string
	// Types returns a resolver for the types of the parsed blocks.
	Types(plain, setup *js.Program) *tstypes.Resolver
	// ReportType reports an error of that resolver.
	ReportType(err error)
}

// Render is an inlined template.
type Render struct {
	Preamble, Code string
	Helpers        []ast.Helper
}

// Result is what a compile tells besides the code.
type Result struct {
	Bindings *options.BindingMetadata
	IsClass  bool // the component is a class
}

// A Compiler compiles one file at a time and reuses its memory. The zero value
// is ready to use.
type Compiler struct {
	parser   js.Parser
	analyzer js.Analyzer

	plain, setup block
	names        nameTable
	hoisted      []ast.Span // ranges of the setup block that move to module level
	imports      int        // how many of them are imports
	dropped      []ast.Span // statements of the setup block that go altogether
	bound        []binding
	helpers      []string
	body         edit.Text
	walk         []js.Node

	component
}

// component is what is known about the file being compiled.
type component struct {
	Input
	bindings *options.BindingMetadata
	types    *tstypes.Resolver
	failed   bool

	exported   defaultExport
	props      props
	emits      emits
	models     []model
	modelNames map[string]bool
	options    js.Expr // the argument of defineOptions
	seen       [macroCount]bool
}

// block is a parsed script element.
type block struct {
	edit.Block // the file up to the end of the block
	start      int
	program    *js.Program
}

func (b *block) text(n js.Node) string { return n.Text(b.Source) }

// copy appends the text of n as it was written.
func (b *block) copy(out *edit.Text, n js.Node) { b.Original(out, n.Pos(), n.End()) }

func spanOf(n js.Node) ast.Span { return ast.Span{Start: int32(n.Pos()), End: int32(n.End())} }

// IsTypeScript reports whether lang names TypeScript.
func IsTypeScript(lang string) bool { return lang == "ts" || lang == "tsx" }

// Understands reports whether the compiler can read a script in lang.
func Understands(lang string) bool {
	return lang == "" || lang == "js" || lang == "jsx" || IsTypeScript(lang)
}

// Compile appends the module to out. Problems go to in.Problems; after an
// error, out holds nothing of use.
func (c *Compiler) Compile(out *edit.Text, in *Input) Result {
	defer c.reset()
	c.Input = *in
	c.bindings = &options.BindingMetadata{}
	if !c.parse(&c.plain, in.Plain) || !c.parse(&c.setup, in.Setup) {
		return Result{}
	}
	if in.Setup.Present {
		if c.readSetup(); !c.failed {
			c.writeSetup(out)
		}
	} else {
		c.compilePlain(out)
	}
	return Result{Bindings: c.bindings, IsClass: c.exported.isClass}
}

func (c *Compiler) reset() {
	c.parser.Reset()
	c.names.reset()
	c.body.Reset()
	c.plain.Reset("")
	c.setup.Reset("")
	c.plain.program, c.setup.program = nil, nil
	c.hoisted, c.helpers, c.dropped, c.bound = c.hoisted[:0], c.helpers[:0], c.dropped[:0], c.bound[:0]
	c.component = component{}
}

func (c *Compiler) parse(b *block, in Block) bool {
	if !in.Present {
		return true
	}
	b.Reset(c.Source[:in.End])
	b.start = int(in.Start)
	typed := IsTypeScript(c.Lang)
	c.parser.Options = js.Options{TypeScript: typed, Decorators: typed, JSX: c.Lang == "jsx" || c.Lang == "tsx", MaxDepth: c.MaxDepth}
	program, err := c.parser.ParseModuleAt(b.Source, b.start)
	if syntax, ok := errors.AsType[*js.Error](err); ok {
		code, at := diag.Other, int32(syntax.Offset)
		if syntax.TooDeep {
			code = diag.NestingTooDeep
		}
		c.Problems.ErrorMessage(code, ast.Span{Start: at, End: at + 1}, syntax.Message)
	}
	b.program = program
	return err == nil
}

func (c *Compiler) fail(at js.Node, message string) {
	c.failed = true
	c.Problems.ErrorMessage(diag.Other, spanOf(at), message)
}

func (c *Compiler) warn(at js.Node, message string) {
	c.Problems.WarnMessage(diag.Other, spanOf(at), message)
}

// resolver returns the type resolver, which most JavaScript files never need.
func (c *Compiler) resolver() *tstypes.Resolver {
	if c.types == nil {
		c.types = c.Host.Types(c.plain.program, c.setup.program)
	}
	return c.types
}

// resolved reports the error of the type resolver, if there is one.
func (c *Compiler) resolved(err error) bool {
	if err == nil {
		return true
	}
	c.failed = true
	c.Host.ReportType(err)
	return false
}

// helper imports a function of Vue's runtime, given and returned with the
// underscore that it has in the module.
func (c *Compiler) helper(local string) string {
	if !slices.Contains(c.helpers, local) {
		c.helpers = append(c.helpers, local)
	}
	return local
}

// A binding is a name for the template. One that is weak replaces no other.
type binding struct {
	name string
	kind options.BindingKind
	weak bool
}

func (c *Compiler) bind(name string, kind options.BindingKind) {
	c.bound = append(c.bound, binding{name, kind, false})
}

// bindProp records a prop unless a variable hides it.
func (c *Compiler) bindProp(name string) {
	c.bound = append(c.bound, binding{name, options.BindingProps, true})
}

// publishBindings moves the bindings into their map, which is made in one go with
// room for more.
func (c *Compiler) publishBindings(more int) {
	if c.bindings.Bindings == nil {
		c.bindings.Bindings = make(map[string]options.BindingKind, len(c.bound)+more)
	}
	table := c.bindings.Bindings
	for _, b := range c.bound {
		if b.weak {
			if _, taken := table[b.name]; taken {
				continue
			}
		}
		table[b.name] = b.kind
	}
	clear(c.bound)
	c.bound = c.bound[:0]
}
