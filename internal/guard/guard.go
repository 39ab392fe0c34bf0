// Package guard says which attributes, URLs and tags would turn data into
// script. The server applies these rules when it renders, and the client build
// applies the same ones when it hydrates.
package guard

import (
	"slices"
	"strings"
)

// InertURL replaces a script URL that came from data.
const InertURL = "about:invalid"

// URLAttributes lists, in lower case, the attributes whose value is a URL. The
// last four are those with which SVG animates an href.
var URLAttributes = []string{
	"href", "src", "action", "formaction", "xlink:href", "data", "poster", "ping", "cite", "background",
	"to", "from", "values", "by",
}

// NotHandlers lists the names that start with "on" and are ordinary words. All
// others count as event handlers, so that an event of tomorrow is covered too.
var NotHandlers = []string{"on", "once", "one", "online", "only", "onboarding", "onboarded", "ongoing", "onsale"}

// Tags lists, in lower case, the elements that data may not choose.
var Tags = []string{"script", "vuec-island"}

// A Risk is the way in which an attribute's value could become script.
type Risk uint8

// The risks.
const (
	None    Risk = iota
	URL          // a URL, which may have a script's scheme
	Source       // the URL of a script element, for which data: is script too
	URLList      // URLs between semicolons
	Script       // code or markup, whatever the value
)

// Attribute returns the risk of the attribute with this name, in any case.
func Attribute(name string) Risk {
	name = strings.ToLower(name)
	switch {
	case name == "values":
		return URLList
	case slices.Contains(URLAttributes, name):
		return URL
	case name == "srcdoc", name == "innerhtml", name == "outerhtml":
		return Script
	case strings.HasPrefix(name, "on") && !strings.ContainsAny(name, "-_") && !slices.Contains(NotHandlers, name):
		return Script
	}
	return None
}

// In reports whether value, in an attribute with this risk, would be script.
func (r Risk) In(value string) bool {
	switch r {
	case URL:
		return IsScriptURL(value)
	case Source:
		return IsScriptURL(value) || hasScheme(strings.TrimLeftFunc(value, func(r rune) bool { return r <= ' ' }), "data:")
	case URLList:
		for url := range strings.SplitSeq(value, ";") {
			if IsScriptURL(url) {
				return true
			}
		}
	case Script:
		return value != ""
	}
	return false
}

// IsScriptURL reports whether a browser would read url's scheme as javascript
// or vbscript. The URL standard ignores case, leading spaces and control
// characters, and tabs and newlines anywhere.
func IsScriptURL(url string) bool {
	i := 0
	for i < len(url) && url[i] <= ' ' {
		i++
	}
	if i == len(url) {
		return false
	}
	switch url[i] | 0x20 {
	case 'j':
		return hasScheme(url[i:], "javascript:")
	case 'v':
		return hasScheme(url[i:], "vbscript:")
	}
	return false
}

func hasScheme(url, scheme string) bool {
	for i := 0; i < len(url) && scheme != ""; i++ {
		c := url[i]
		if 'A' <= c && c <= 'Z' {
			c += 'a' - 'A'
		}
		if c == scheme[0] {
			scheme = scheme[1:]
		} else if c != '\t' && c != '\n' && c != '\r' {
			return false
		}
	}
	return scheme == ""
}

// IsTagName reports whether name can stand in a tag as it is: an ASCII letter,
// then letters, digits, "-", "_", "." or ":".
func IsTagName(name string) bool {
	for i := range len(name) {
		c := name[i]
		letter := 'a' <= c|0x20 && c|0x20 <= 'z'
		if !letter && (i == 0 || c < 0x80 && strings.IndexByte("0123456789-_.:", c) < 0) {
			return false
		}
	}
	return name != ""
}

// IsForbiddenTag reports whether name, in any case and with any namespace
// prefix, is one of [Tags].
func IsForbiddenTag(name string) bool {
	return slices.Contains(Tags, strings.ToLower(name[strings.LastIndexByte(name, ':')+1:]))
}

// IsScriptTag reports whether name is that of a script element.
func IsScriptTag(name string) bool {
	return strings.EqualFold(name[strings.LastIndexByte(name, ':')+1:], "script")
}

// IsDataType reports whether a script element of this type is never run.
func IsDataType(scriptType string) bool {
	return slices.Contains([]string{"application/json", "application/ld+json", "text/plain"}, scriptType)
}
