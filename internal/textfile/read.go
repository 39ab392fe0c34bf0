// Package textfile reads source files as people save them, and writes output
// files atomically.
package textfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// Read returns the text of a file in fsys, as [Decode] does. A file of more
// than limit bytes is refused unread. Errors are a [diag.List] that names the
// file and wraps the cause, such as [fs.ErrNotExist].
func Read(fsys fs.FS, name string, limit int) (string, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return "", fileError(name, err)
	}
	return readAndClose(f, name, limit)
}

// ReadFile is like [Read], for a path of the operating system.
func ReadFile(path string, limit int) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", fileError(path, err)
	}
	return readAndClose(f, path, limit)
}

// ReadAll is like [Read], for a stream. The name is for errors.
func ReadAll(r io.Reader, name string, limit int) (string, error) {
	return read(r, name, 0, limit)
}

func readAndClose(f fs.File, name string, limit int) (string, error) {
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return "", fileError(name, err)
	}
	if info.Size() > int64(limit) {
		return "", tooLarge(name, limit)
	}
	return read(f, name, max(int(info.Size()), 0), limit)
}

func read(r io.Reader, name string, size, limit int) (string, error) {
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(r, int64(limit)+1)); err != nil {
		return "", fileError(name, err)
	}
	if data.Len() > limit {
		return "", tooLarge(name, limit)
	}
	return Decode(name, data.Bytes())
}

// Decode turns the bytes of a file into text: it drops a byte order mark,
// converts UTF-16 that has one, and turns "\r\n" and "\r" into "\n". Anything
// else must be UTF-8, or the error gives the place where it is not.
func Decode(name string, data []byte) (string, error) {
	if len(data) > 0 && data[0] >= utf8.RuneSelf { // Else there is no mark, and no need for a copy.
		var err error
		if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
			return "", fileError(name, err)
		}
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
	if !utf8.ValidString(text) {
		return "", badByte(name, text, firstInvalid(text), "The file is not valid UTF-8. Save it as UTF-8.")
	}
	// Markup starts with an ASCII character, which UTF-16 pads with a zero.
	if at := strings.IndexByte(text[:min(len(text), 2)], 0); at >= 0 {
		return "", badByte(name, text, at, "The file looks like UTF-16 without a byte order mark. Save it as UTF-8.")
	}
	return text, nil
}

func firstInvalid(text string) int {
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return len(text)
}

func badByte(name, text string, at int, message string) error {
	return diag.List{diag.New(diag.InvalidEncoding, message, name, text, ast.Span{Start: int32(at), End: int32(at + 1)})}
}

func tooLarge(name string, limit int) error {
	message := "The file is larger than the limit of " + strconv.Itoa(limit) + " bytes."
	return diag.List{{Code: diag.SourceTooLarge, Message: message, Filename: name}}
}

func fileError(name string, err error) error {
	reason := err
	if inner := errors.Unwrap(err); inner != nil {
		reason = inner // without the path, which the diagnostic has
	}
	return diag.List{{Code: diag.FileError, Message: reason.Error(), Filename: name, Cause: err}}
}
