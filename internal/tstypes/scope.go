package tstypes

import (
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/vuec/vuec/js"
)

// A file is a parsed source. It does not change once its scope is built, so
// resolvers share it.
type file struct {
	name, dir, source string
	scripts           []*js.Program
	ignored           map[js.Node]bool // nodes after a @vue-ignore comment

	top, global         scope
	topOnce, globalOnce sync.Once
}

// A space is one of TypeScript's two sets of names.
type space uint8

const (
	typeNames  space = iota
	valueNames       // for typeof: only what is declared without an implementation
)

// A scope is a file, a namespace, or the type arguments of one instantiation.
type scope struct {
	file   *file
	parent *scope

	declared, exported [2]map[string]*symbol // by space
	imports            map[string]importedName
	stars              []*js.StringLiteral // export * from

	generic   bool // the scope binds type arguments, and has no tables
	arguments []argument
	bound     int // the arguments here and in the scopes around, as the cost of a search
}

type argument struct {
	name string
	symbol
}

type importedName struct{ source, name string }

// A symbol is what a name stands for: a declaration or, for an alias without
// parameters, the aliased type.
type symbol struct {
	typ
	namespace *namespace
	forwards  string // in place of a node: the name of an import of the scope
	merged    bool   // node is a copy that later declarations may add to
}

type namespace struct {
	scope
	ambient bool // all its declarations are visible from outside
}

func (f *file) init(name, source string, scripts []*js.Program) {
	f.name, f.dir, f.source = name, path.Dir(name), source
	f.top.file, f.global.file = f, f
	for _, script := range scripts {
		if script != nil {
			f.scripts = append(f.scripts, script)
			f.markIgnored(script)
		}
	}
}

// markIgnored gives each @vue-ignore comment to the outermost node after it.
func (f *file) markIgnored(script *js.Program) {
	var offsets map[int]bool
	for i, comment := range script.Comments {
		if offsets[comment.Pos()] || strings.Contains(comment.Value, "@vue-ignore") {
			if offsets == nil {
				offsets = make(map[int]bool, len(script.Comments)-i)
			}
			offsets[len(f.source)-len(strings.TrimLeftFunc(f.source[comment.End():], unicode.IsSpace))] = true
		}
	}
	if offsets == nil {
		return
	}
	if f.ignored == nil {
		f.ignored = map[js.Node]bool{}
	}
	for n := range js.Preorder(script) {
		if offsets[n.Pos()] {
			f.ignored[n] = true
			delete(offsets, n.Pos())
		}
	}
}

// index builds the file's scope on first use. Many components need none.
func (f *file) index() {
	f.topOnce.Do(func() {
		bodies := make([][]js.Stmt, len(f.scripts))
		imports := 0
		for i, script := range f.scripts {
			bodies[i] = script.Body
			for _, statement := range script.Body {
				if n, ok := statement.(*js.ImportDeclaration); ok {
					imports += len(n.Specifiers)
				}
			}
		}
		f.top.imports = make(map[string]importedName, imports)
		f.top.add(bodies...)
	})
}

// globalScope returns what the file declares for all others.
func (f *file) globalScope() *scope {
	f.globalOnce.Do(func() {
		s := &f.global
		for _, script := range f.scripts {
			isModule := slices.ContainsFunc(script.Body, isImportOrExport)
			for _, statement := range script.Body {
				switch n := statement.(type) {
				case *js.ImportDeclaration:
					s.addImports(n)
				case *js.TSModuleDeclaration:
					if body, ok := n.Body.(*js.TSModuleBlock); ok && n.Global {
						s.add(body.Body)
						continue
					}
				}
				if !isModule && isDeclare(statement) {
					s.declare(statement, "", false)
				}
			}
		}
	})
	return &f.global
}

func isImportOrExport(n js.Stmt) bool {
	switch n.(type) {
	case *js.ImportDeclaration, *js.ExportNamedDeclaration, *js.ExportDefaultDeclaration, *js.ExportAllDeclaration:
		return true
	}
	return false
}

func isDeclare(statement js.Stmt) bool {
	switch n := statement.(type) {
	case *js.TSInterfaceDeclaration:
		return n.Declare
	case *js.TSTypeAliasDeclaration:
		return n.Declare
	case *js.TSEnumDeclaration:
		return n.Declare
	case *js.TSModuleDeclaration:
		return n.Declare
	case *js.TSDeclareFunction:
		return n.Declare
	case *js.ClassDeclaration:
		return n.Declare
	case *js.VariableDeclaration:
		return n.Declare
	}
	return false
}
