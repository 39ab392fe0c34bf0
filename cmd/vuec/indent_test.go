package main

import (
	"bytes"
	"encoding/json"
	"testing"

	"github.com/vuec/vuec/parse"
)

func TestIndentedTreeIsAsEncodingJSONWritesIt(t *testing.T) {
	root, err := parse.HTML(`<p a='"[,]' :b="{c: '\\'}">\{{ d }}\<br/></p>`)
	if err != nil {
		t.Fatal(err)
	}
	var compact, got, want bytes.Buffer
	if writeTree(&compact, root, false) != nil || writeTree(&got, root, true) != nil || json.Indent(&want, compact.Bytes(), "", "  ") != nil {
		t.Fatalf("not JSON: %s", &compact)
	}
	if got.String() != want.String() {
		t.Errorf("got\n%s\nwant\n%s", &got, &want)
	}
}
