package bundle

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/internal/css"
	"github.com/vuec/vuec/internal/names"
)

// assetPattern matches the files whose import gives their URL.
const assetPattern = `(?i)\.(a?png|jpe?g|jfif|jxl|gif|svg|ico|webp|avif|bmp|cur|mp[34]|webm|og[gv]|wav|flac|aac|opus|mov|m4a|vtt|woff2?|eot|[ot]tf|pdf|txt|webmanifest|wasm)$`

// assets collects the images, fonts and other files of one build. They are
// named here and not by esbuild, so that scripts, styles, pages and the server
// all get one URL for a file.
type assets struct {
	*resolver
	mu     sync.Mutex
	byPath map[string]asset
}

type asset struct {
	name string // in Outdir
	data []byte
}

// add makes a file part of the build, and returns its URL.
func (a *assets) add(file string) (string, error) {
	a.mu.Lock()
	known, ok := a.byPath[file]
	a.mu.Unlock()
	if ok {
		return a.url(known.name), nil
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	return a.emit(file, stem(file), filepath.Ext(file), data), nil
}

// emit adds data under a name with its hash, and returns its URL.
func (a *assets) emit(key, stem, ext string, data []byte) string {
	sum := sha256.Sum256(data)
	name := a.assetDir() + stem + "-" + base32.StdEncoding.EncodeToString(sum[:5]) + ext
	a.mu.Lock()
	defer a.mu.Unlock()
	a.byPath[key] = asset{name, data}
	return a.url(name)
}

// stem is a file's name without its extension, safe for use in a URL.
func stem(file string) string {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	return strings.Map(func(r rune) rune {
		if r < 0x80 && names.IsWordByte(byte(r)) {
			return r
		}
		return '-'
	}, name)
}

// link returns what a URL that is written in a file of dir becomes.
func (a *assets) link(address, dir string) (string, error) {
	name, suffix, ok := localURL(address)
	if !ok {
		return address, nil
	}
	if a.isPublic(name) {
		return a.url(strings.TrimPrefix(name, "/")) + suffix, nil
	}
	file, found := a.locate(name, dir)
	switch {
	case found:
		link, err := a.add(file)
		return link + suffix, err
	case strings.HasPrefix(name, "/"): // The server may have it.
		return address, nil
	}
	return "", fmt.Errorf("%w %q", errUnresolved, address)
}

var errUnresolved = errors.New("Could not resolve") //nolint:staticcheck // It reads as esbuild's message does.

// linkStyle applies [assets.link] to each url() of CSS that esbuild does not see.
func (a *assets) linkStyle(code, dir string) (string, error) {
	var errs []error
	code = css.ReplaceURLs(code, func(address string) string {
		link, err := a.link(address, dir)
		errs = append(errs, err)
		return link
	})
	return code, errors.Join(errs...)
}

func (p *project) isPublic(name string) bool {
	return p.Public != "" && strings.HasPrefix(name, "/") && isFile(filepath.Join(p.Public, name))
}

// localURL splits a URL with no scheme or host into its path and the rest.
func localURL(address string) (name, suffix string, ok bool) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || u.Scheme != "" || u.Host != "" || u.Path == "" {
		return "", "", false
	}
	if i := strings.IndexAny(address, "?#"); i >= 0 {
		suffix = address[i:]
	}
	return u.Path, suffix, true
}

// resolveURL handles url() in style sheets.
func (a *assets) resolveURL(args api.OnResolveArgs) (api.OnResolveResult, error) {
	link, err := a.link(args.Path, args.ResolveDir)
	return api.OnResolveResult{Path: link, External: true}, err
}

// load handles the import of an asset. A fragment, as of an SVG sprite, stays.
func (a *assets) load(file, suffix string) (api.OnLoadResult, error) {
	link, err := a.add(file)
	return api.OnLoadResult{Contents: new(link + suffix), Loader: api.LoaderText}, err
}
