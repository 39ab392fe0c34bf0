package tstypes

import (
	"cmp"
	"path"
	"slices"
	"strings"
)

// A project is the nearest tsconfig.json of a folder, with those it refers to.
type project struct {
	configs []*tsconfig // the referring one last
	files   []string    // all that were read
	err     error
	choices memo[string, *tsconfig] // by the name of a source file
}

// A tsconfig holds what module resolution needs, with base configs applied.
type tsconfig struct {
	dir              string
	include, exclude []string // patterns from the root of the file system

	module, moduleResolution string
	baseURL                  string // "" if unset
	paths                    *jsonValue
	pathsDir                 string
	customConditions         []string
}

var noConfig = &tsconfig{}

// conditions returns those that select among a package's exports, or nil if the
// configured resolution ignores exports.
func (c *tsconfig) conditions() []string {
	switch resolution := cmp.Or(c.moduleResolution, c.module); {
	case resolution == "bundler" || resolution == "preserve":
		return append([]string{"default", "types", "import"}, c.customConditions...)
	case strings.HasPrefix(resolution, "node") && resolution != "node" && resolution != "node10":
		return append([]string{"default", "types", "require", "node"}, c.customConditions...)
	}
	return nil
}

func (v *View) project(dir string) *project {
	return v.projects.get(dir, func() *project {
		p := &project{}
		if name := path.Join(dir, "tsconfig.json"); v.isFile(name) {
			v.addConfig(p, name, map[string]bool{})
		} else if parent := path.Dir(dir); parent != dir {
			return v.project(parent)
		}
		return p
	})
}

// configFor returns the first config that includes a file, or else the main one.
func (p *project) configFor(name string) *tsconfig {
	switch len(p.configs) {
	case 0:
		return noConfig
	case 1:
		return p.configs[0]
	}
	return p.choices.get(name, func() *tsconfig { return p.choose(name) })
}

// Aliases returns the folder for each entry such as "~/*": ["./src/*"] in the
// paths of the tsconfig that applies to a file, by its prefix: "~".
func (v *View) Aliases(file string) map[string]string {
	c, aliases := v.project(path.Dir(file)).configFor(file), map[string]string{}
	if !c.paths.is(jsonObject) {
		return aliases
	}
	for i, key := range c.paths.keys {
		prefix, isFolder := strings.CutSuffix(key, "/*")
		if targets := c.paths.values[i].strings(); isFolder && len(targets) > 0 && path.Base(targets[0]) == "*" {
			aliases[prefix] = c.join(cmp.Or(c.baseURL, c.pathsDir), path.Dir(targets[0]))
		}
	}
	return aliases
}

func (p *project) choose(name string) *tsconfig {
	matches := func(pattern string) bool { return matchGlob(pattern, name) }
	for _, c := range p.configs {
		inside := c.include == nil && (c.dir == "." || strings.HasPrefix(name, c.dir+"/"))
		if (inside || slices.ContainsFunc(c.include, matches)) && !slices.ContainsFunc(c.exclude, matches) {
			return c
		}
	}
	return p.configs[len(p.configs)-1]
}

func (v *View) addConfig(p *project, name string, seen map[string]bool) {
	seen[name] = true
	c := &tsconfig{dir: path.Dir(name)}
	root := v.applyConfig(p, c, name, map[string]bool{})
	p.configs = slices.Insert(p.configs, 0, c)
	if references := root.get("references"); references.is(jsonArray) {
		for _, reference := range references.values {
			target := path.Join(c.dir, reference.get("path").string())
			if path.Ext(target) != ".json" {
				target = path.Join(target, "tsconfig.json")
			}
			if !seen[target] && v.isFile(target) {
				v.addConfig(p, target, seen)
			}
		}
	}
}

// applyConfig applies a file to c, after the files that it extends.
func (v *View) applyConfig(p *project, c *tsconfig, name string, seen map[string]bool) *jsonValue {
	seen[name] = true
	p.files = append(p.files, name)
	root, err := v.json(name)
	p.err = cmp.Or(p.err, err)
	dir := path.Dir(name)
	for _, base := range root.get("extends").strings() {
		if base = v.findBaseConfig(dir, base); base != "" && !seen[base] {
			v.applyConfig(p, c, base, seen)
		}
	}
	patterns := func(key string, list *[]string) {
		if value := root.get(key); value.is(jsonArray) {
			*list = []string{}
			for _, pattern := range value.strings() {
				*list = append(*list, c.join(dir, pattern))
			}
		}
	}
	patterns("include", &c.include)
	patterns("exclude", &c.exclude)

	options := root.get("compilerOptions")
	c.module = cmp.Or(strings.ToLower(options.get("module").string()), c.module)
	c.moduleResolution = cmp.Or(strings.ToLower(options.get("moduleResolution").string()), c.moduleResolution)
	if value := options.get("baseUrl"); value.is(jsonString) {
		c.baseURL = c.join(dir, value.text)
	} else if value != nil {
		c.baseURL = ""
	}
	if value := options.get("paths"); value != nil {
		c.paths, c.pathsDir = value, dir
	}
	if value := options.get("customConditions"); value != nil {
		c.customConditions = value.strings()
	}
	return root
}

// join resolves a path that is written in a config file in dir.
func (c *tsconfig) join(dir, relative string) string {
	relative = strings.ReplaceAll(relative, `\`, "/")
	if rest, ok := strings.CutPrefix(relative, "${configDir}"); ok {
		return path.Join(c.dir, rest)
	}
	return path.Join(dir, relative)
}

func (v *View) findBaseConfig(dir, specifier string) string {
	s := search{view: v, config: noConfig, conditions: []string{"default", "types", "require", "node"}, want: configFiles}
	if specifier = strings.ReplaceAll(specifier, `\`, "/"); isRelative(specifier) {
		return s.first(path.Join(dir, specifier), "", ".json")
	}
	return s.inNodeModules(dir, specifier)
}

// matchGlob reports whether a path matches a pattern in which ** stands for any
// number of folders.
func matchGlob(pattern, name string) bool {
	segments := strings.Split(name, "/")
	// reached[i] says that the pattern so far matches the first i segments.
	reached := make([]bool, len(segments)+1)
	reached[0] = true
	for part := range strings.SplitSeq(pattern, "/") {
		if part == "**" {
			for i := range segments {
				reached[i+1] = reached[i+1] || reached[i]
			}
			continue
		}
		for i, segment := range slices.Backward(segments) {
			matches, _ := path.Match(part, segment) // a bad pattern matches nothing
			reached[i+1] = reached[i] && matches
		}
		reached[0] = false
	}
	return reached[len(segments)]
}
