package bundle

import (
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/js"
)

// An expansion turns import.meta.glob() and new URL(path, import.meta.url) in one
// script into imports. Each becomes the call of a function that is appended, and
// all else keeps its line and column, so a source map stays right.
type expansion struct {
	*builder
	file, code string

	out      strings.Builder
	copied   int
	tail     strings.Builder
	names    int
	urls     map[string]string // the variable with the URL of each path as written
	problems diag.List
}

// templateImport finds the import of a template literal that is not relative.
var templateImport = regexp.MustCompile("import\\(\\s*`[^.]")

func mayExpand(code string) bool {
	return strings.Contains(code, "import.meta.glob") || strings.Contains(code, "import.meta.url") || templateImport.MatchString(code)
}

func (b *builder) expandMeta(file, code, lang string) (string, []api.Message) {
	if !mayExpand(code) {
		return code, nil
	}
	program, err := parseModule(code, lang)
	if err != nil {
		return code, nil // esbuild reports it.
	}
	x := &expansion{builder: b, file: file, code: code, urls: map[string]string{}}
	var workerArgument js.Node
	for node := range js.Preorder(program) {
		switch node := node.(type) {
		case *js.CallExpression:
			if isMeta(node.Callee, "glob") && node.Pos() >= x.copied {
				x.check(node, x.expandGlob(node))
			} else if _, ok := node.Callee.(*js.Import); ok && len(node.Arguments) > 0 && node.Pos() >= x.copied {
				x.expandImport(node.Arguments[0])
			}
		case *js.NewExpression:
			switch {
			case len(node.Arguments) == 0:
			case isName(node.Callee, "Worker") || isName(node.Callee, "SharedWorker"):
				workerArgument = node.Arguments[0]
			case isName(node.Callee, "URL") && len(node.Arguments) == 2 && isMeta(node.Arguments[1], "url") && node.Pos() >= x.copied:
				x.check(node, x.expandURL(node, node == workerArgument))
			}
		}
	}
	if len(x.urls) > 0 {
		x.declareURLs()
	}
	messages := toMessages(x.problems)
	for i := range messages {
		messages[i].Detail = nil // For a component, the place is yet to be found in its file.
	}
	return x.out.String() + code[x.copied:] + x.tail.String(), messages
}

func isName(n js.Node, name string) bool {
	id, ok := n.(*js.Identifier)
	return ok && id.Name == name
}

// isMeta reports whether n is that property of import.meta.
func isMeta(n js.Node, property string) bool {
	member, ok := n.(*js.MemberExpression)
	if !ok || member.Computed {
		return false
	}
	meta, ok := member.Object.(*js.MetaProperty)
	return ok && meta.Meta.Name == "import" && isName(member.Property, property)
}

func (x *expansion) check(n js.Node, err error) {
	if err != nil {
		at := ast.Span{Start: int32(n.Pos()), End: int32(n.End())}
		x.problems = append(x.problems, diag.New(diag.Other, err.Error(), x.rel(x.file), x.code, at))
	}
}

// replace puts text in the place of a part of the code, and blanks the rest of it.
func (x *expansion) replace(start, end int, text string) {
	x.out.WriteString(x.code[x.copied:start] + text)
	used := len(text)
	for line := range strings.Lines(x.code[start:end]) {
		content := strings.TrimSuffix(line, "\n")
		x.out.WriteString(strings.Repeat(" ", max(ast.UTF16Len(content)-used, 0)) + line[len(content):])
		used = 0
	}
	x.copied = end
}

func (x *expansion) newName() string {
	x.names++
	return fmt.Sprint("_vuec", x.names)
}

// addImport imports an export of a module, or for "*" all of it, and returns the
// variable.
func (x *expansion) addImport(export, from string) string {
	name := x.newName()
	clause := "{ " + quote(export) + " as " + name + " }"
	if export == "*" {
		clause = "* as " + name
	}
	x.tail.WriteString("\n;import " + clause + " from " + quote(from) + ";")
	return name
}

// expandImport makes the path in import(`@/pages/${name}.vue`) relative, since only
// then does esbuild bundle the files that it can match. The rest of the line moves.
func (x *expansion) expandImport(path js.Expr) {
	template, ok := path.(*js.TemplateLiteral)
	if !ok || len(template.Expressions) == 0 {
		return
	}
	fixed := template.Quasis[0]
	written := fixed.Raw[:strings.LastIndexByte(fixed.Raw, '/')+1]
	if folder, ok := x.alias(written); ok {
		start := template.Pos() + len("`")
		x.out.WriteString(x.code[x.copied:start] + escapeTemplate(dotted(relative(filepath.Dir(x.file), folder)+"/")))
		x.copied = start + len(written)
	}
}

var escapeTemplate = strings.NewReplacer("`", "\\`", "$", `\$`).Replace

// urlFunction is as long as the "new URL" that it replaces.
const urlFunction = "_vueURL"

// expandURL makes the files that a URL can mean part of the build. A template
// literal means all that its fixed parts match. Other URLs stay as they are.
func (x *expansion) expandURL(n *js.NewExpression, isWorker bool) error {
	dir, query := filepath.Dir(x.file), "?url"
	if isWorker {
		query = "?worker&url"
	}
	files := map[string]string{}
	if address, ok := literalText(n.Arguments[0]); ok {
		if name, suffix, ok := localURL(address); ok && !x.isPublic(name) {
			if file, found := x.assets.locate(name, dir); found {
				files[strings.TrimSuffix(address, suffix)] = file
			}
		}
	} else if template, ok := n.Arguments[0].(*js.TemplateLiteral); ok && template.Quasis[0].Cooked != "" {
		fixed := template.Quasis[0].Cooked
		written := fixed[:strings.LastIndexByte(fixed, '/')+1]
		folder, pattern := x.folderOf(written, dir), escapeGlob(fixed[len(written):])
		for _, quasi := range template.Quasis[1:] {
			pattern = strings.TrimSuffix(pattern, "*") + "*" + escapeGlob(quasi.Cooked)
		}
		if _, _, isLocal := localURL(fixed); isLocal {
			matches, err := x.search(folder, pattern, false)
			if err != nil {
				return err
			}
			for _, file := range matches {
				files[written+relative(folder, file)] = file
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		x.urls[name] = x.addImport("default", "./"+relative(dir, files[name])+query)
	}
	if len(files) > 0 {
		x.replace(n.Pos(), n.Callee.End(), urlFunction)
	}
	return nil
}

func (x *expansion) declareURLs() {
	x.tail.WriteString("\nfunction " + urlFunction + `(path, base) { const [, name, rest] = /^([^?#]*)(.*)/s.exec(path); return new URL((new Map([`)
	for _, name := range slices.Sorted(maps.Keys(x.urls)) {
		x.tail.WriteString("[" + quote(name) + ", " + x.urls[name] + "], ")
	}
	x.tail.WriteString("]).get(name) ?? name) + rest, base) }")
}
