package tstypes

import (
	"io/fs"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"
)

// manifest returns the package.json of a folder, or nil if none can be read.
func (v *View) manifest(dir string) *jsonValue {
	name := path.Join(dir, "package.json")
	if !v.isFile(name) {
		return nil
	}
	manifest, _ := v.json(name) // TypeScript, too, goes on without it
	return manifest
}

// upwards yields a folder and those above it.
func upwards(dir string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for yield(dir) && path.Dir(dir) != dir {
			dir = path.Dir(dir)
		}
	}
}

// splitPackage splits "@scope/name/a/b" into the package and "a/b".
func splitPackage(specifier string) (name, rest string) {
	name, rest, _ = strings.Cut(specifier, "/")
	if strings.HasPrefix(name, "@") {
		inScope, after, _ := strings.Cut(rest, "/")
		name, rest = name+"/"+inScope, after
	}
	return name, rest
}

// inOwnPackage resolves #imports, and a package's imports of its own name.
func (s *search) inOwnPackage(dir, specifier string) string {
	if s.conditions == nil {
		return ""
	}
	for dir := range upwards(dir) {
		manifest := s.view.manifest(dir)
		if manifest == nil {
			continue
		}
		if strings.HasPrefix(specifier, "#") {
			target, star := matchPattern(manifest.get("imports"), specifier)
			return s.target(dir, target, star, true)
		}
		if name, rest := splitPackage(specifier); name == manifest.get("name").string() {
			return s.export(dir, manifest.get("exports"), rest)
		}
		break
	}
	return ""
}

func (s *search) inNodeModules(dir, specifier string) string {
	name, rest := splitPackage(specifier)
	for dir := range upwards(dir) {
		modules := path.Join(dir, "node_modules")
		if path.Base(dir) == "node_modules" || !s.view.isDir(modules) {
			continue
		}
		found := s.inPackage(path.Join(modules, name), rest)
		if found == "" && s.want == typeFiles {
			found = s.inPackage(path.Join(modules, "@types", strings.Replace(strings.TrimPrefix(name, "@"), "/", "__", 1)), rest)
		}
		if found != "" {
			return found
		}
	}
	return ""
}

func (s *search) inPackage(dir, rest string) string {
	if !s.view.isDir(dir) {
		return s.file(path.Join(dir, rest))
	}
	dir = s.view.followLinks(dir)
	manifest := s.view.manifest(dir)
	if exports := manifest.get("exports"); s.conditions != nil && exports != nil && !exports.is(jsonOther) {
		return s.export(dir, exports, rest)
	}
	if rest == "" {
		return s.folder(dir, manifest)
	}
	if found := s.versioned(dir, manifest, rest); found != "" {
		return found
	}
	return s.fileOrFolder(path.Join(dir, rest))
}

// followLinks returns the real folder of a package, beside which pnpm puts its
// dependencies. A link that leaves the file system is kept.
func (v *View) followLinks(dir string) string {
	const maxLinks = 16
	for range maxLinks {
		target, err := fs.ReadLink(v.fsys, dir)
		if err != nil || path.IsAbs(target) {
			break
		}
		next := path.Join(path.Dir(dir), strings.ReplaceAll(target, `\`, "/"))
		if !v.isDir(next) {
			break
		}
		dir = next
	}
	return dir
}

// export resolves a subpath through the exports of the package in dir.
func (s *search) export(dir string, exports *jsonValue, rest string) string {
	subpath := strings.TrimSuffix("./"+rest, "/")
	if exports.is(jsonObject) && len(exports.keys) > 0 && strings.HasPrefix(exports.keys[0], ".") {
		target, star := matchPattern(exports, subpath)
		return s.target(dir, target, star, false)
	}
	if rest != "" {
		return ""
	}
	return s.target(dir, exports, "", false)
}

// target resolves a value of exports or imports. Only the latter may name
// another package.
func (s *search) target(dir string, target *jsonValue, star string, mayLeave bool) string {
	switch {
	case target == nil:
		return ""
	case target.is(jsonString):
		name := strings.ReplaceAll(target.text, "*", star)
		if strings.HasPrefix(name, "./") && !slices.Contains(strings.Split(name, "/"), "..") {
			return s.withExtension(path.Join(dir, name))
		}
		if mayLeave && !isRelative(name) {
			return s.inNodeModules(dir, name)
		}
		return ""
	}
	for i, choice := range target.values {
		if target.is(jsonArray) || s.hasCondition(target.keys[i]) {
			if found := s.target(dir, choice, star, mayLeave); found != "" {
				return found
			}
		}
	}
	return ""
}

func (s *search) hasCondition(condition string) bool {
	if versions, ok := strings.CutPrefix(condition, "types@"); ok {
		return includesOurVersion(versions)
	}
	return slices.Contains(s.conditions, condition)
}

// versioned resolves a path in a package through its typesVersions.
func (s *search) versioned(dir string, manifest *jsonValue, rest string) string {
	versions := manifest.get("typesVersions")
	if !versions.is(jsonObject) || s.want != typeFiles {
		return ""
	}
	i := slices.IndexFunc(versions.keys, includesOurVersion)
	if i < 0 {
		return ""
	}
	targets, star := matchPattern(versions.values[i], path.Clean(rest))
	for _, target := range targets.strings() {
		if found := s.fileOrIndex(path.Join(dir, strings.Replace(target, "*", star, 1))); found != "" {
			return found
		}
	}
	return ""
}

// ourVersion is the TypeScript whose syntax package js reads.
var ourVersion = []int{5, 9}

// includesOurVersion evaluates ranges such as "*", "<=4.9" and ">=4.2 <6".
func includesOurVersion(versions string) bool {
	for bound := range strings.FieldsSeq(versions) {
		number := strings.TrimLeft(bound, "<>=")
		var version []int
		for part := range strings.SplitSeq(number, ".") {
			if n, err := strconv.Atoi(part); err == nil && len(version) < len(ourVersion) {
				version = append(version, n)
			}
		}
		operator := strings.TrimSuffix(bound, number)
		switch order := slices.Compare(ourVersion[:len(version)], version); {
		case order < 0 && !strings.Contains(operator, "<"),
			order > 0 && !strings.Contains(operator, ">"),
			order == 0 && (operator == "<" || operator == ">"):
			return false
		}
	}
	return true
}
