package js

import "testing"

func TestEveryWordHasItsSlot(t *testing.T) {
	want := map[string]token{}
	for i, text := range tokenText {
		if token(i).isWord() && text != "" {
			want[text] = token(i)
		}
	}
	for _, text := range primitiveTypes {
		want[text] = tPrimitiveType
	}
	for word, tok := range want {
		for source, tok := range map[string]token{word: tok, word + " + padding": tok, word + "_": tName, "_" + word: tName} {
			var p Parser
			p.begin(source, true, false)
			if p.next(); p.tok != tok {
				t.Errorf("%q starts with token %d, want %d", source, p.tok, tok)
			}
		}
	}
}

func TestChunksSeeEveryByte(t *testing.T) {
	for c := range 256 {
		for at := range 8 {
			text := []byte("aZ09_$zA")
			text[at] = byte(c)
			name, plain := 8, 8
			if !nameByte[c] {
				name = at
			}
			if c < ' ' || c == '"' || c == '\\' {
				plain = at
			}
			if got := chunkOf(string(text)); got.nameLength() != name || got.stringStops('"').zeros() != plain {
				t.Errorf("%q: the name has %d bytes and the string %d", text, got.nameLength(), got.stringStops('"').zeros())
			}
		}
	}
}
