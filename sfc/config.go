package sfc

import (
	"io/fs"

	"github.com/vuec/vuec"
)

// Config holds what the compiler's options do not cover. The zero value works.
type Config struct {
	// Compiler brings plugins and options for templates. Hoisting and handler
	// caching are on whatever it says; the options of [New] can turn them off.
	Compiler *vuec.Compiler

	// Dir is the project's folder in the file system; "" means its root. Scope
	// IDs, errors and source maps use paths relative to it.
	Dir string

	// TemplateLanguages and StyleLanguages turn a block with a lang attribute,
	// such as "pug" or "scss", into HTML or CSS.
	TemplateLanguages, StyleLanguages map[string]Preprocessor

	// CustomBlocks turns blocks such as <i18n>, by their tag, into a JavaScript
	// expression: a function, which the module calls with the component. Other
	// custom blocks are ignored.
	CustomBlocks map[string]Preprocessor

	// Resolve returns the path in the file system for a src attribute that does
	// not start with ".", such as an alias. If it is nil or returns "", the file
	// is looked for beside the importer and then in node_modules. It is also asked
	// for an import of types that neither tsconfig.json nor a package explains;
	// that path may lack its extension.
	Resolve func(importer, specifier string) string

	// AssetURLs says which URLs in a template become imports.
	AssetURLs AssetURLs

	// GlobalTypeFiles lists files whose types need no import, as Vue's option
	// globalTypeFiles does.
	GlobalTypeFiles []string

	// CustomElement keeps the types of props in production, for components that
	// are passed to defineCustomElement.
	CustomElement bool

	// InferProps makes the module of a file with no script declare the names
	// that its template reads as props.
	InferProps bool
}

// AssetURLs says which URLs in a template become imports. It is Vue's option
// transformAssetUrls. By default they are those that start with ".", "~" or "@".
type AssetURLs struct {
	// Off leaves every URL as it is.
	Off bool
	// Base, if set, is joined to URLs that start with ".", in place of an import.
	Base string
	// IncludeAbsolute also imports URLs such as "/logo.png".
	IncludeAbsolute bool
	// Tags lists the attributes that hold a URL, by tag or "*". It replaces the
	// default: src and poster of video, src of img and source, and href and
	// xlink:href of image and use. srcset is always rewritten.
	Tags map[string][]string
}

// A Preprocessor translates the content of a block. It may be called from
// several goroutines at once. If its error is a diag.List with file names, it
// is passed on; any other is reported at the block.
type Preprocessor func(Input) (Output, error)

// Input is a block for a [Preprocessor].
type Input struct {
	FS        fs.FS  // nil for a file from [Parse]
	Path      string // of the file in FS that holds Content
	Line      int    // on which Content starts there, from 1
	Lang      string
	Content   string // of Pug, less the indentation that its lines share
	Attrs     map[string]string
	SourceMap bool // whether Output.Map is of use
}

// Output is the result of a [Preprocessor].
type Output struct {
	Code string
	// Deps lists the other files that were read, by their path in the file
	// system. It counts even with an error.
	Deps []string
	// Map is an optional source map for a style, as JSON. A source that has
	// Input.Content as its content, or none, stands for the block.
	Map []byte
}
