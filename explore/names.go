package explore

import (
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/explore/trace"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/transform"
)

var bindingMeanings = map[options.BindingKind]string{
	options.BindingData:               "returned from data()",
	options.BindingProps:              "a prop",
	options.BindingPropsAliased:       "a prop under another name",
	options.BindingOptions:            "a computed property, a method or an injection",
	options.BindingSetupLet:           "a setup binding: a let, which may hold a ref",
	options.BindingSetupConst:         "a setup binding: a constant that is never a ref",
	options.BindingSetupReactiveConst: "a setup binding: a reactive object",
	options.BindingSetupMaybeRef:      "a setup binding: a constant that may be a ref",
	options.BindingSetupRef:           "a setup binding: a ref",
	options.BindingLiteralConst:       "a setup binding: a constant with a literal value",
}

// noteNames says of each identifier where it resolved.
func (p *pieces) noteNames(t *trace.Trace) {
	unwritten := map[int]int{} // names that a pass wrote, by the piece that stands for them
	declarations := map[declaration]ast.Span{}
	for _, name := range t.Names {
		if name.Place == trace.Declaration {
			declarations[declaration{name.Expression, name.Name}] = name.Source
		}
	}
	for n, name := range t.Names {
		if e := name.Expression; n == 0 || e != t.Names[n-1].Expression {
			if i := p.at(e.Span); p.list[i].node == ast.Node(e) {
				p.note(i, "Compiles to", factLine{Code: brief(e.Code())})
			}
		}
		i := p.at(name.Source)
		if i == 0 {
			continue
		}
		line := factLine{Code: brief(name.Code), Text: "is " + meaning(name)}
		if name.Declared != nil {
			for _, params := range name.Declared.Params {
				line.Piece = max(line.Piece, p.at(declarations[declaration{params, name.Name}]))
			}
		}
		if p.list[i].Label == brief(name.Name) {
			if p.note(i, "Resolves to", line); name.Place != trace.Declaration {
				p.note(i, "Scope chain", p.chain(t, name)...)
			}
		} else if unwritten[i]++; unwritten[i] <= mostLines {
			p.note(i, "Resolves to", line)
		}
	}
}

type declaration struct {
	params *ast.Expression
	name   string
}

func meaning(name trace.Name) string {
	var text string
	switch name.Place {
	case trace.Declaration:
		return "declared here."
	case trace.InScript:
		text = bindingMeanings[name.Binding] + " (" + name.Binding.String() + ")."
		if name.Binding == options.BindingSetupRef && name.Code == name.Name {
			text += " It gets no .value here, because it has the name of a global."
		}
		return text
	case trace.OnInstance:
		if name.Binding != 0 {
			return bindingMeanings[name.Binding] + ", read from the instance."
		}
		return "looked up on the component instance when rendering."
	case trace.Unprefixed:
		return "looked up when rendering, through with (_ctx): prefixIdentifiers is off."
	case trace.InExpression:
		text = "a local of this expression."
	case trace.Global:
		text = "a global that templates may use."
	case trace.InScope:
		text = scopeMeanings[name.Declared.Kind]
	}
	if name.Binding != 0 {
		text += " The script's " + name.Name + " is not used here."
	}
	return text
}

var scopeMeanings = map[transform.ScopeKind]string{
	transform.LocalScope:    "a local of the generated code.",
	transform.ForScope:      "a v-for variable.",
	transform.SlotLoopScope: "a v-for variable.",
	transform.SlotScope:     "a slot variable.",
}

// mostLines bounds the lists in facts, which would else grow with the square of
// a template's depth.
const mostLines = 8

// chain lists where a name can be found, from the inside out.
func (p *pieces) chain(t *trace.Trace, name trace.Name) (lines []factLine) {
	if name.Place == trace.InExpression {
		lines = append(lines, p.about(name.Expression.Span, "declares it"))
		lines[0].Found = true
	}
	skipped := 0
	for scope := name.Scope; scope != nil; scope = scope.Outer {
		if len(lines) >= mostLines && scope != name.Declared {
			skipped++
			continue
		}
		line := p.about(scope.Source, "declares "+listOf(scope.Names))
		line.Found = scope == name.Declared
		lines = append(lines, line)
	}
	if skipped > 0 {
		lines = append(lines, factLine{Text: "and " + strconv.Itoa(skipped) + " more scopes"})
	}
	if t.Options.BindingMetadata != nil {
		lines = append(lines, factLine{Text: "the script's bindings", Found: name.Place == trace.InScript})
	}
	return append(lines,
		factLine{Text: "the allowed globals", Found: name.Place == trace.Global},
		factLine{Text: "the instance, _ctx", Found: slices.Contains([]trace.Place{trace.OnInstance, trace.Unprefixed}, name.Place)})
}

func listOf(names []string) string {
	if len(names) == 0 {
		return "nothing"
	}
	if len(names) > mostLines {
		return strings.Join(names[:mostLines], ", ") + ", …"
	}
	return strings.Join(names, ", ")
}
