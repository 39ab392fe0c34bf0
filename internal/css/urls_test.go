package css

import "testing"

func TestReplaceURLs(t *testing.T) {
	got := ReplaceURLs(`a { b: url(c\ d) URL( 'e' ) "url(f)" /* url(g) */ }`, func(url string) string { return `/"` + url })
	if want := `a { b: url("/\"c d") url("/\"e") "url(f)" /* url(g) */ }`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
