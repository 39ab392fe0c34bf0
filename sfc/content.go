package sfc

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// A content is the text of a block, which its src attribute may put in another file.
type content struct {
	path, name string // of the file
	source     string // all of the file
	span       ast.Span
	lang       string
}

func (c *content) text() string { return c.span.Text(c.source) }

func (j *job) contentOf(b *Block) (content, bool) {
	f := j.file
	if b.Src == "" {
		return content{f.path, f.Name, f.Source, b.Span, b.Lang}, true
	}
	c, err := j.load(f.path, b.Src)
	if err != nil {
		j.failAt(b, diag.FileError, "Cannot read the src of <"+b.Tag+">: "+err.Error(), err)
		return c, false
	}
	if c.lang = b.Lang; c.lang == "" {
		c.lang = j.langOf(b, strings.TrimPrefix(path.Ext(c.path), "."))
	}
	return c, true
}

// langOf returns the language that the extension of an included file implies. A
// template may have any, such as "svg" or "tpl", and still be HTML.
func (j *job) langOf(b *Block, extension string) string {
	if extension == "vue" || b.Tag == "template" && !isPug(extension) && j.config.TemplateLanguages[extension] == nil {
		return ""
	}
	return extension
}

func isPug(lang string) bool { return lang == "pug" || lang == "jade" }

// load reads the file that a specifier names.
func (j *job) load(importer, specifier string) (content, error) {
	file := j.find(importer, specifier)
	j.deps = append(j.deps, file)
	source, err := j.read(file)
	if j.loaded += len(source); j.loaded > j.opts.Limits.Source {
		message := "The files that the component includes are together larger than the limit of " + strconv.Itoa(j.opts.Limits.Source) + " bytes."
		j.problems.Stop(diag.SourceTooLarge, ast.Span{}, message)
		err = errors.New(message)
	}
	return content{path: file, name: j.displayName(file), source: source, span: ast.Span{End: int32(len(source))}}, err
}

func (c *Compiler) find(importer, specifier string) string {
	dir := path.Dir(importer)
	beside := path.Join(dir, cleanPath(specifier))
	if strings.HasPrefix(specifier, ".") || c.fsys == nil {
		return beside
	}
	if c.config.Resolve != nil {
		if file := c.config.Resolve(importer, specifier); file != "" {
			return file
		}
	}
	if strings.HasPrefix(specifier, "/") {
		return path.Join(c.config.Dir, specifier[1:])
	}
	for file, more := beside, true; ; dir = path.Dir(dir) {
		if _, err := fs.Stat(c.fsys, file); err == nil {
			return file
		} else if !more {
			return beside
		}
		file, more = path.Join(dir, "node_modules", strings.TrimPrefix(specifier, "~")), dir != path.Dir(dir)
	}
}

// translate runs the preprocessor for the language of a block.
func (j *job) translate(b *Block, c *content, languages map[string]Preprocessor, field string) (Output, bool) {
	preprocessor := languages[c.lang]
	if preprocessor == nil {
		j.failAt(b, diag.Other, "The language "+strconv.Quote(c.lang)+" of <"+b.Tag+"> is not built in. "+
			"Supply a preprocessor for it in sfc.Config."+field+".", errors.ErrUnsupported)
		return Output{}, false
	}
	return j.preprocess(b, c, preprocessor)
}

func (j *job) preprocess(b *Block, c *content, preprocessor Preprocessor) (Output, bool) {
	line := 1
	if b.Src == "" {
		line = j.problems.Index().Position(c.span.Start).Line
	}
	text := c.text()
	if b.Src == "" && b.Tag == "template" && isPug(c.lang) {
		text = dedent(text)
	}
	out, err := preprocessor(Input{
		FS: j.fsys, Path: c.path, Line: line, Lang: c.lang, Content: text, Attrs: b.Attrs, SourceMap: j.opts.SourceMap,
	})
	j.deps = append(j.deps, out.Deps...)
	for _, problem := range diag.From(err) {
		if problem.Filename == "" {
			j.failAt(b, problem.Code, problem.Message, err)
			continue
		}
		renamed := *problem
		renamed.Filename = j.displayName(problem.Filename)
		j.problems.Add(&renamed)
	}
	return out, err == nil
}

// dedent removes the indentation that all lines share, which Pug would refuse.
func dedent(text string) string {
	lines, shared := strings.Split(text, "\n"), len(text)
	for _, line := range lines {
		if content := strings.TrimLeft(line, " \t\r"); content != "" {
			shared = min(shared, len(line)-len(content))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return strings.Join(lines, "\n")
}
