package explore

import (
	"cmp"
	"slices"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/transform"
	"github.com/vuec/vuec/transform/core"
)

// props judges an element's props, and returns those that are not static.
func (j *judge) props(el *ast.Element, vnode *ast.VNodeCall, in setting) (all causes) {
	texts := make([]string, len(el.Props))
	for i, p := range el.Props {
		if dir, ok := p.(*ast.Directive); ok {
			texts[i] = j.directive(dir)
		} else if ast.PropName(p) == "ref" {
			texts[i] = setsRef
		}
	}
	if el.TagType == ast.PlainTag && vnode != nil && !slices.ContainsFunc(texts, func(text string) bool { return text != "" }) {
		if i, text := j.sideEffect(el, vnode); i >= 0 {
			texts[i] = text
		}
	}
	if in.cached != nil {
		clear(texts) // the second of two props with one name does not count
	}
	for i, p := range el.Props {
		var why causes
		if texts[i] != "" {
			why.add(j.aboutProp(p, texts[i]))
		}
		if dir, ok := p.(*ast.Directive); !ok || why.count > 0 || len(j.trace.Directives[dir].Props) > 0 {
			j.leaf(p, in, why)
		}
		all.join(why)
	}
	return all
}

func (j *judge) aboutProp(p ast.Prop, text string) factLine {
	line := j.about(p.Loc(), text)
	if _, isWritten := j.list[line.Piece].node.(ast.Prop); !isWritten {
		line.Code, line.Text = ast.PropName(p), text+"; a pass has added it"
		if dir, ok := p.(*ast.Directive); ok {
			line.Code = cmp.Or(dir.RawName, line.Code, "v-"+dir.Name)
		}
	}
	return line
}

const setsRef = "is a template ref, which each update sets"

// directive says why a directive is not static, or returns "".
func (j *judge) directive(dir *ast.Directive) string {
	result, compiled := j.trace.Directives[dir]
	switch {
	case result.Runtime || !compiled && dir.Name != "is" && !htmlinfo.IsBuiltInDirective(dir.Name):
		return "is a directive that runs on each update" + j.reading(dir.Exp)
	case dir.Name == "memo" && dir.Exp != nil:
		return "decides when rendering whether the last vnode is reused" + j.reading(dir.Exp)
	case !compiled && dir.Arg == nil && (dir.Name == "bind" || dir.Name == "on"):
		return "spreads an object, whose keys can change" + j.reading(dir.Exp)
	case !compiled && ast.PropName(dir) == "is":
		return "picks the component when rendering" + j.reading(dir.Exp)
	}
	for _, p := range result.Props {
		if text := j.property(dir, p); text != "" {
			return text
		}
	}
	return ""
}

func (j *judge) property(dir *ast.Directive, p *ast.Property) string {
	level := core.PropConstness(p.Value)
	if dir.Name == "bind" && dir.Exp != nil {
		level = min(level, dir.Exp.Const)
	}
	switch _, isCached := p.Value.(*ast.Cache); {
	case p.Computed != nil:
		return "has a name that is known only when rendering" + j.reading(dir.Arg)
	case p.Name == "ref":
		return setsRef
	case p.Name == "key":
		return "is a bound key, which makes a block" + j.reading(dir.Exp)
	case isCached:
		return "is a cached handler, which causes no update but differs between instances"
	case level < ast.CanCache && dir.Name == "on" && names.IsHandlerKey(p.Name):
		return j.uncachedHandler(dir.Exp)
	}
	return j.changes(dir.Exp, level)
}

func (j *judge) uncachedHandler(e *ast.Expression) string {
	switch {
	case e != nil && e.Const == ast.CanSkipPatch:
		return j.changes(e, e.Const)
	case !j.trace.Options.CacheHandlers:
		return "is a handler, and the option cacheHandlers is off"
	case len(j.reads[keyOf(e)].scoped) > 0:
		return "is a handler that cannot be cached, since it uses " + listOf(j.reads[keyOf(e)].scoped)
	}
	return "is a handler that is not cached" + j.reading(e)
}

// changes says why a value of some constness is not static, or returns "".
func (j *judge) changes(e *ast.Expression, level ast.Constness) string {
	switch {
	case level >= ast.CanCache:
		return ""
	case !j.trace.Options.PrefixIdentifiers:
		return "counts as changing, as all expressions do while prefixIdentifiers is off"
	case level == ast.CanSkipPatch:
		return "never changes and causes no update, but counts as fixed only for one instance" + j.reading(e)
	case e != nil && e.Const >= ast.CanCache:
		return "never changes, but its code is not a plain constant, and only those are cached" + j.reading(e)
	}
	return "can change" + j.reading(e)
}

// sideEffect is for an element whose props are each constant. If they keep it from
// being static all the same, it returns the index of the one that does, or else -1.
func (j *judge) sideEffect(el *ast.Element, vnode *ast.VNodeCall) (int, string) {
	find := func(matches func(*ast.Directive) bool) int {
		return slices.IndexFunc(el.Props, func(p ast.Prop) bool {
			dir, ok := p.(*ast.Directive)
			return ok && matches(dir)
		})
	}
	if object, ok := vnode.Props.(*ast.Object); ok {
		for _, merged := range object.Properties {
			sets := func(dir *ast.Directive) bool {
				return slices.ContainsFunc(j.trace.Directives[dir].Props, func(p *ast.Property) bool { return p.Name == merged.Name })
			}
			if core.PropConstness(merged.Value) < ast.CanCache && merged.Name != "key" {
				return find(sets), "is merged with another " + merged.Name + " when rendering"
			}
		}
	}
	if flag := vnode.PatchFlag; flag > 0 && flag&^ast.PatchText != 0 {
		return find(func(dir *ast.Directive) bool { return dir.Name == "on" || dir.HasModifier("prop") }), "sets the patch flag " + flag.String()
	}
	if vnode.BlockRequired {
		return find(func(*ast.Directive) bool { return true }), "is a directive on <" + el.Tag + ">, which keeps it a block"
	}
	return -1, ""
}

// reading names the variables of an expression, as the end of a sentence.
func (j *judge) reading(e *ast.Expression) string {
	if all := j.reads[keyOf(e)].all; len(all) > 0 {
		return " (it uses " + listOf(all) + ")"
	}
	return ""
}

// reads holds the first few variables that an expression takes from outside itself.
type reads struct {
	all    []string
	scoped []string // those of v-for and v-slot, with their origin
}

// An expressionKey stays the same when a pass swaps an expression for its code.
type expressionKey struct {
	span ast.Span
	size int
}

func keyOf(e *ast.Expression) expressionKey {
	if e == nil {
		return expressionKey{}
	}
	return expressionKey{e.Span, len(e.Code())}
}

func variablesRead(t *trace.Trace) map[expressionKey]reads {
	found := map[expressionKey]reads{}
	with := func(list []string, name string) []string {
		if len(list) > mostLines || slices.Contains(list, name) {
			return list
		}
		return append(list, name)
	}
	for _, name := range t.Names {
		r := found[keyOf(name.Expression)]
		switch {
		case name.Place == trace.Declaration || name.Place == trace.InExpression:
			continue
		case name.Place != trace.InScope:
		case name.Declared.Kind == transform.LocalScope:
			continue
		case name.Declared.Kind == transform.SlotScope:
			r.scoped = with(r.scoped, "the slot's "+name.Name)
		default:
			r.scoped = with(r.scoped, "v-for's "+name.Name)
		}
		r.all = with(r.all, name.Name)
		found[keyOf(name.Expression)] = r
	}
	return found
}
