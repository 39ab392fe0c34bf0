// Package bundle builds Vue apps for the browser, with esbuild and no Node.
//
// [Build] writes an app to a folder, [Watch] does so after every change, and a
// [Server] serves it during development. [Plugin] teaches a build of your own
// to read .vue files.
package bundle

import (
	"context"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

// Config describes an app. The zero value builds index.html in the working
// directory into dist, for production. Relative paths start at Root.
type Config struct {
	// Root is the app's folder. Scope IDs and the manifest use paths relative
	// to it, so give render.Load the same folder.
	Root string
	// Entries lists scripts, style sheets and HTML pages. Root's index.html is
	// built too if it loads one of them, or if there are no entries or islands.
	Entries []string
	// Outdir receives the build. The default is "dist".
	Outdir string
	// Base is the URL at which Outdir is served. The default is "/"; "./" makes
	// a page work at any address.
	Base string
	// Public is a folder whose files are copied to Outdir as they are. The
	// default is "public"; "-" means none.
	Public string

	// Development selects Vue's development mode and turns minifying off.
	Development bool
	// Mode is import.meta.env.MODE, and selects files such as .env.staging. The
	// default is "production" or "development".
	Mode string
	// SourceMap writes source maps that lead to the .vue files.
	SourceMap bool

	// Vue is the path of Vue's runtime: its package folder, or a file such as
	// vue.runtime.esm-browser.prod.js. The default is the one in node_modules.
	Vue string
	// External lists imports to leave to an import map, such as "vue".
	External []string
	// Aliases replaces the first elements of an import by a path that starts
	// with "./" or by a package. "@" means the folder src, or else Root, unless
	// it is given here or in a tsconfig.json.
	Aliases map[string]string
	// Define replaces global names by JavaScript expressions.
	Define map[string]string

	// Islands lists the components that a server renders and the browser
	// hydrates, as patterns of [path.Match]; a folder means all components in
	// it. They get the entry [manifest.Hydrate].
	Islands []string
	// Setup is a module whose default export is called with each island's app
	// before it is mounted, to install plugins and globals.
	Setup string

	// Compiler carries plugins and options for templates. It may be nil.
	Compiler *vuec.Compiler
	// Options adds options of the compiler, such as limits.
	Options []options.Option
	// SFC supplies languages and custom blocks. SCSS and Sass default to the
	// Dart Sass on PATH.
	SFC sfc.Config
	// Esbuild, if set, may change esbuild's options before a build.
	Esbuild func(*api.BuildOptions)
	// Progress, if set, is called from any goroutine with the number of
	// components that the current build has compiled.
	Progress func(components int)
}

// Result describes a finished build.
type Result struct {
	Manifest *manifest.Manifest
	Outdir   string // absolute
	Warnings diag.List
}

// Build builds an app and writes it to its Outdir. Mistakes in the app come as
// a [diag.List].
//
// A failed build writes nothing. A good one removes the files that only the
// previous build's manifest lists, and no others.
func Build(ctx context.Context, config Config) (*Result, error) {
	b, err := newBuilder(config)
	if err != nil {
		return nil, err
	}
	defer b.close()
	return b.buildToDisk(ctx)
}

// Watch is like [Build], and builds again whenever a file of the app changes.
// It passes each outcome to report, and returns nil once ctx is done.
func Watch(ctx context.Context, config Config, report func(*Result, error)) error {
	b, err := newBuilder(config)
	if err != nil {
		return err
	}
	defer b.close()
	w, err := newWatcher(b)
	if err != nil {
		return err
	}
	defer w.close()
	for {
		result, err := b.buildToDisk(ctx)
		if ctx.Err() != nil {
			return nil
		}
		report(result, err)
		if err := w.wait(ctx, err != nil); err != nil || ctx.Err() != nil {
			return err
		}
	}
}
