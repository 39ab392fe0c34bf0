package render

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/internal/ssr"
	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/manifest"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc"
)

// A project is the files of a file system, loaded. It is immutable once loaded.
type project struct {
	*config
	fsys     fs.FS
	build    *manifest.Manifest
	compiler *sfc.Compiler
	app      *ssr.App

	sourceLimits options.Limits

	list           func() ([]string, error)   // all .vue files, found on first use
	byTag          func() map[string][]string // those names, by the PascalCase of their base
	tsconfigs      *tstypes.View
	defaultAliases map[string]string
	loaded         map[string]*eval.Module   // by path or package
	files          map[*eval.Module]*file    // the modules that come from files
	roots          map[string]*ssr.Component // by path
}

func cleanPath(name string) string {
	return strings.TrimPrefix(path.Clean(strings.ReplaceAll(name, `\`, "/")), "/")
}

// tagOf returns the PascalCase tag that stands for a file.
func tagOf(name string) string {
	return names.Capitalize(names.Camelize(strings.TrimSuffix(path.Base(name), ".vue")))
}

// listComponents returns the .vue files of fsys, but for those of packages and
// hidden folders. It goes on past a folder that it cannot read.
func listComponents(fsys fs.FS) (list []string, failure error) {
	_ = fs.WalkDir(fsys, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			failure = cmp.Or(failure, err)
		case name != "." && (entry.Name() == "node_modules" || entry.Name()[0] == '.'):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && path.Ext(name) == ".vue":
			list = append(list, name)
		}
		return nil
	})
	return list, failure
}

// currentBuild returns the manifest, which may be nil.
func (c *config) currentBuild() (*manifest.Manifest, error) {
	build, err := c.manifest()
	if err != nil {
		return nil, &Error{Message: "the client build has failed: " + err.Error(), cause: err}
	}
	return build, nil
}

func loadProject(fsys fs.FS, c *config) (*project, error) {
	if l := c.limits; min(l.Depth, l.Steps, l.Memory, l.Output) < 0 {
		return nil, &Error{Message: "a limit is negative: use 0 for its default"}
	}
	build, err := c.currentBuild()
	if err != nil {
		return nil, err
	}
	p := &project{
		config: c, fsys: fsys, build: build, app: ssr.NewApp(c.development, c.limits.resolve()),
		list: sync.OnceValues(func() ([]string, error) { return listComponents(fsys) }), defaultAliases: map[string]string{"@": "."},
		tsconfigs: tstypes.NewCache(tstypes.Config{}).View(fsys),
		loaded:    map[string]*eval.Module{}, files: map[*eval.Module]*file{}, roots: map[string]*ssr.Component{},
	}
	p.byTag = sync.OnceValue(p.indexByTag)
	if err := p.configure(); err != nil {
		return nil, err
	}
	var entries []string
	for _, name := range c.entries {
		entries = append(entries, cleanPath(name))
	}
	if !c.selective {
		if entries, err = p.list(); err != nil {
			return nil, &Error{Message: err.Error(), cause: err}
		}
	}
	for _, name := range sortedKeys(c.components) {
		p.app.Components[name] = p.open(c.components[name])
		entries = append(slices.Clip(entries), c.components[name])
	}
	for _, name := range entries {
		p.open(name)
	}
	return p, p.finish(entries)
}

func (p *project) indexByTag() map[string][]string {
	list, _ := p.list() // a folder that cannot be read has no components
	byTag := map[string][]string{}
	for _, name := range list {
		byTag[tagOf(name)] = append(byTag[tagOf(name)], name)
	}
	return byTag
}

func (p *project) configure() (err error) {
	if p.build != nil && p.build.Development != p.development {
		return &Error{Message: "the manifest is of a build in the other mode, which would not hydrate: use WithDevelopment for a development build, and only then"}
	}
	if info, err := fs.Stat(p.fsys, "src"); err == nil && info.IsDir() {
		p.defaultAliases["@"] = "src"
	}
	settings := p.sfcConfig()
	if p.sourceLimits = defaultSourceLimits(); settings.Compiler != nil {
		p.sourceLimits = settings.Compiler.Options().Limits
	}
	if p.compiler, err = sfc.New(p.fsys, settings, options.WithSSR(true), options.WithIsProd(!p.development)); err != nil {
		return err
	}
	if p.unfused {
		p.app.Unfuse()
	}
	p.connect()
	return p.shareValues()
}

func defaultSourceLimits() options.Limits {
	defaults, _ := options.MergeHTML() // only an option can be invalid
	return defaults.Limits
}

func (p *project) connect() {
	p.app.Program.Resolve = p.resolve
	p.app.Discover = func(tag string) *eval.Module {
		switch files := p.byTag()[tag]; len(files) {
		case 0:
			return nil
		case 1:
			return p.open(files[0])
		default:
			return p.app.Program.AddBroken(tag, errors.New("<"+tag+"> could be "+strings.Join(files, " or ")+": import one, or register it with WithComponent"))
		}
	}
}

func (p *project) sfcConfig() sfc.Config {
	settings := p.sfc
	settings.InferProps, settings.Compiler = true, cmp.Or(p.config.compiler, settings.Compiler)
	if settings.Resolve == nil {
		settings.Resolve = p.unalias
	}
	settings.StyleLanguages = withDeferredLanguages(settings.StyleLanguages)
	return settings
}

// shareValues converts what the options register.
func (p *project) shareValues() error {
	for _, set := range []struct {
		from map[string]any
		to   map[string]eval.Value
	}{{p.globals, p.app.Properties}, {p.directives, p.app.Directives}, {p.provides, p.app.Provides}} {
		if err := p.share(set.to, set.from); err != nil {
			return err
		}
	}
	if p.build != nil {
		for _, name := range sortedKeys(p.build.Env) {
			if text, ok := p.build.Env[name].(string); ok { // the flags are the server's own
				p.app.SetEnv(name, text)
			}
		}
	}
	for _, name := range sortedKeys(p.env) {
		p.app.SetEnv(name, p.env[name])
	}
	maps.Copy(p.app.Program.Globals, p.app.Properties)
	for _, specifier := range sortedKeys(p.modules) {
		exports := map[string]eval.Value{}
		if err := p.share(exports, p.modules[specifier]); err != nil {
			return err
		}
		p.loaded[strings.TrimPrefix(specifier, "./")] = p.app.Program.AddValues(specifier, exports, func(name string) error {
			return errors.New("the stand-in for " + quote(specifier) + " has no export " + quote(name) + ": add it to WithModule")
		})
	}
	return nil
}

func (p *project) share(to map[string]eval.Value, from map[string]any) (err error) {
	for _, name := range sortedKeys(from) {
		if to[name], err = p.app.Share(name, from[name]); err != nil {
			return &Error{Message: "cannot register " + quote(name) + ": " + err.Error(), cause: err}
		}
	}
	return nil
}

// finish runs the modules that have been opened, and prepares their components.
// It returns the errors of the required ones.
func (p *project) finish(required []string) error {
	p.app.Load()
	failed := map[string]*Error{}
	for _, m := range p.app.Program.Modules() {
		f := p.files[m]
		if f == nil || f.prepared || path.Ext(m.Name) != ".vue" {
			continue
		}
		f.prepared = true
		if component, err := p.app.Component(m); err != nil {
			failed[m.Name] = p.explain(m.Name, err)
		} else {
			p.roots[m.Name] = component
		}
	}
	p.app.Program.Trim()

	var errs []error
	reported := map[string]*Error{}
	for _, name := range required {
		if p.roots[name] != nil {
			continue
		}
		e := *cmp.Or(failed[name], &Error{File: name, Message: "no such component: it must be a file whose name ends in .vue, in lower case", cause: fs.ErrNotExist})
		if reported[e.Error()] == nil {
			errs, reported[e.Error()] = append(errs, &e), &e
		}
		reported[e.Error()].Affected = append(reported[e.Error()].Affected, name)
	}
	return errors.Join(errs...)
}

// extend returns a project that has all of p, and can open more.
func (p *project) extend() *project {
	extended := *p
	extended.app = p.app.Extend()
	extended.loaded, extended.files, extended.roots = maps.Clone(p.loaded), maps.Clone(p.files), maps.Clone(p.roots)
	extended.connect()
	return &extended
}

func (p *project) root(name string) (*ssr.Component, error) {
	if component := p.roots[name]; component != nil {
		return component, nil
	}
	if component := p.roots[cleanPath(name)]; component != nil {
		return component, nil
	}
	message := "no such component is loaded"
	for _, similar := range sortedKeys(p.roots) {
		if tagOf(similar) == tagOf(cleanPath(name)) {
			message += "; did you mean " + quote(similar) + "?"
			break
		}
	}
	return nil, &Error{File: name, Message: message, cause: fs.ErrNotExist}
}
