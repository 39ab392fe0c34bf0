package bundle

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/vuec/vuec/js"
)

// A globCall holds the arguments of import.meta.glob, which are Vite's.
type globCall struct {
	patterns            []string
	eager, exhaustive   bool
	export, query, base string
}

func (x *expansion) expandGlob(n *js.CallExpression) error {
	call, err := readGlobCall(n.Arguments)
	if err != nil {
		return fmt.Errorf("import.meta.glob: %w", err)
	}
	here := filepath.Dir(x.file)
	dir := x.folderOf(call.base, here)
	files, err := x.globFiles(call, dir)
	if err != nil {
		return fmt.Errorf("import.meta.glob: %w", err)
	}
	keysAreRelative := call.base != "" || !slices.ContainsFunc(call.patterns, func(pattern string) bool {
		return !strings.HasPrefix(pattern, ".") && !strings.HasPrefix(pattern, "!")
	})
	var entries strings.Builder
	for _, file := range files {
		key := dotted(relative(dir, file))
		if !keysAreRelative {
			if key = x.rel(file); filepath.IsLocal(key) {
				key = "/" + key
			}
		}
		from := dotted(relative(here, file)) + call.query
		value := "() => import(" + quote(from) + ")"
		if call.eager {
			value = x.addImport(cmp.Or(call.export, "*"), from)
		} else if call.export != "" && call.export != "*" {
			value += ".then(m => m[" + quote(call.export) + "])"
		}
		entries.WriteString(quote(key) + ": " + value + ", ")
	}
	name := x.newName()
	x.tail.WriteString("\n;function " + name + "() { return { " + entries.String() + "} }")
	x.replace(n.Pos(), n.End(), name+"()")
	return nil
}

func dotted(path string) string {
	if strings.HasPrefix(path, "./") || strings.HasPrefix(path, "../") {
		return path
	}
	return "./" + path
}

// globFiles returns the files that the patterns select, sorted.
func (x *expansion) globFiles(call globCall, dir string) ([]string, error) {
	var files []string
	for _, pattern := range call.patterns {
		if strings.HasPrefix(pattern, "!") {
			continue
		}
		if _, aliased := x.alias(pattern); !aliased && strings.IndexAny(pattern, "./*") != 0 {
			return nil, fmt.Errorf(`the pattern %q must start with "./", "../", "/" or an alias`, pattern)
		}
		folder, rest := x.splitGlob(pattern, dir)
		matches, err := x.search(folder, rest, call.exhaustive)
		if err != nil {
			return nil, err
		}
		files = append(files, matches...)
	}
	for _, pattern := range call.patterns {
		if pattern, negated := strings.CutPrefix(pattern, "!"); negated {
			folder, rest := x.splitGlob(pattern, dir)
			files = slices.DeleteFunc(files, func(file string) bool {
				return doublestar.MatchUnvalidated(rest, relative(folder, file))
			})
		}
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

// splitGlob returns the folder at which a pattern starts, and the rest of it.
func (x *expansion) splitGlob(pattern, dir string) (folder, rest string) {
	if strings.HasPrefix(pattern, "**") {
		return x.Root, pattern
	}
	folder, rest = doublestar.SplitPattern(pattern)
	return x.folderOf(folder, dir), rest
}

// search returns the files below folder that match, other than the script itself.
// It enters packages and hidden folders only if exhaustive.
func (x *expansion) search(folder, pattern string, exhaustive bool) (files []string, err error) {
	if !doublestar.ValidatePattern(pattern) || strings.Contains(pattern, "!(") || strings.Contains(pattern, "|") {
		return nil, fmt.Errorf("the pattern %q is not valid; it may use *, **, ?, [a-z] and {a,b}", pattern)
	}
	x.searched.add(folder)
	isDeep := strings.Contains(pattern, "**")
	err = filepath.WalkDir(folder+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		name := relative(folder, file)
		if err != nil || name == "." {
			return err
		}
		skipped := !exhaustive && x.isForeign(file)
		if entry.IsDir() && (skipped || !isDeep && strings.Count(name, "/") >= strings.Count(pattern, "/")) {
			return fs.SkipDir
		}
		if !skipped && file != x.file && doublestar.MatchUnvalidated(pattern, name) && isFile(file) {
			files = append(files, file)
		}
		return nil
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return files, err
}

var escapeGlob = strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`).Replace

var errNotLiteral = errors.New("the patterns and options must be literals")

func readGlobCall(args []js.Expr) (call globCall, err error) {
	if len(args) == 0 || len(args) > 2 {
		return call, errors.New("it takes patterns, and may take options")
	}
	patterns := args[:1]
	if list, ok := args[0].(*js.ArrayExpression); ok {
		patterns = list.Elements
	}
	for _, node := range patterns {
		pattern, ok := literalText(node)
		if !ok {
			return call, errNotLiteral
		}
		call.patterns = append(call.patterns, pattern)
	}
	if len(args) == 1 {
		return call, nil
	}
	err = forEachProperty(args[1], call.set)
	return call, err
}

func (call *globCall) set(option string, node js.Node) error {
	if _, isObject := node.(*js.ObjectExpression); isObject && option == "query" {
		query := url.Values{}
		err := forEachProperty(node, func(name string, node js.Node) error {
			value, err := literalValue(node)
			query.Add(name, value)
			return err
		})
		call.query = "?" + query.Encode()
		return err
	}
	value, err := literalValue(node)
	switch option {
	case "eager":
		call.eager = value == "true"
	case "exhaustive":
		call.exhaustive = value == "true"
	case "import":
		call.export = value
	case "base":
		call.base = value
	case "query":
		call.query = "?" + strings.TrimPrefix(value, "?")
	case "as": // The older form of query and import.
		call.query, call.export = "?"+value, "default"
	default:
		return fmt.Errorf("the option %q is unknown", option)
	}
	return err
}

func forEachProperty(node js.Node, visit func(name string, value js.Node) error) error {
	object, ok := node.(*js.ObjectExpression)
	if !ok {
		return errNotLiteral
	}
	for _, member := range object.Properties {
		property, ok := member.(*js.ObjectProperty)
		if !ok || property.Computed {
			return errNotLiteral
		}
		if err := visit(propertyName(property), property.Value); err != nil {
			return err
		}
	}
	return nil
}

func literalValue(node js.Node) (string, error) {
	switch node := node.(type) {
	case *js.BooleanLiteral:
		return strconv.FormatBool(node.Value), nil
	case *js.NumericLiteral:
		return fmt.Sprint(node.Value), nil
	}
	if text, ok := literalText(node); ok {
		return text, nil
	}
	return "", errNotLiteral
}
