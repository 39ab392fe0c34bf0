package htmlinfo

// ValidNesting reports whether a browser's HTML parser leaves child directly
// inside parent. Where it does not, server-rendered markup fails to hydrate.
func ValidNesting(parent, child string) bool {
	if parent == "template" {
		return true
	}
	if ok, restricted := acceptsChild(parent, child); restricted {
		return ok
	}
	if ok, restricted := acceptsParent(child, parent); restricted {
		return ok
	}
	switch parent {
	case "p":
		return !closesParagraph(child)
	case "svg":
		return !leavesSVG(child)
	case "a", "button", "form", "li":
		return child != parent
	}
	return !isHeading(parent) || !isHeading(child)
}

// acceptsChild covers the elements that take only certain children.
func acceptsChild(parent, child string) (ok, restricted bool) {
	switch parent {
	case "head":
		switch child {
		// "basefront" is how Vue spells it.
		case "base", "basefront", "bgsound", "link", "meta", "noframes", "noscript",
			"script", "style", "template", "title":
			return true, true
		}
		return false, true
	case "optgroup":
		return child == "option", true
	case "select":
		return child == "optgroup" || child == "option" || child == "hr", true
	case "table":
		return child == "caption" || child == "colgroup" || isRowGroup(child), true
	case "tbody", "tfoot", "thead":
		return child == "tr", true
	case "tr":
		return child == "td" || child == "th", true
	case "colgroup":
		return child == "col", true
	case "iframe", "option", "script", "style", "textarea", "title":
		return false, true
	}
	return false, false
}

// acceptsParent covers the elements that stand only in certain parents. The
// parts of a table fail here, because acceptsChild has seen their parents.
func acceptsParent(child, parent string) (ok, restricted bool) {
	switch child {
	case "html", "caption", "col", "colgroup", "tbody", "td", "tfoot", "th", "thead", "tr":
		return false, true
	case "body", "head":
		return parent == "html", true
	case "dd", "dt":
		return parent == "dl" || parent == "div", true
	case "figcaption":
		return parent == "figure", true
	case "summary":
		return parent == "details", true
	case "area":
		return parent == "map", true
	}
	return false, false
}

func closesParagraph(tag string) bool {
	switch tag {
	case "address", "article", "aside", "blockquote", "center", "details", "dialog", "dir",
		"div", "dl", "fieldset", "figure", "footer", "form", "header", "hgroup", "hr", "li",
		"main", "menu", "nav", "ol", "p", "pre", "section", "table", "ul":
		return true
	}
	return isHeading(tag)
}

func leavesSVG(tag string) bool {
	switch tag {
	case "b", "blockquote", "br", "code", "div", "dl", "em", "embed", "hr", "i", "img", "li",
		"menu", "meta", "ol", "p", "pre", "ruby", "s", "small", "span", "strong", "sub", "sup",
		"table", "u", "ul", "var":
		return true
	}
	return isHeading(tag)
}

func isRowGroup(tag string) bool {
	return tag == "tbody" || tag == "tfoot" || tag == "thead"
}

func isHeading(tag string) bool {
	return len(tag) == 2 && tag[0] == 'h' && '1' <= tag[1] && tag[1] <= '6'
}
