package jsvalue

import (
	"strings"
	"testing"
)

func TestQuote(t *testing.T) {
	const text, want = "a\"\\\b\t\n\v\f\r\x00\x7f<é\u2028한\xed\xa0\xbd😀", `"a\"\\\b\t\n\u000b\f\r\u0000` + "\x7f<é\u2028한" + `\ud83d😀"`
	if got := Quote(text); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEscapeEveryByteInEveryPlace(t *testing.T) {
	replacer := strings.NewReplacer(`"`, "&quot;", "&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;")
	for length := 1; length < 20; length++ {
		for i := range length * 256 {
			b := []byte(strings.Repeat("x", length))
			b[i/256] = byte(i)
			text := string(b)
			want := replacer.Replace(text)
			if got := AppendGoText(nil, text); string(got) != validText(want) || string(AppendEscapedHTML(nil, text)) != want || EscapeHTML(text) != want {
				t.Fatalf("%q: got %q", text, got)
			}
		}
	}
}
