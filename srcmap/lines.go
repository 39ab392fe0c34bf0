package srcmap

import "github.com/vuec/vuec/ast"

// A lineReader finds the line and column of offsets that mostly lie close
// together. Both count from 0.
type lineReader struct {
	index *ast.LineIndex
	ascii bool
	line  int32
	plain ast.Span // that line, if each of its bytes is one column
}

func newLineReader(text string) lineReader {
	index := ast.NewLineIndex(text)
	return lineReader{index: index, ascii: index.Position(int32(len(text))).Offset == len(text), line: -1}
}

func (r *lineReader) position(offset int32) (line, column int32) {
	if offset < r.plain.Start || offset >= r.plain.End {
		return r.seek(offset)
	}
	return r.line, offset - r.plain.Start
}

func (r *lineReader) seek(offset int32) (line, column int32) {
	if next := r.index.Line(int(r.line) + 2); r.ascii && int(r.line)+2 <= r.index.LineCount() && next.Start <= offset && offset < next.End {
		r.line, r.plain = r.line+1, next
		return r.line, offset - next.Start
	}
	at := r.index.Position(offset)
	r.line, r.plain = int32(at.Line-1), r.index.Line(at.Line)
	if !r.ascii && r.index.Position(r.plain.End).Column-1 != int(r.plain.End-r.plain.Start) {
		r.plain = ast.Span{}
	}
	return r.line, int32(at.Column - 1)
}
