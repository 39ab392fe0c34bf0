// Package htmlinfo answers what Vue knows about tags, attributes and global
// names. All lookups are case-sensitive.
//
// The lists are string switches, which the compiler turns into a search by
// length and bytes: faster than a map, and nothing to build at start-up.
package htmlinfo

// IsNativeTag reports whether tag is an HTML, SVG or MathML element.
func IsNativeTag(tag string) bool {
	return IsHTMLTag(tag) || IsSVGTag(tag) || IsMathMLTag(tag)
}

// IsHTMLTag reports whether tag is an HTML element.
func IsHTMLTag(tag string) bool {
	switch tag {
	case "a", "abbr", "address", "area", "article", "aside", "audio", "b", "base", "bdi",
		"bdo", "blockquote", "body", "br", "button", "canvas", "caption", "cite", "code",
		"col", "colgroup", "data", "datalist", "dd", "del", "details", "dfn", "dialog",
		"div", "dl", "dt", "em", "embed", "fieldset", "figcaption", "figure", "footer",
		"form", "h1", "h2", "h3", "h4", "h5", "h6", "head", "header", "hgroup", "hr",
		"html", "i", "iframe", "img", "input", "ins", "kbd", "label", "legend", "li",
		"link", "main", "map", "mark", "menu", "meta", "meter", "nav", "noscript",
		"object", "ol", "optgroup", "option", "output", "p", "param", "picture", "pre",
		"progress", "q", "rp", "rt", "ruby", "s", "samp", "script", "section", "select",
		"small", "source", "span", "strong", "style", "sub", "summary", "sup", "table",
		"tbody", "td", "template", "textarea", "tfoot", "th", "thead", "time", "title",
		"tr", "track", "u", "ul", "var", "video", "wbr":
		return true
	}
	return false
}

// IsSVGTag reports whether tag is an SVG element.
func IsSVGTag(tag string) bool {
	switch tag {
	case "animate", "animateMotion", "animateTransform", "circle", "clipPath",
		"color-profile", "defs", "desc", "discard", "ellipse", "feBlend", "feColorMatrix",
		"feComponentTransfer", "feComposite", "feConvolveMatrix", "feDiffuseLighting",
		"feDisplacementMap", "feDistantLight", "feDropShadow", "feFlood", "feFuncA",
		"feFuncB", "feFuncG", "feFuncR", "feGaussianBlur", "feImage", "feMerge",
		"feMergeNode", "feMorphology", "feOffset", "fePointLight", "feSpecularLighting",
		"feSpotLight", "feTile", "feTurbulence", "filter", "foreignObject", "g", "hatch",
		"hatchpath", "image", "line", "linearGradient", "marker", "mask", "mesh",
		"meshgradient", "meshpatch", "meshrow", "metadata", "mpath", "path", "pattern",
		"polygon", "polyline", "radialGradient", "rect", "set", "solidcolor", "stop",
		"svg", "switch", "symbol", "text", "textPath", "title", "tspan", "unknown", "use",
		"view":
		return true
	}
	return false
}

// IsMathMLTag reports whether tag is a MathML element.
func IsMathMLTag(tag string) bool {
	switch tag {
	case "annotation", "annotation-xml", "maction", "maligngroup", "malignmark", "math",
		"menclose", "merror", "mfenced", "mfrac", "mfraction", "mglyph", "mi",
		"mlabeledtr", "mlongdiv", "mmultiscripts", "mn", "mo", "mover", "mpadded",
		"mphantom", "mprescripts", "mroot", "mrow", "ms", "mscarries", "mscarry",
		"msgroup", "msline", "mspace", "msqrt", "msrow", "mstack", "mstyle", "msub",
		"msubsup", "msup", "mtable", "mtd", "mtext", "mtr", "munder", "munderover", "none",
		"semantics":
		return true
	}
	return false
}

// IsVoidTag reports whether the HTML element has no content and no end tag.
func IsVoidTag(tag string) bool {
	switch tag {
	case "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta",
		"param", "source", "track", "wbr":
		return true
	}
	return false
}
