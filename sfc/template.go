package sfc

import (
	"slices"
	"strings"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/script"
	"github.com/vuec/vuec/srcmap"
	"github.com/vuec/vuec/transform"
)

// A Template is the compiled <template> of a file.
type Template struct {
	Code     string      // an ES module that exports render, or ssrRender
	Map      *srcmap.Map // nil without the option sourceMap
	Assets   []string    // the specifiers that Code imports besides Vue
	Deps     []string    // the other files that were read
	Warnings diag.List
}

// CompileTemplate compiles the template on its own, with the bindings of the
// file's scripts and the ID of its styles. The option inline has no effect here.
func (f *File) CompileTemplate() (*Template, error) {
	j := f.start()
	t := new(Template)
	j.guard(func() {
		if f.Template == nil {
			j.problems.Add(&diag.Error{Code: diag.Other, Filename: f.Name, Message: "SFC contains no <template> tag."})
			return
		}
		bindings := f.bindings.Load()
		if bindings == nil && (f.Script != nil || f.ScriptSetup != nil) {
			bindings = j.compileScript("", false).Bindings
		}
		compiled := j.compileTemplate(bindings, false, nil)
		t.Code, t.Map, t.Assets = compiled.Code, compiled.Map, compiled.assets
	})
	var err error
	if t.Deps, t.Warnings, err = j.finish(); err != nil {
		return nil, err
	}
	return t, nil
}

type compiledTemplate struct {
	vuec.Result
	inline             bool
	assets, components []string
}

// templateNodes returns the content of the file's template element.
func (j *job) templateNodes() []ast.Node {
	if j.root == nil {
		j.parseFile(&diag.Collector{Source: j.file.Source, Max: j.opts.Limits.Errors}) // Parse has reported its problems
	}
	for _, n := range j.root.Children {
		if el, ok := n.(*ast.Element); ok && el.Tag == "template" {
			return el.Children
		}
	}
	return nil
}

func ignore(*diag.Error) {}

// compileTemplate compiles the template, which uses up its tree. After an error
// the result is empty.
func (j *job) compileTemplate(bindings *options.BindingMetadata, inline bool, observer transform.Observer) *compiledTemplate {
	f := j.file
	j.template = &compiledTemplate{inline: inline}
	root, name := j.templateTree()
	var cssVars string
	if j.opts.SSR && !j.failed() {
		cssVars = j.serverCSSVars()
	}
	if j.failed() {
		return j.template
	}
	o := j.templateOptions()
	o.BindingMetadata, o.Inline, o.IsTS, o.HMR = bindings, inline, script.IsTypeScript(f.scriptLang()), !o.IsProd
	o.ScopeID, o.Slotted, o.SSRCSSVars = f.scopeID(), slices.ContainsFunc(f.Styles, stylesSlots), cssVars
	result, err := j.templates.CompileTree(vuec.Job{Root: root, Options: o, Arena: j.arena, Observer: observer})
	j.reportIn(name, diag.From(err), result.Warnings)
	if err != nil {
		return j.template
	}
	if result.Map != nil {
		result.Map.Sources[0].Name = name
	}
	j.template.Result = *result
	for _, imported := range root.Program.Imports {
		if imported.Path != "" {
			j.template.assets = append(j.template.assets, imported.Path)
		}
	}
	for _, component := range root.Program.Components {
		j.template.components = append(j.template.components, strings.TrimSuffix(component, "__self"))
	}
	return j.template
}

// templateOptions returns options under which problems wait for reportIn.
func (j *job) templateOptions() *options.Options {
	j.scratch = j.opts
	j.scratch.Filename, j.scratch.OnError, j.scratch.OnWarn = j.file.Name, ignore, ignore
	return &j.scratch
}

// reportIn reports the problems of a template under the name of its source. The
// compile cannot, since a component refers to itself by the option filename.
func (j *job) reportIn(name string, errors, warnings diag.List) {
	for _, problem := range slices.Concat(errors, warnings) {
		problem.Filename = name
	}
	j.report(errors, warnings)
}

// templateTree returns the parsed template and the name of its source.
func (j *job) templateTree() (*ast.Root, string) {
	b := j.file.Template
	c, ok := j.contentOf(b)
	if !ok {
		return nil, ""
	}
	if c.lang != "" && c.lang != "html" {
		out, ok := j.translate(b, &c, j.config.TemplateLanguages, "TemplateLanguages")
		if !ok {
			return nil, ""
		}
		c.source, c.name = out.Code, c.name+"."+c.lang+".html"
	} else if b.Src == "" {
		j.warnings = append(j.warnings, j.file.warnings...)
		return &ast.Root{Span: b.Span, Source: c.source, Children: j.templateNodes()}, c.name
	}
	o := j.templateOptions()
	problems := o.Collector(c.source)
	root := j.parser.Parse(c.source, o, j.arena, &problems)
	j.reportIn(c.name, problems.Errors(), problems.Warnings())
	return root, c.name
}

// stylesSlots reports whether a style reaches into the content of slots.
func stylesSlots(b *Block) bool {
	return b.Scoped && (strings.Contains(b.Content, ":slotted(") || strings.Contains(b.Content, "::v-slotted("))
}
