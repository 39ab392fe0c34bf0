package render

import (
	"bytes"
	"cmp"
	"context"
	"html"
	"html/template"
	"io"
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
}

// RenderDocument writes a page: the doctype, a head with the CSS of the rendered
// components, and the body. If the body has islands and there is a manifest, the
// head loads the script that hydrates them.
//
// The content of a Teleport goes to "head", to "body", or to the element whose
// ID a target such as "#modals" names. A missing one is added to the body.
func (r *Renderer) RenderDocument(ctx context.Context, w io.Writer, doc Document) error {
	p, err := doc.Body.project()
	if err != nil {
		return err
	}
	return p.render(ssr.Request{Context: ctx, Collect: true}, &doc.Body, func(page *ssr.Page) error {
		out, err := p.assemble(&doc, page)
		if err == nil {
			_, err = w.Write(out)
		}
		return err
	})
}

func (p *project) assemble(doc *Document, page *ssr.Page) ([]byte, error) {
	head, body, err := placeTeleports(page)
	if err != nil {
		return nil, err
	}
	sheet, err := p.collectCSS(nil, page.Modules)
	if err != nil {
		return nil, err
	}
	out := bytes.NewBuffer(make([]byte, 0, len(body)+len(sheet)+1024))
	write := func(parts ...string) {
		for _, part := range parts {
			out.WriteString(part)
		}
	}
	write(`<!doctype html>`, "\n", `<html lang="`, html.EscapeString(cmp.Or(doc.Lang, "en")), `"><head><meta charset="utf-8">`,
		`<meta name="viewport" content="width=device-width, initial-scale=1">`)
	out.Write(head)
	if doc.Title != "" {
		write("<title>", html.EscapeString(doc.Title), "</title>")
	}
	if len(sheet) > 0 {
		write("<style>", string(sheet), "</style>")
	}
	if p.build != nil && len(page.Islands) > 0 {
		write(p.hydrationEntry(page.Islands).Tags())
	}
	write(string(doc.Head), "</head><body>")
	out.Write(body)
	write("</body></html>")
	return out.Bytes(), nil
}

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

// placeTeleports returns what is teleported to the head, and the body with all
// other teleported content in place. Vue looks for it at the start of its target.
func placeTeleports(page *ssr.Page) (head, body []byte, err error) {
	body = page.HTML
	var first []byte
	var byID []*ssr.Teleport
	for _, t := range page.Teleports {
		switch id, isID := strings.CutPrefix(t.Target, "#"); {
		case t.Target == "head":
			head = slices.Concat(t.Parts...)
		case t.Target == "body":
			first = slices.Concat(t.Parts...)
		case isID && id != "" && !strings.ContainsAny(id, " .>[:,+~"):
			byID = append(byID, t)
		default:
			return nil, nil, &Error{Message: "cannot teleport to " + quote(t.Target) + `: use "body", "head" or an ID such as "#modals"`}
		}
	}
	if first != nil {
		body = append(first, body...)
	}
	for _, t := range byID {
		attr, content := ` id="`+jsvalue.EscapeHTML(t.Target[1:])+`"`, slices.Concat(t.Parts...)
		// Text and attribute values have their quotes escaped, so this is in a tag.
		if at := bytes.Index(body, []byte(attr)); at >= 0 {
			at += bytes.IndexByte(body[at:], '>') + 1
			body = slices.Concat(body[:at], content, body[at:])
		} else {
			body = slices.Concat(body, []byte("<div"+attr+">"), content, []byte("</div>"))
		}
	}
	return head, body, nil
}
