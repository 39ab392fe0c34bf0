package css

import (
	"strings"

	lex "github.com/tdewolff/parse/v2/css"
)

// ReplaceURLs calls replace with the address in each url() of code, and puts
// its answer in the address's place. Code that is not CSS comes back as it is.
func ReplaceURLs(code string, replace func(url string) string) string {
	s := newSheet(code)
	defer s.release()
	if s.tokenize() != nil {
		return code
	}
	var out strings.Builder
	copied := 0
	for i := range s.tokens {
		if s.kind(i) != lex.URLToken {
			continue
		}
		_, url, _ := strings.Cut(s.text(i, i+1), "(")
		if url = strings.TrimSpace(url[:len(url)-1]); len(url) > 1 && isQuote(url[0]) {
			url = url[1 : len(url)-1]
		}
		url = unescape(url)
		if replaced := replace(url); replaced != url {
			out.WriteString(code[copied:s.offset(i)] + `url("` + stringEscaper.Replace(replaced) + `")`)
			copied = s.offset(i + 1)
		}
	}
	return out.String() + code[copied:]
}

var stringEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\a `, "<", `\3c `)
