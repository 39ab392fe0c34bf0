package jsvalue

import (
	"encoding/json"
	"testing"
)

func FuzzParseJSON(f *testing.F) {
	for _, seed := range []string{`{"a":[1,-2.5e3,"\u00e9\ud83d\n"],"0":null}`, `[1,]`, `01`, `"\x"`, `{"a" 1}`, "\"\t\"", `-`, ` true `} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = validText(text[:min(len(text), DefaultDepth)])
		s := NewState(nil)
		var written string
		err := s.Run(func() { written = string(s.AppendJSON(nil, s.ParseJSON(text))) })
		if (err == nil) != json.Valid([]byte(text)) {
			t.Fatalf("%q: %v", text, err)
		}
		if err == nil && string(s.AppendJSON(nil, s.ParseJSON(written))) != written {
			t.Fatalf("%q changes when it is read again", written)
		}
	})
}
