package asset

import (
	"net/url"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"
)

// isRelative reports whether a bundler can resolve the URL: it is relative, or
// starts as a package path ("~"), an alias ("@") or a subpath import ("#") does.
func isRelative(address string) bool {
	return address != "" && strings.IndexByte(".~@#", address[0]) >= 0
}

// isExternal reports whether the URL names a scheme or a host.
func isExternal(address string) bool {
	address = strings.TrimLeftFunc(address, unicode.IsSpace)
	scheme, _, found := strings.Cut(address, ":")
	return strings.HasPrefix(address, "//") || found && !isRelative(address) && !strings.ContainsAny(scheme, "/?#")
}

func isData(address string) bool {
	return len(address) >= 5 && strings.EqualFold(address[:5], "data:")
}

// split parts a URL into the module to import and the fragment to add to its
// value. A URL that is all fragment is a subpath import.
func split(address string) (module, fragment string) {
	if rest, ok := strings.CutPrefix(address, "~"); ok {
		address = strings.TrimPrefix(rest, "/")
	}
	module = normalize(address)
	if at := strings.IndexByte(module, '#'); at > 0 {
		module, fragment = module[:at], module[at:]
	}
	if decoded, err := url.PathUnescape(module); err == nil && utf8.ValidString(decoded) {
		module = decoded
	}
	return module, fragment
}

// normalize reads a URL as a browser does, and escapes what may not stand in one.
func normalize(address string) string {
	const unsafe, hex = "\t\n\r \"'<>\\^`{|}", "0123456789ABCDEF"
	address = strings.TrimSpace(address)
	if !strings.ContainsAny(address, unsafe) {
		return address
	}
	var b strings.Builder
	inPath := true
	for _, c := range []byte(address) {
		inPath = inPath && c != '?' && c != '#'
		switch {
		case c == '\\' && inPath:
			b.WriteByte('/')
		case strings.IndexByte(unsafe, c) >= 0:
			b.Write([]byte{'%', hex[c>>4], hex[c&15]})
		default:
			b.WriteByte(c)
		}
	}
	return b.String()
}

// join resolves a relative URL in the folder that base names.
func join(base, address string) string {
	base, _ = cutSuffix(base)
	var host string
	if at := strings.Index(base, "//"); at >= 0 && isExternal(base) {
		name, folder, _ := strings.Cut(base[at+2:], "/")
		host, base = base[:at+2]+name, "/"+folder
	}
	file, suffix := cutSuffix(address)
	joined := path.Join(base, file)
	if strings.HasSuffix(file, "/") && !strings.HasSuffix(joined, "/") {
		joined += "/"
	}
	return host + joined + suffix
}

// cutSuffix cuts a URL before its query or fragment.
func cutSuffix(address string) (before, suffix string) {
	if at := strings.IndexAny(address, "?#"); at >= 0 {
		return address[:at], address[at:]
	}
	return address, ""
}

// A candidate is one image of a srcset.
type candidate struct{ url, descriptor string }

func parseSrcset(value string) []candidate {
	var list []candidate
	var dataPrefix string // a data URL has a comma of its own
	for part := range strings.SplitSeq(value, ",") {
		var c candidate
		if fields := strings.Fields(part); len(fields) > 1 {
			c = candidate{fields[0], fields[1]}
		} else if len(fields) == 1 {
			c.url = fields[0]
		}
		if dataPrefix == "" && isData(c.url) {
			dataPrefix = c.url + ","
			continue
		}
		c.url, dataPrefix = dataPrefix+c.url, ""
		if c.url != "" {
			list = append(list, c)
		}
	}
	return list
}
