package ast

import (
	"strings"
	"testing"
	"unicode/utf16"
)

func TestLineIndex(t *testing.T) {
	for _, src := range []string{"", "a\n\nb", strings.Repeat("é中😀 x", 50) + "\n" + strings.Repeat("😀\nab", 40)} {
		index := NewLineIndex(src)
		want := Position{Line: 1, Column: 1}
		for at, r := range src + "." {
			if got := index.Position(int32(at)); got != want {
				t.Fatalf("Position(%d) = %+v, want %+v", at, got, want)
			}
			if got := index.Offset(want.Line, want.Column); int(got) != at {
				t.Fatalf("Offset(%+v) = %d, want %d", want, got, at)
			}
			want.Offset += utf16.RuneLen(r)
			want.Column += utf16.RuneLen(r)
			if r == '\n' {
				want.Line, want.Column = want.Line+1, 1
			}
		}
	}
}

func TestSpansOutsideTheSource(t *testing.T) {
	index := NewLineIndex("é\r\nb")
	want := Location{Start: Position{-2, 1, -1}, End: Position{7, 2, 5}}
	if got := index.Location(Span{-2, 8}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := index.Line(1).Text(index.Source()); got != "é" {
		t.Errorf("line 1 is %q", got)
	}
}
