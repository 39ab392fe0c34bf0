package bundle

import (
	"path/filepath"
	"strings"

	"github.com/vuec/vuec/internal/tstypes"
)

// aliases returns esbuild's form of the project's aliases.
func (p *project) aliases() map[string]string {
	aliases := map[string]string{}
	for name, target := range p.Aliases {
		if strings.HasPrefix(target, ".") || isDir(p.abs(target)) {
			target = p.abs(target)
		}
		aliases[strings.TrimSuffix(name, "/")] = target
	}
	if p.Vue != "" {
		aliases["vue"] = p.abs(p.Vue)
	}
	return aliases
}

// aliasedFolders returns the aliases for the paths that esbuild does not resolve:
// those of Sass, of src attributes and of patterns.
func (p *project) aliasedFolders() map[string]string {
	folders := map[string]string{"@": p.sourceDir()}
	script := p.toDisk(filepath.Join(p.sourceDir(), "main.ts")) // It need not exist.
	for name, folder := range tstypes.NewCache(tstypes.Config{}).View(p.disk).Aliases(script) {
		folders[name] = p.fromDisk(folder)
	}
	for name, target := range p.aliases() {
		if filepath.IsAbs(target) {
			folders[name] = target
		}
	}
	return folders
}

// alias applies the longest alias that a path starts with.
func (p *project) alias(name string) (string, bool) {
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '/') {
		if folder, ok := p.folders[name[:end]]; ok {
			return filepath.Join(folder, name[end:]), true
		}
	}
	return "", false
}

// folderOf returns what the name of a folder means in a script of dir.
func (p *project) folderOf(name, dir string) string {
	if folder, ok := p.alias(name); ok {
		return folder
	}
	if strings.HasPrefix(name, "/") {
		dir = p.Root
	}
	return filepath.Join(dir, name)
}
