package sfc

import (
	"cmp"

	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/script"
	"github.com/vuec/vuec/srcmap"
)

// A Script is the compiled <script> and <script setup> of a file.
type Script struct {
	Code     string      // an ES module whose default export is the component
	Lang     string      // what Code is written in: "js", "jsx", "ts" or "tsx"
	Map      *srcmap.Map // nil without the option sourceMap
	Bindings *options.BindingMetadata
	Deps     []string // the files that types were read from
	Warnings diag.List
}

// CompileScript compiles the file's scripts. With the option inline, the code of
// a <script setup> includes the render function.
//
// A script in another language, such as CoffeeScript, is returned as it is.
func (f *File) CompileScript() (*Script, error) {
	j := f.start()
	s := &Script{Lang: cmp.Or(f.scriptLang(), "js")}
	j.guard(func() {
		if f.Script == nil && f.ScriptSetup == nil {
			j.problems.Add(&diag.Error{Code: diag.Other, Filename: f.Name, Message: "SFC contains no <script> tags."})
			return
		}
		s.Bindings = j.compileScript("", j.opts.Inline).Bindings
		s.Code, s.Map = j.output()
	})
	var err error
	if s.Deps, s.Warnings, err = j.finish(); err != nil {
		return nil, err
	}
	f.bindings.Store(s.Bindings)
	return s, nil
}

// compileScript appends the scripts to j.text. If variable is set, the component
// is declared under that name.
func (j *job) compileScript(variable string, inline bool) script.Result {
	f := j.file
	if f.Script != nil && f.ScriptSetup != nil && f.Script.Lang != f.ScriptSetup.Lang {
		j.failAt(f.ScriptSetup, diag.Other, "<script> and <script setup> must have the same language type.", nil)
		return script.Result{}
	}
	if !script.Understands(f.scriptLang()) {
		j.copyBlock(cmp.Or(f.ScriptSetup, f.Script))
		return script.Result{}
	}
	return j.scripts.Compile(&j.text, &script.Input{
		Source: f.Source, Plain: scriptBlock(f.Script), Setup: scriptBlock(f.ScriptSetup), Lang: f.scriptLang(),
		Name: f.componentName(), Variable: variable, Runtime: j.opts.RuntimeModuleName,
		Inline: inline, Prod: j.opts.IsProd, SSR: j.opts.SSR, CustomElement: j.config.CustomElement, MaxDepth: j.opts.Limits.Depth,
		Host: j, Problems: &j.problems,
	})
}

func scriptBlock(b *Block) script.Block {
	if b == nil {
		return script.Block{}
	}
	return script.Block{Present: true, Span: b.Span}
}

// HasTemplate implements script.Host.
func (j *job) HasTemplate() bool { return j.file.Template != nil }

// TemplateUses implements script.Host. Of a template that is not at hand as a
// tree, it assumes that it uses every name.
func (j *job) TemplateUses(name string) bool {
	t := j.file.Template
	return t == nil || t.Src != "" || t.Lang != "" || j.usage.reads(j.templateNodes(), name)
}

// TemplateAssigns implements script.Host.
func (j *job) TemplateAssigns(name string) bool {
	return j.HasTemplate() && j.usage.models(j.templateNodes(), name)
}

// InlineTemplate implements script.Host.
func (j *job) InlineTemplate(bindings *options.BindingMetadata) script.Render {
	if !j.HasTemplate() || j.file.Template.Src != "" {
		return script.Render{}
	}
	t := j.compileTemplate(bindings, true, nil)
	return script.Render{Preamble: t.Preamble, Code: t.Code, Helpers: t.Helpers}
}
