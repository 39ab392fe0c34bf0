package bundle

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/net/html"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/manifest"
)

// A page is an HTML entry. The build changes only the tags that name files.
type page struct {
	file, name, text string
	tags             []pageTag
}

// A pageTag is a start tag that may name a file.
type pageTag struct {
	html.Token
	start, end int    // for an inline script or style, end is that of its code
	entry      string // the script or style sheet that it loads, if we build that
	code       string // of an inline module or style
}

// urlAttributes lists, by element, the attributes that name a file to copy.
var urlAttributes = map[string][]string{
	"link": {"href"}, "script": {"src"}, "img": {"src", "srcset"}, "source": {"src", "srcset"},
	"video": {"src", "poster"}, "audio": {"src"}, "track": {"src"}, "use": {"href"}, "image": {"href"},
}

func (t *pageTag) attribute(name string) string {
	for _, a := range t.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (b *builder) readPage(file string) (*page, error) {
	text, err := b.readText(file)
	if err != nil {
		return nil, err
	}
	text = b.plan.env.expand(text)
	p := &page{file: file, name: b.rel(file), text: text}
	if !filepath.IsLocal(p.name) || b.Base == "./" && strings.Contains(p.name, "/") {
		return nil, fmt.Errorf(`the page %s must be inside the app's folder, and at its top with the base "./"`, p.name)
	}
	b.inputs.add(file)
	tokens := html.NewTokenizer(strings.NewReader(text))
	for end := 0; tokens.Next() != html.ErrorToken; {
		start := end
		end += len(tokens.Raw())
		tag := pageTag{Token: tokens.Token(), start: start, end: end}
		if tag.Type != html.StartTagToken && tag.Type != html.SelfClosingTagToken || urlAttributes[tag.Data] == nil && tag.Data != "style" {
			continue
		}
		isModule := tag.Data == "script" && tag.attribute("type") == "module"
		switch {
		case isModule && tag.attribute("src") == "", tag.Data == "style" && tag.Type == html.StartTagToken:
			if tokens.Next() == html.TextToken {
				tag.code, tag.end = string(tokens.Raw()), end+len(tokens.Raw())
			}
			if end += len(tokens.Raw()); isModule && tag.code != "" {
				tag.entry = virtualSpace + ":" + strings.TrimSuffix(p.name, "html") + strconv.Itoa(len(p.tags))
			}
		case isModule:
			tag.entry = b.pageEntry(p, tag.attribute("src"))
		case tag.Data == "link" && tag.attribute("rel") == "stylesheet":
			tag.entry = b.pageEntry(p, tag.attribute("href"))
		}
		p.tags = append(p.tags, tag)
	}
	return p, nil
}

// pageEntry returns the source file at a URL in a page, or "" if it has none.
func (b *builder) pageEntry(p *page, address string) string {
	name, _, ok := localURL(address)
	dir := filepath.Dir(p.file)
	if strings.HasPrefix(name, "/") {
		dir = b.Root
	}
	// A missing script is an error of the build, and a missing style sheet may
	// be one that the server has.
	file := filepath.Join(dir, name)
	if !ok || b.isPublic(name) || !isFile(file) && !scriptFile.MatchString(file) {
		return ""
	}
	return realPath(file)
}

func (p *page) loadsAny(entries []string) bool {
	return slices.ContainsFunc(p.tags, func(t pageTag) bool { return slices.Contains(entries, t.entry) })
}

func (p *plan) addPage(page *page) {
	p.pages = append(p.pages, page)
	for _, tag := range page.tags {
		if tag.entry == "" {
			continue
		}
		if p.add(tag.entry); tag.code != "" {
			p.virtual[tag.entry] = api.OnLoadResult{Contents: &tag.code, ResolveDir: filepath.Dir(page.file)}
		}
	}
}

// renderPage returns the page with the URLs of the build.
func (b *builder) renderPage(p *page, m *manifest.Manifest) (string, error) {
	var out strings.Builder
	copied := 0
	for _, tag := range p.tags {
		text, err := b.renderTag(p, tag, m.Entries[b.entryName(tag.entry)])
		if err != nil {
			span := ast.Span{Start: int32(tag.start), End: int32(tag.end)}
			return "", diag.List{diag.New(diag.Other, err.Error(), p.name, p.text, span)}
		}
		out.WriteString(p.text[copied:tag.start] + text)
		copied = tag.end
	}
	return out.String() + p.text[copied:], nil
}

func (b *builder) renderTag(p *page, tag pageTag, entry manifest.Entry) (string, error) {
	switch {
	case entry.Script != "":
		tag.set("src", entry.Script)
		entry.Script = ""
		return entry.Tags() + tag.String(), nil
	case len(entry.Styles) > 0:
		tag.set("href", entry.Styles[0])
		return tag.String(), nil
	case tag.Data == "style":
		code, err := b.assets.linkStyle(tag.code, filepath.Dir(p.file))
		return p.text[tag.start:tag.end-len(tag.code)] + code, err
	case tag.Data == "link" && !linksToFile(tag.attribute("rel")):
		return p.text[tag.start:tag.end], nil
	}
	text := p.text[tag.start:tag.end]
	for _, name := range urlAttributes[tag.Data] {
		value := tag.attribute(name)
		link, err := b.linkAll(value, filepath.Dir(p.file), name == "srcset")
		if err != nil {
			return "", err
		}
		if link != value {
			tag.set(name, link)
			text = tag.String()
		}
	}
	return text, nil
}

// linksToFile tells a link to an icon or a font from one to another page.
func linksToFile(rel string) bool {
	return strings.Contains(rel, "icon") || rel == "stylesheet" || rel == "preload" || rel == "manifest"
}

func (b *builder) linkAll(value, dir string, isList bool) (string, error) {
	if !isList || strings.Contains(value, "data:") {
		return b.assets.link(value, dir)
	}
	candidates := strings.Split(value, ",")
	for i, candidate := range candidates {
		address, _, _ := strings.Cut(strings.TrimSpace(candidate), " ")
		link, err := b.assets.link(address, dir)
		if err != nil {
			return "", err
		}
		candidates[i] = strings.Replace(candidate, address, link, 1)
	}
	return strings.Join(candidates, ","), nil
}

func (t *pageTag) set(name, value string) {
	// A hash of the source would not match the built file.
	t.Attr = slices.DeleteFunc(slices.Clone(t.Attr), func(a html.Attribute) bool {
		return a.Key == name || a.Key == "integrity" && t.entry != ""
	})
	t.Attr = append(t.Attr, html.Attribute{Key: name, Val: value})
}
