package sfc

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/edit"
	"github.com/vuec/vuec/sfc/internal/script"
	"github.com/vuec/vuec/srcmap"
)

// A Module is a whole compiled file.
type Module struct {
	// Code is an ES module whose default export is the finished component. It
	// does not import its styles; lines appended to it leave Map valid.
	Code string
	Lang string      // what Code is written in: "js", "jsx", "ts" or "tsx"
	Map  *srcmap.Map // nil without the option sourceMap

	Styles  []Style
	ScopeID string // such as "data-v-7a7a37b1"; empty if no style is scoped

	Bindings      *options.BindingMetadata // nil if the file has no script of its own
	InferredProps []string                 // see Config.InferProps
	Components    []string                 // the tags that are looked up when rendering
	Assets        []string                 // the specifiers that the template imports

	// Deps lists the other files that were read, by their path in the file
	// system. A change to one of them may change the result.
	Deps     []string
	Warnings diag.List
}

// CSS returns all styles as one sheet.
func (m *Module) CSS() string {
	var b strings.Builder
	for _, style := range m.Styles {
		if b.WriteString(style.Code); !strings.HasSuffix(style.Code, "\n") {
			b.WriteByte('\n')
		}
	}
	return b.String()
}

// component is the variable that holds the component in a module.
const component = "_sfc_main"

// Compile compiles all blocks and joins them, as Vite's plugin for Vue does.
// With the option isProd or inline, a <script setup> includes its template.
//
// With an error comes a module that has only Deps and Warnings, so that a
// watcher knows which files may mend it.
func (f *File) Compile() (*Module, error) {
	j := f.start()
	m := &Module{Lang: cmp.Or(f.scriptLang(), "js"), ScopeID: f.scopeID()}
	j.guard(func() { j.compileModule(m) })
	deps, warnings, err := j.finish()
	if err != nil {
		m = new(Module)
	}
	m.Deps, m.Warnings = deps, warnings
	return m, err
}

func (j *job) compileModule(m *Module) {
	f := j.file
	target := component
	switch b := cmp.Or(f.ScriptSetup, f.Script); {
	case b == nil:
		j.declareWithoutScript(m)
	case b.Src != "":
		from := jsvalue.Quote(b.Src)
		j.text.Add("import ", component, " from ", from, "\nexport * from ", from)
		j.injectCSSVars()
	case !script.Understands(b.Lang):
		j.failAt(b, diag.Other, "The language "+strconv.Quote(b.Lang)+" of <script> is not supported. Use js, jsx, ts or tsx.", errors.ErrUnsupported)
	default:
		result := j.compileScript(component, (j.opts.Inline || j.opts.IsProd) && f.Template != nil && f.Template.Src == "")
		if m.Bindings = result.Bindings; result.IsClass {
			target += ".__vccOpts || " + component // where class components keep their options
		}
	}
	if f.Template != nil && j.template == nil {
		j.compileTemplate(m.Bindings, false, nil)
	}
	m.Styles = j.compileStyles(f.Styles)

	var members []string
	if t := j.template; t != nil {
		m.Components, m.Assets = t.components, t.assets
		if t.Code != "" && !t.inline {
			members = append(members, j.appendRender(t.Code))
		}
	}
	j.appendCustomBlocks()
	if m.ScopeID != "" {
		members = append(members, "__scopeId: "+jsvalue.Quote(m.ScopeID))
	}
	if modules := cssModules(m.Styles); modules != "" {
		members = append(members, "__cssModules: "+modules)
	}
	if !j.opts.IsProd {
		members = append(members, "__file: "+jsvalue.Quote(f.Name))
	}
	if len(members) == 0 {
		j.text.Add("\nexport default ", component, "\n")
	} else {
		j.text.Add("\nexport default /*@__PURE__*/Object.assign(", target, ", { ", strings.Join(members, ", "), " })\n")
	}
	m.Code, m.Map = j.output()
}

func (j *job) declareWithoutScript(m *Module) {
	if j.config.InferProps {
		m.InferredProps = j.inferProps()
	}
	j.text.Add("const ", component, " = {")
	if len(m.InferredProps) > 0 {
		j.text.Add(" props: ")
		script.WriteStrings(&j.text, m.InferredProps)
		j.text.Add(" ")
	}
	j.text.Add("}")
	j.injectCSSVars()
}

// injectCSSVars makes v-bind() work in a component whose script is not ours to compile.
func (j *job) injectCSSVars() {
	if call := j.CSSVars(nil); call != "" && !j.opts.SSR {
		script.InjectCSSVars(&j.text, component, call, j.opts.RuntimeModuleName)
	}
}

// appendRender appends the template's module with its export made a local
// function, and returns the member that gives it to the component.
func (j *job) appendRender(code string) (member string) {
	name := "render"
	if j.opts.SSR {
		name = "ssrRender"
	}
	const export = "\nexport function "
	at := strings.Index(code, export+name+"(_ctx")
	j.text.Add("\n")
	j.text.Append(code[:at], edit.Embedded, 0)
	j.text.Add("\nfunction _sfc_")
	j.text.Append(code[at+len(export):], edit.Embedded, at+len(export))
	return name + ": _sfc_" + name
}

func (j *job) appendCustomBlocks() {
	for _, b := range j.file.CustomBlocks {
		preprocessor := j.config.CustomBlocks[b.Tag]
		if preprocessor == nil {
			continue
		}
		if c, ok := j.contentOf(b); ok {
			if out, ok := j.preprocess(b, &c, preprocessor); ok && out.Code != "" {
				j.text.Add("\n;(", out.Code, "\n)(", component, ")")
			}
		}
	}
}

// cssModules returns the object of the classes of all CSS modules, or "".
func cssModules(styles []Style) string {
	var modules map[string]map[string]string
	for _, style := range styles {
		if style.Module == "" {
			continue
		}
		if modules == nil {
			modules = map[string]map[string]string{}
		}
		if modules[style.Module] == nil {
			modules[style.Module] = map[string]string{}
		}
		maps.Copy(modules[style.Module], style.Classes)
	}
	if modules == nil {
		return ""
	}
	return objectLiteral(modules, func(classes map[string]string) string { return objectLiteral(classes, jsvalue.Quote) })
}

func objectLiteral[V any](entries map[string]V, literal func(V) string) string {
	members := slices.Sorted(maps.Keys(entries))
	for i, key := range members {
		members[i] = jsvalue.Quote(key) + ": " + literal(entries[key])
	}
	return "{ " + strings.Join(members, ", ") + " }"
}

func (j *job) copyBlock(b *Block) { j.text.Append(b.Content, edit.Copied, int(b.Span.Start)) }

// output joins j.text, unless the compile has failed.
func (j *job) output() (string, *srcmap.Map) {
	if j.failed() || !j.fits(j.text.Len()) {
		return "", nil
	}
	code := j.text.String()
	if !j.opts.SourceMap {
		return code, nil
	}
	return code, j.mapText(code)
}

// fits reports an error, and false, if output of this size is past the limit.
func (j *job) fits(size int) bool {
	limit := j.opts.Limits.Output
	if size > limit {
		j.problems.Stop(diag.OutputTooLarge, ast.Span{}, diag.TooMuchOutputMessage(limit))
	}
	return size <= limit
}
