package options

import (
	"cmp"

	"github.com/vuec/vuec/ast"
)

// ParseMode says which elements hold text in place of markup.
type ParseMode string

// The parse modes.
const (
	ParseBase ParseMode = "base" // none
	ParseHTML ParseMode = "html" // script, style, title and textarea
	ParseSFC  ParseMode = "sfc"  // those, and each top-level block of a .vue file but an HTML template
)

// Whitespace is a strategy for the white space in text.
type Whitespace string

// The white space strategies. Both drop blank text at the start and end of an
// element, and leave the content of <pre> alone.
const (
	Condense Whitespace = "condense" // runs become one space; line breaks between elements go
	Preserve Whitespace = "preserve" // text stays as written; blank text becomes one space
)

// TextMode says how the content of an element is read. In all modes but Data,
// it ends only at the element's own end tag.
type TextMode uint8

// The text modes, with the numbers of Vue 3.0.
const (
	Data           TextMode = iota // elements, interpolations and character references
	RCData                         // interpolations and character references, as in <textarea>
	RawText                        // plain text, as in <script>
	CData                          // plain text, as in a CDATA section
	AttributeValue                 // character references only, by the rule for attributes
)

// WithParseMode sets the parse mode.
func WithParseMode(mode ParseMode) Option {
	return func(o *Options) {
		o.ParseMode = cmp.Or(mode, o.ParseMode)
		if !o.textModeChosen {
			o.GetTextMode = textModeFor(o.ParseMode)
		}
	}
}

// WithGetTextMode decides how to read the content of el, whose tag and props are
// known; parent is nil at the top level. It wins over the parse mode. See
// [HTMLTextMode] for a function to fall back on.
func WithGetTextMode(f func(el, parent *ast.Element) TextMode) Option {
	return unlessNil(f == nil, func(o *Options) { o.GetTextMode, o.textModeChosen = f, true })
}

// WithDelimiters replaces "{{" and "}}".
func WithDelimiters(opening, closing string) Option {
	return func(o *Options) { o.Delimiters = [2]string{opening, closing} }
}

// WithWhitespace sets the white space strategy. The default is [Condense].
func WithWhitespace(w Whitespace) Option {
	return func(o *Options) { o.Whitespace = cmp.Or(w, o.Whitespace) }
}

// WithComments keeps or drops comments. By default they are kept, except in a
// production build.
func WithComments(keep bool) Option {
	return func(o *Options) { o.Comments, o.commentsChosen = keep, true }
}

// WithNamespace sets the namespace that the template stands in: Vue's "ns".
func WithNamespace(ns ast.Namespace) Option { return func(o *Options) { o.Namespace = ns } }

// WithGetNamespace decides the namespace of an element. At the top level parent
// is nil; root is the value of [WithNamespace].
func WithGetNamespace(f func(tag string, parent *ast.Element, root ast.Namespace) ast.Namespace) Option {
	return unlessNil(f == nil, func(o *Options) { o.GetNamespace = f })
}

// WithDecodeEntities replaces the decoder of character references. It is called
// for text, interpolations and attribute values that hold "&".
func WithDecodeEntities(f func(raw string, inAttribute bool) string) Option {
	return unlessNil(f == nil, func(o *Options) { o.DecodeEntities = f })
}

// WithIsVoidTag names the elements that have no end tag, such as <br>.
func WithIsVoidTag(f func(tag string) bool) Option {
	return unlessNil(f == nil, func(o *Options) { o.IsVoidTag = f })
}

// WithIsPreTag names the elements whose white space is kept, such as <pre>.
func WithIsPreTag(f func(tag string) bool) Option {
	return unlessNil(f == nil, func(o *Options) { o.IsPreTag = f })
}

// WithIsIgnoreNewlineTag names the elements that drop a line break after their
// start tag, such as <textarea>.
func WithIsIgnoreNewlineTag(f func(tag string) bool) Option {
	return unlessNil(f == nil, func(o *Options) { o.IsIgnoreNewlineTag = f })
}

// WithIsCustomElement names the tags that are custom elements, and so no
// components.
func WithIsCustomElement(f func(tag string) bool) Option {
	return unlessNil(f == nil, func(o *Options) { o.IsCustomElement = f })
}

// WithIsNativeTag names the platform's elements. If it is set, all other tags
// are components.
func WithIsNativeTag(f func(tag string) bool) Option {
	return unlessNil(f == nil, func(o *Options) { o.IsNativeTag = f })
}

// WithIsBuiltInComponent names the platform's own components, such as
// <transition>.
// f returns the component's helper, or [ast.NoHelper] for any other tag.
func WithIsBuiltInComponent(f func(tag string) ast.Helper) Option {
	return unlessNil(f == nil, func(o *Options) { o.IsBuiltInComponent = f })
}
