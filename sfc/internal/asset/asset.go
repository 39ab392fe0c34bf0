// Package asset is the plugin that turns URLs in a template into imports, so
// that a bundler finds, copies and renames the files behind them.
package asset

import (
	"slices"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/transform"
)

// Rules says which URLs to rewrite. The sfc package documents the fields.
type Rules struct {
	Base            string
	IncludeAbsolute bool
	Tags            map[string][]string
}

// Plugin returns the plugin.
func Plugin(rules Rules) transform.Plugin {
	return transform.Plugin{Name: "asset URLs", After: []transform.Pass{transform.Enter(rules.visit)}, KeepsNoNodes: true}
}

// isMedia reports whether the attribute names a file, and never an element.
func isMedia(tag, attribute string) bool {
	return attribute == "src" && (tag == "img" || tag == "source" || tag == "video") || attribute == "poster" && tag == "video"
}

func (r *Rules) holdsURL(tag, attribute string) bool {
	if r.Tags != nil {
		return slices.Contains(r.Tags[tag], attribute) || slices.Contains(r.Tags["*"], attribute)
	}
	return isMedia(tag, attribute) || (tag == "image" || tag == "use") && (attribute == "href" || attribute == "xlink:href")
}

func (r *Rules) wants(address string) bool {
	return address != "" && !isExternal(address) && (r.IncludeAbsolute || isRelative(address))
}

func (r *Rules) visit(c *transform.Context, el *ast.Element) {
	srcset := -1
	for i, prop := range el.Props {
		attribute, ok := prop.(*ast.Attribute)
		switch {
		case !ok || attribute.Value == nil:
		case attribute.Name == "srcset" && (el.Tag == "img" || el.Tag == "source"):
			srcset = i
		case r.holdsURL(el.Tag, attribute.Name):
			el.Props[i] = r.rewriteURL(c, el, attribute)
		}
	}
	// It comes last so that imports are numbered as Vue numbers them.
	if srcset >= 0 {
		el.Props[srcset] = r.rewriteSrcset(c, el.Props[srcset].(*ast.Attribute))
	}
}

// hoists holds the variable of each hoisted URL with a fragment.
type hoists map[string]string

func (r *Rules) rewriteURL(c *transform.Context, el *ast.Element, attribute *ast.Attribute) ast.Prop {
	address := attribute.Value.Content
	if !r.wants(address) || address == "#" || address[0] == '#' && !isMedia(el.Tag, attribute.Name) {
		return attribute
	}
	if r.Base != "" && address[0] == '.' {
		return withValue(c, attribute, join(r.Base, normalize(address)))
	}
	code, hasFragment := importCode(c, address)
	if hasFragment && c.Options.HoistStatic {
		seen := transform.State[hoists](c)
		if *seen == nil {
			*seen = hoists{}
		}
		if (*seen)[code] == "" {
			(*seen)[code] = c.Hoist(c.New.Raw(code)).Code
			return bind(c, attribute, (*seen)[code], ast.CanCache)
		}
		code = (*seen)[code]
	}
	return bind(c, attribute, code, ast.CanStringify)
}

// importCode imports the file of a URL and returns the code for its address.
func importCode(c *transform.Context, address string) (code string, hasFragment bool) {
	module, fragment := split(address)
	switch {
	case module == "":
		return "''", false
	case fragment == "":
		return c.Import("", module), false
	}
	return c.Import("", module) + " + '" + fragment + "'", true
}

func (r *Rules) rewriteSrcset(c *transform.Context, attribute *ast.Attribute) ast.Prop {
	list := parseSrcset(attribute.Value.Content)
	needsImport := func(image candidate) bool { return r.wants(image.url) }
	if !slices.ContainsFunc(list, needsImport) {
		return attribute
	}
	if r.Base != "" {
		images := make([]string, len(list))
		imports := false
		for i := range list {
			if image := &list[i]; image.url[0] == '.' {
				image.url = join(r.Base, image.url)
			} else {
				imports = imports || needsImport(*image)
			}
			images[i] = strings.TrimSpace(list[i].url + " " + list[i].descriptor)
		}
		if !imports {
			return withValue(c, attribute, strings.Join(images, ", "))
		}
	}
	var terms []string
	for i, image := range list {
		term := jsvalue.Quote(image.url)
		if needsImport(image) {
			term, _ = importCode(c, image.url)
		}
		terms = append(terms, term)
		var after string
		if image.descriptor != "" {
			after = " " + normalize(image.descriptor)
		}
		if i < len(list)-1 {
			after += ", "
		}
		if after != "" {
			terms = append(terms, "'"+after+"'")
		}
	}
	code := strings.Join(terms, " + ")
	if c.Options.HoistStatic {
		code = c.Hoist(c.New.Raw(code)).Code
	}
	return bind(c, attribute, code, ast.CanStringify)
}

func withValue(c *transform.Context, attribute *ast.Attribute, value string) ast.Prop {
	changed := c.New.Attribute(attribute.Name, attribute.Span)
	changed.Value = c.New.Text(value, attribute.Value.Span)
	return changed
}

func bind(c *transform.Context, attribute *ast.Attribute, code string, level ast.Constness) ast.Prop {
	directive := c.New.Directive("bind", attribute.Span)
	directive.Arg = c.New.Static(attribute.Name, attribute.Span)
	directive.Exp = c.Code(code, attribute.Span, level)
	return directive
}
