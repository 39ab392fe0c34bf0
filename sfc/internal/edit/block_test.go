package edit

import "testing"

func TestChanged(t *testing.T) {
	const source = "0123456789"
	tests := []struct {
		name     string
		change   func(*Block)
		from, to int
		want     string
	}{
		{"out of order", func(b *Block) { b.Replace(7, 8, "b"); b.Replace(1, 3, "a") }, 0, 10, "0a3456b89"},
		{"insertions keep their order", func(b *Block) { b.Replace(2, 3, "c"); b.Insert(2, "a"); b.Insert(2, "b") }, 0, 4, "01abc3"},
		{"the outer change wins", func(b *Block) { b.Replace(2, 3, "x"); b.Insert(4, "y"); b.Replace(2, 6, "a") }, 0, 10, "01a6789"},
		{"removals merge", func(b *Block) { b.Remove(1, 4); b.Remove(3, 6) }, 0, 10, "06789"},
		{"an insertion clings to the left", func(b *Block) { b.Insert(2, "a"); b.Insert(4, "b"); b.Replace(4, 5, "c") }, 2, 4, "23b"},
	}
	for _, test := range tests {
		var b Block
		var out Text
		b.Reset(source)
		test.change(&b)
		b.Changed(&out, test.from, test.to)
		if got := out.String(); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
		for _, piece := range out {
			if piece.Origin == Copied && source[piece.Offset:][:len(piece.Text)] != piece.Text {
				t.Errorf("%s: %q is not at offset %d", test.name, piece.Text, piece.Offset)
			}
		}
	}
}
