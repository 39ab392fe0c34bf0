package transform

import (
	"slices"
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/options"
)

// A helperSet counts the uses of helpers. They are imported in order of first
// use.
type helperSet struct {
	uses  [ast.HelperCount]int32
	order []ast.Helper
}

func (s *helperSet) add(h ast.Helper) {
	if s.uses[h]++; s.uses[h] == 1 {
		if s.order == nil {
			s.order = make([]ast.Helper, 0, ast.HelperCount/2)
		}
		s.order = append(s.order, h)
	}
}

// Helper records a use of one of Vue's helpers, so that it is imported, and
// returns it.
func (c *Context) Helper(h ast.Helper) ast.Helper {
	c.helpers.add(h)
	return h
}

// ReleaseHelper takes back one use of a helper.
func (c *Context) ReleaseHelper(h ast.Helper) {
	s := &c.helpers
	if s.uses[h] == 0 {
		return
	}
	if s.uses[h]--; s.uses[h] == 0 {
		i := slices.Index(s.order, h)
		s.order = slices.Delete(s.order, i, i+1)
	}
}

// Call returns a call of a helper, and records its use.
func (c *Context) Call(h ast.Helper, args ...ast.Node) *ast.Call {
	return c.New.Call(c.Helper(h), args...)
}

// Import returns the variable that holds an export of a module. An empty name
// is the default export, and an empty path is Vue's runtime. Other paths need
// module mode.
func (c *Context) Import(name, path string) string {
	key := ast.Import{Name: name, Path: path}
	if local, ok := c.imports[key]; ok {
		return local
	}
	if path != "" && c.Options.Mode != options.Module {
		c.ErrorMessage(diag.ModuleModeNotSupported, c.span(), "Importing "+strconv.Quote(path)+` needs the mode "module".`)
	}
	if c.imports == nil {
		c.imports = map[ast.Import]string{}
	}
	local := "_imports_" + strconv.Itoa(len(c.imports))
	c.imports[key] = local
	c.program.Imports = append(c.program.Imports, ast.Import{Local: local, Name: name, Path: path})
	return local
}

// Hoist moves a value out of the render function, so that it is computed once,
// and returns the variable that holds it.
func (c *Context) Hoist(value ast.Node) *ast.Raw {
	if c.program.Hoists == nil {
		c.program.Hoists = c.New.MakeNodes(8)
	}
	c.program.Hoists = append(c.program.Hoists, value)
	variable := c.New.Raw(c.New.Concat("_hoisted_", strconv.Itoa(len(c.program.Hoists))))
	variable.Span, variable.Const = value.Loc(), ast.CanCache
	return variable
}

// Cache returns code that computes a value once for each component instance.
// The server has no such cache, so SSR code computes the value each time.
func (c *Context) Cache(value ast.Node) ast.Node {
	if c.Options.SSR {
		return value
	}
	return c.New.Cache(value, c.CacheSlot())
}

// CacheSlot reserves an index of the render function's _cache.
func (c *Context) CacheSlot() int {
	c.cacheSlots++
	return c.cacheSlots - 1
}

// Temp declares a variable in the render function, and returns its name.
func (c *Context) Temp() string {
	c.program.Temps++
	return c.New.Concat("_temp", strconv.Itoa(c.program.Temps-1))
}

// Component returns the variable that holds a component which is looked up by
// name when rendering. self marks one that may be the template's own.
func (c *Context) Component(name string, self bool) string {
	c.Helper(ast.ResolveComponent)
	if self {
		c.components.Add(name + "__self")
	} else {
		c.components.Add(name)
	}
	return c.assetVariable("component", name)
}

// Directive is like [Context.Component] for a custom directive.
func (c *Context) Directive(name string) string {
	c.Helper(ast.ResolveDirective)
	c.directives.Add(name)
	return c.assetVariable("directive", name)
}

func (c *Context) assetVariable(kind, name string) string {
	c.code = names.AppendAssetVariable(c.code[:0], kind, name)
	return c.New.String(c.code)
}

// SetBody sets what the render function returns, or for SSR its statements.
func (c *Context) SetBody(body ast.Node) { c.program.Body = body }
