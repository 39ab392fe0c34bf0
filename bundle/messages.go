package bundle

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
)

// toMessages hands problems to esbuild, which gives each back as a Detail.
func toMessages(problems diag.List) []api.Message {
	messages := make([]api.Message, len(problems))
	for i, e := range problems {
		messages[i] = api.Message{Text: e.Message, Detail: e}
		if e.Source == nil {
			messages[i].Text = e.Error()
			continue
		}
		at := e.Position()
		line := e.Source.Line(at.Line)
		start := min(max(e.Span.Start, line.Start), line.End)
		messages[i].Location = &api.Location{
			File: e.Filename, Line: at.Line, LineText: line.Text(e.Source.Source()),
			Column: int(start - line.Start), Length: int(max(min(e.Span.End, line.End)-start, 0)),
		}
	}
	return messages
}

// fromMessages turns esbuild's messages into problems in the user's files.
func (b *builder) fromMessages(messages []api.Message) diag.List {
	var problems diag.List
	seen := map[string]bool{}
	for _, message := range messages {
		if len(problems) == b.limits.Errors {
			return append(problems, &diag.Error{Code: diag.TooManyErrors, Message: diag.TooManyErrors.Message()})
		}
		e, ours := message.Detail.(*diag.Error)
		if !ours {
			e = b.fromMessage(message)
		}
		if !seen[e.Error()] {
			seen[e.Error()] = true
			problems = append(problems, e)
		}
	}
	slices.SortStableFunc(problems, func(x, y *diag.Error) int { return cmp.Compare(x.Filename, y.Filename) })
	return problems
}

func (b *builder) fromMessage(message api.Message) *diag.Error {
	e := &diag.Error{Code: diag.Other, Message: message.Text}
	at := message.Location
	if at == nil || message.Text == missingVue {
		return e
	}
	if config := b.toolConfig("vite"); config != "" && unresolvedAlias.MatchString(e.Message) {
		e.Message += ". " + config + " is not read: give its aliases as paths in tsconfig.json, or with --alias."
	}
	name, _, _ := strings.Cut(at.File, "?")
	if e.Filename = name; filepath.Ext(name) == ".vue" {
		b.placeInComponent(e, at)
		return e
	}
	if text, err := b.readText(b.abs(name)); err == nil {
		b.inputs.add(b.abs(name))
		e.Source = ast.NewLineIndex(text)
		start := e.Source.Line(at.Line).Start + int32(at.Column)
		e.Span = ast.Span{Start: start, End: start + int32(at.Length)}
	}
	return e
}

// placeInComponent finds in a .vue file what esbuild saw in its generated code.
// Such messages are about an import, a URL or another piece that is copied.
func (b *builder) placeInComponent(e *diag.Error, at *api.Location) {
	text, err := b.readText(b.abs(e.Filename))
	if err != nil || at.Length == 0 || at.Column+at.Length > len(at.LineText) {
		return
	}
	piece := at.LineText[at.Column:][:at.Length]
	// Its whole line is the best evidence; a URL may have got other quotes.
	for _, context := range []string{strings.TrimSpace(at.LineText), piece, strings.Trim(piece, `"'`)} {
		if start := strings.Index(text, context); start >= 0 {
			length := len(context)
			if inner := strings.Index(context, piece); inner >= 0 {
				start, length = start+inner, len(piece)
			}
			e.Source, e.Span = ast.NewLineIndex(text), ast.Span{Start: int32(start), End: int32(start + length)}
			return
		}
	}
}

var unresolvedAlias = regexp.MustCompile(`^Could not resolve "[^./]`)

// toolConfig returns the name of the app's configuration of a Node tool, or "".
func (p *project) toolConfig(tool string) string {
	for _, ext := range []string{"js", "ts", "mjs", "mts", "cjs"} {
		if name := tool + ".config." + ext; isFile(p.abs(name)) {
			return name
		}
	}
	return ""
}

var tailwindRule = regexp.MustCompile(`@(tailwind|apply) `)

// ignoredTools warns if the styles are written for PostCSS.
func (p *project) ignoredTools(outputs []api.OutputFile) diag.List {
	config := p.toolConfig("postcss")
	usesTailwind := func(f api.OutputFile) bool { return filepath.Ext(f.Path) == ".css" && tailwindRule.Match(f.Contents) }
	if config == "" && !slices.ContainsFunc(outputs, usesTailwind) {
		return nil
	}
	const message = "PostCSS does not run. Nesting and vendor prefixes need no plugin; for @tailwind and @apply, import the CSS that Tailwind's own command writes."
	return diag.List{{Code: diag.Other, Message: message, Filename: config}}
}
