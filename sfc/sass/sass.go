// Package sass compiles SCSS and Sass style blocks with Dart Sass, which must be
// installed. Imports are read through the [fs.FS] of the component, never
// directly from the disk.
package sass

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/bep/godartsass/v2"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/textfile"
	"github.com/vuec/vuec/sfc"
)

// Config says where Dart Sass and imported files are. The zero value works.
type Config struct {
	// Program is the name or the path of Dart Sass. The default is "sass".
	Program string
	// Aliases maps the first elements of an import, such as "@", to a folder of
	// the file system.
	Aliases map[string]string
	// LoadPaths lists folders of the file system that are searched for an
	// import after the importing file's folder and before node_modules.
	LoadPaths []string
}

// A Compiler runs one Dart Sass process, which starts with the first block that
// needs it. It is safe for concurrent use.
type Compiler struct {
	config Config

	mu      sync.Mutex
	process *godartsass.Transpiler
}

// New returns a compiler. Close it when it is no longer needed.
func New(config Config) *Compiler { return &Compiler{config: config} }

// Languages returns the value for [sfc.Config.StyleLanguages].
func (c *Compiler) Languages() map[string]sfc.Preprocessor {
	return map[string]sfc.Preprocessor{"scss": c.Compile, "sass": c.Compile}
}

// Compile turns one block into CSS; it is an [sfc.Preprocessor]. A mistake in
// the block or in an import is a [diag.List] with the file and the position.
func (c *Compiler) Compile(in sfc.Input) (sfc.Output, error) {
	process, err := c.start()
	if err != nil {
		return sfc.Output{}, err
	}
	imports := &resolver{Config: c.config, fsys: in.FS, entry: in.Path}
	result, err := process.Execute(godartsass.Args{
		Source:          in.Content,
		SourceSyntax:    godartsass.ParseSourceSyntax(in.Lang),
		ImportResolver:  imports,
		EnableSourceMap: in.SourceMap,
	})
	if mistake, ok := errors.AsType[godartsass.SassError](err); ok {
		return sfc.Output{Deps: imports.read}, locate(mistake, in, imports)
	}
	if err != nil {
		// The process has died or hangs. The next block gets a new one.
		c.discard(process)
		return sfc.Output{}, fmt.Errorf("no answer from Dart Sass (%w). Look for an endless loop. %s", err, installHint)
	}
	out := sfc.Output{Code: result.CSS, Deps: imports.read}
	if in.SourceMap {
		out.Map = []byte(result.SourceMap)
	}
	return out, nil
}

// Close ends the process, if there is one. A later block starts another.
func (c *Compiler) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.process == nil {
		return nil
	}
	err := c.process.Close()
	if c.process = nil; errors.Is(err, godartsass.ErrShutdown) {
		return nil
	}
	return err
}

const installHint = "Dart Sass is at https://sass-lang.com/install, in Homebrew as sass/sass/sass and in conda-forge as dart-sass; the npm package sass does not work"

func (c *Compiler) start() (*godartsass.Transpiler, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.process != nil {
		return c.process, nil
	}
	program := cmp.Or(c.config.Program, "sass")
	if _, err := exec.LookPath(program); err != nil {
		return nil, fmt.Errorf("SCSS and Sass need Dart Sass (%w). %s", err, installHint)
	}
	var err error
	c.process, err = godartsass.Start(godartsass.Options{DartSassEmbeddedFilename: program, Stderr: io.Discard})
	return c.process, err
}

func (c *Compiler) discard(process *godartsass.Transpiler) {
	c.mu.Lock()
	if c.process == process {
		c.process = nil
	}
	c.mu.Unlock()
	_ = process.Close() // It has failed already.
}

// locate places a mistake in the file that holds it.
func locate(mistake godartsass.SassError, in sfc.Input, imports *resolver) error {
	name, imported := pathOf(mistake.Span.Url)
	text := imports.texts[name]
	source, start := text, 0
	if !imported {
		name, text = in.Path, in.Content
		source, start = surroundings(in)
	}
	span := ast.Span{
		Start: int32(start + byteOffset(text, mistake.Span.Start.Offset)),
		End:   int32(start + byteOffset(text, mistake.Span.End.Offset)),
	}
	return diag.List{diag.New(diag.Other, mistake.Message, name, source, span)}
}

// surroundings returns the text of a block's file, and where the block starts.
func surroundings(in sfc.Input) (source string, start int) {
	if in.FS != nil {
		source, _ = textfile.Read(in.FS, in.Path, maxFileSize) // A block may have no file.
		line := int(ast.NewLineIndex(source).Line(in.Line).Start)
		if i := strings.Index(source[line:], in.Content); i >= 0 {
			return source, line + i
		}
	}
	start = max(in.Line-1, 0)
	return strings.Repeat("\n", start) + in.Content, start
}

// byteOffset converts an offset in UTF-16 units, which Dart counts.
func byteOffset(text string, units int) int {
	for i, r := range text {
		if units <= 0 {
			return i
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}
