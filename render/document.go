package render

import (
	"bytes"
	"cmp"
	"context"
	"html"
	"html/template"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/ssr"
	"github.com/vuec/vuec/manifest"
)

// A Document is a whole HTML page.
type Document struct {
	Lang  string        // of the <html> element; "en" by default
	Title string        // text
	Head  template.HTML // trusted markup for the end of the <head>
	Body  View
	// Nonce goes on the style and script elements, for a Content-Security-Policy.
	Nonce string
}

// RenderDocument writes a page: the doctype, a head with the CSS of the rendered
// components, and the body. If the body has islands and there is a manifest, the
// head loads the script that hydrates them.
//
// If the root of the body is an <html> element, that is the page, and its own
// head gets the title, CSS and scripts.
//
// The content of a Teleport goes to "head", to "body", or to the element whose
// ID a target such as "#modals" names. A missing one is added to the body.
func (r *Renderer) RenderDocument(ctx context.Context, w io.Writer, doc Document) error {
	if w == nil {
		return errNilWriter
	}
	return doc.render(ctx, func(s *sections) error {
		_, err := w.Write(s.assemble(cmp.Or(doc.Lang, "en")))
		return err
	})
}

// Parts renders the document for a page of html/template or templ. The head goes
// first in its <head>, and the body first in its <body>, as hydration looks for
// teleported content there.
func (doc Document) Parts(ctx context.Context) (head, body template.HTML, err error) {
	err = doc.render(ctx, func(s *sections) error {
		head = template.HTML(slices.Concat(s.headStart, s.headEnd))
		body = template.HTML(slices.Concat(s.bodyStart, s.body, s.bodyEnd))
		return nil
	})
	return head, body, err
}

// sections are a rendered view, and what goes around it.
type sections struct{ headStart, headEnd, bodyStart, body, bodyEnd []byte }

func (doc *Document) render(ctx context.Context, use func(*sections) error) error {
	p, err := doc.Body.project()
	if err != nil {
		return err
	}
	return p.render(ssr.Request{Context: ctx, Collect: true}, &doc.Body, func(page *ssr.Page) (err error) {
		s := &sections{body: page.HTML}
		if err = s.placeTeleports(page.Teleports); err != nil {
			return err
		}
		if s.headEnd, err = p.head(doc, page); err != nil {
			return err
		}
		return use(s)
	})
}

func (p *project) head(doc *Document, page *ssr.Page) ([]byte, error) {
	sheet, err := p.collectCSS(nil, page.Modules)
	var title, style, scripts, nonce string
	if doc.Nonce != "" {
		nonce = ` nonce="` + html.EscapeString(doc.Nonce) + `"`
	}
	if doc.Title != "" {
		title = "<title>" + html.EscapeString(doc.Title) + "</title>"
	}
	if len(sheet) > 0 {
		style = "<style" + nonce + ">" + string(sheet) + "</style>"
	}
	if p.build != nil && len(page.Islands) > 0 {
		scripts = strings.NewReplacer("<link", "<link"+nonce, "<script", "<script"+nonce).Replace(p.hydrationEntry(page.Islands).Tags())
	}
	return []byte(title + style + scripts + string(doc.Head)), err
}

const (
	doctype = "<!doctype html>\n"
	metas   = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`
	// Browsers look for the charset in the first 1,024 bytes. If so much comes
	// before it, a byte order mark says the same.
	maxHeadStart  = 800
	byteOrderMark = "\uFEFF"
)

// ownShell matches the start of a page that has its own <html> and <head>.
var ownShell = regexp.MustCompile(`(?s)^(?:<!--.*?-->)*<html\b[^>]*>(?:<!--.*?-->)*(<head\b[^>]*>)?`)

func (s *sections) assemble(lang string) []byte {
	start := doctype
	if len(s.headStart) > maxHeadStart {
		start = byteOrderMark + start
	}
	match := ownShell.FindSubmatchIndex(s.body[:min(len(s.body), 4096)])
	if match == nil {
		return slices.Concat([]byte(start+`<html lang="`+html.EscapeString(lang)+`"><head>`), s.headStart, []byte(metas), s.headEnd,
			[]byte("</head><body>"), s.bodyStart, s.body, s.bodyEnd, []byte("</body></html>"))
	}
	opening, rest := s.body[:match[1]], s.body[match[1]:]
	var ownHead []byte
	if match[2] < 0 {
		opening, ownHead = slices.Concat(opening, []byte("<head>")), []byte(metas)
	} else {
		ownHead, rest, _ = bytes.Cut(rest, []byte("</head>"))
	}
	if end := bytes.LastIndex(rest, []byte("</body>")); end >= 0 {
		first := afterTag(rest, max(0, bytes.Index(rest, []byte("<body"))))
		rest = slices.Concat(rest[:first], s.bodyStart, rest[first:max(first, end)], s.bodyEnd, rest[max(first, end):])
	} else {
		rest = slices.Concat(s.bodyStart, rest, s.bodyEnd)
	}
	return slices.Concat([]byte(start), opening, s.headStart, ownHead, s.headEnd, []byte("</head>"), rest)
}

// afterTag returns the end of the tag in which the offset lies.
func afterTag(page []byte, offset int) int { return offset + bytes.IndexByte(page[offset:], '>') + 1 }

// hydrationEntry returns the client's entry, with the scripts of these islands
// among those to preload.
func (p *project) hydrationEntry(islands []string) manifest.Entry {
	entry := p.build.Entries[manifest.Hydrate]
	entry.Imports = slices.Clone(entry.Imports)
	for _, island := range islands {
		for _, script := range p.build.Islands[island] {
			if !slices.Contains(entry.Imports, script) {
				entry.Imports = append(entry.Imports, script)
			}
		}
	}
	return entry
}

// placeTeleports puts content at the start of its target, where Vue looks for it.
func (s *sections) placeTeleports(teleports []*ssr.Teleport) error {
	var byID []*ssr.Teleport
	for _, t := range teleports {
		switch id, isID := strings.CutPrefix(t.Target, "#"); {
		case t.Target == "head":
			s.headStart = slices.Concat(t.Parts...)
		case t.Target == "body":
			s.bodyStart = slices.Concat(t.Parts...)
		case isID && id != "" && !strings.ContainsAny(id, " .>[:,+~"):
			byID = append(byID, t)
		default:
			return &Error{Message: "cannot teleport to " + quote(t.Target) + `: use "body", "head" or an ID such as "#modals"`}
		}
	}
	for _, t := range byID {
		attr, content := ` id="`+jsvalue.EscapeHTML(t.Target[1:])+`"`, slices.Concat(t.Parts...)
		if !insertInto(&s.bodyStart, attr, content) && !insertInto(&s.body, attr, content) && !insertInto(&s.bodyEnd, attr, content) {
			s.bodyEnd = slices.Concat(s.bodyEnd, []byte("<div"+attr+">"), content, []byte("</div>"))
		}
	}
	return nil
}

// insertInto puts content into the first element with the attribute, if there is one.
func insertInto(page *[]byte, attr string, content []byte) bool {
	for at := 0; ; {
		skipped := bytes.Index((*page)[at:], []byte(attr))
		if skipped < 0 {
			return false
		}
		at += skipped + len(attr)
		// Raw markup may have the same as text. In a tag, the next bracket closes.
		if next := bytes.IndexAny((*page)[at:], "<>"); next < 0 {
			return false
		} else if at += next; (*page)[at] == '>' {
			*page = slices.Concat((*page)[:at+1], content, (*page)[at+1:])
			return true
		}
	}
}
