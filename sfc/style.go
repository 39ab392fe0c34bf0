package sfc

import (
	"errors"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/css"
	"github.com/vuec/vuec/srcmap"
)

// A Style is a compiled <style> block.
type Style struct {
	Code string
	Map  *srcmap.Map // nil without the option sourceMap
	// Path is the file in the file system that holds the block's text. Its
	// url() and @import are relative to that.
	Path string

	// Of a CSS module: its name in the template, and what each name became.
	Module  string
	Classes map[string]string

	Deps     []string // the other files that were read
	Warnings diag.List
}

// CompileStyles compiles each of f.Styles to plain CSS.
func (f *File) CompileStyles() ([]Style, error) { return f.compileStyles(f.Styles) }

// CompileStyle compiles one of f.Styles.
func (f *File) CompileStyle(b *Block) (Style, error) {
	styles, err := f.compileStyles([]*Block{b})
	if err != nil {
		return Style{}, err
	}
	return styles[0], nil
}

func (f *File) compileStyles(blocks []*Block) (styles []Style, err error) {
	if len(blocks) == 0 {
		return nil, nil
	}
	j := newJob(f)
	j.guard(func() { styles = j.compileStyles(blocks) })
	if _, _, err := j.finish(); err != nil {
		return nil, err
	}
	return styles, nil
}

func (j *job) compileStyles(blocks []*Block) []Style {
	if len(blocks) == 0 {
		return nil
	}
	styles := make([]Style, len(blocks))
	size := 0
	for i, b := range blocks {
		deps, warnings := len(j.deps), len(j.warnings)
		styles[i] = j.compileStyle(b)
		styles[i].Deps, styles[i].Warnings = slices.Clone(j.deps[deps:]), slices.Clone(j.warnings[warnings:])
		if size += len(styles[i].Code); !j.fits(size) || j.problems.Full() {
			break
		}
	}
	return styles
}

func (j *job) compileStyle(b *Block) Style {
	c, ok := j.contentOf(b)
	if !ok {
		return Style{}
	}
	origin, text := styleOrigin{content: c}, c.text()
	if !slices.Contains([]string{"", "css", "postcss", "pcss"}, c.lang) || j.config.StyleLanguages[c.lang] != nil {
		out, ok := j.translate(b, &c, j.config.StyleLanguages, "StyleLanguages")
		if !ok {
			return Style{}
		}
		text = out.Code
		origin.translated(out)
	}
	o := j.cssOptions()
	if o.Scoped, o.Map = b.Scoped, j.opts.SourceMap; b.Module != "" {
		o.Module, o.Load = c.name, (&composer{job: j}).loader(c.path)
		if b.Module != "$style" && b.Src == "" {
			o.Module += "?" + b.Module
		}
	}
	result, err := css.Compile(text, o)
	if problem, ok := errors.AsType[*css.Problem](err); ok {
		j.report(diag.List{j.styleProblem(&origin, problem)}, nil)
	}
	for i := range result.Warnings[:min(len(result.Warnings), max(j.opts.Limits.Errors-len(j.warnings), 0))] {
		j.report(nil, diag.List{j.styleProblem(&origin, &result.Warnings[i])})
	}
	style := Style{Code: result.Code, Path: c.path, Module: b.Module}
	if b.Module != "" {
		style.Classes = make(map[string]string, len(result.Exports))
		for _, export := range result.Exports {
			style.Classes[export.Name] = export.Value
		}
	}
	if o.Map {
		style.Map = origin.sourceMap(&result)
	}
	return style
}

func (j *job) cssOptions() css.Options {
	return css.Options{ID: j.file.ID, Prod: j.opts.IsProd, MaxDepth: j.opts.Limits.Depth, MaxOutput: j.opts.Limits.Output}
}

func (j *job) styleProblem(origin *styleOrigin, problem *css.Problem) *diag.Error {
	code := diag.Other
	if problem.Limit {
		code = diag.NestingTooDeep
	}
	source, offset, _ := origin.find(problem.Offset)
	span := ast.Span{Start: offset, End: offset + 1}
	if source.Name == j.file.Name {
		return j.problems.At(code, span, problem.Message)
	}
	return diag.New(code, problem.Message, source.Name, source.Content, span)
}

// A composer compiles the CSS modules that "composes: a from './b.css'" names.
type composer struct {
	job  *job
	open []string
	done map[string]css.Result
}

func (c *composer) loader(importer string) func(string) (css.Result, error) {
	return func(specifier string) (css.Result, error) {
		j := c.job
		file, err := j.load(importer, specifier)
		if err != nil {
			return css.Result{}, err
		}
		if result, ok := c.done[file.path]; ok {
			return css.Result{Exports: result.Exports}, nil // its rules are in the output already
		}
		if slices.Contains(c.open, file.path) {
			return css.Result{}, errors.New("the files compose each other")
		}
		if len(c.open) >= j.opts.Limits.Depth {
			return css.Result{}, errors.New(diag.TooDeepMessage(j.opts.Limits.Depth))
		}
		o := j.cssOptions()
		o.Module, o.Load = file.name, c.loader(file.path)
		c.open = append(c.open, file.path)
		result, err := css.Compile(file.source, o)
		c.open = c.open[:len(c.open)-1]
		if c.done == nil {
			c.done = map[string]css.Result{}
		}
		c.done[file.path] = result
		return result, err
	}
}
