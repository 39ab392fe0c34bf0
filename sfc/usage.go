package sfc

import (
	"strings"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/internal/htmlinfo"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/js"
)

// usage is what a parsed template may take from the script. It ignores the
// template's own variables, as Vue does: a name too many does no harm.
type usage struct {
	analyzer js.Analyzer
	read     map[string]struct{}
	modelled map[string]struct{} // the whole value of a v-model

	hasRead, hasModelled bool
}

// html is the preset, which knows the tags that no import can stand for.
var html = withoutPlugins.Options()

func (u *usage) reset() {
	if u.hasRead || u.hasModelled {
		clear(u.read)
		clear(u.modelled)
		u.hasRead, u.hasModelled = false, false
	}
}

func (u *usage) reads(nodes []ast.Node, name string) bool {
	if !u.hasRead {
		if u.hasRead = true; u.read == nil {
			u.read = make(map[string]struct{})
		}
		u.addNodes(nodes)
	}
	_, ok := u.read[name]
	return ok
}

func (u *usage) models(nodes []ast.Node, name string) bool {
	if !u.hasModelled {
		if u.hasModelled = true; u.modelled == nil {
			u.modelled = make(map[string]struct{})
		}
		u.addModels(nodes)
	}
	_, ok := u.modelled[name]
	return ok
}

func (u *usage) addModels(nodes []ast.Node) {
	for _, n := range nodes {
		el, ok := n.(*ast.Element)
		if !ok {
			continue
		}
		for _, prop := range el.Props {
			if d, ok := prop.(*ast.Directive); ok && d.Name == "model" && d.Exp != nil {
				u.modelled[strings.TrimSpace(d.Exp.Content)] = struct{}{}
			}
		}
		u.addModels(el.Children)
	}
}

func (u *usage) add(name string) { u.read[name] = struct{}{} }

func (u *usage) addNodes(nodes []ast.Node) {
	for _, n := range nodes {
		switch n := n.(type) {
		case *ast.Interpolation:
			u.addExpression(n.Exp)
		case *ast.Element:
			if tag, _, _ := strings.Cut(n.Tag, "."); !htmlinfo.IsNativeTag(tag) && html.IsBuiltInComponent(tag) == ast.NoHelper {
				tag = names.Camelize(tag)
				u.add(tag)
				u.add(names.Capitalize(tag))
			}
			for _, prop := range n.Props {
				u.addProp(prop)
			}
			u.addNodes(n.Children)
		}
	}
}

func (u *usage) addProp(prop ast.Prop) {
	switch p := prop.(type) {
	case *ast.Attribute:
		if p.Name == "ref" && p.Value != nil {
			u.add(p.Value.Content)
		}
	case *ast.Directive:
		if !htmlinfo.IsBuiltInDirective(p.Name) {
			u.add("v" + names.Capitalize(names.Camelize(p.Name)))
		}
		u.addExpression(p.Arg)
		switch {
		case p.Loop != nil:
			u.addExpression(p.Loop.Source)
		case p.Exp != nil:
			u.addExpression(p.Exp)
		case p.Name == "bind" && p.Arg != nil:
			u.add(names.Camelize(p.Arg.Content))
		}
	}
}

func (u *usage) addExpression(exp *ast.Expression) {
	switch {
	case exp == nil || exp.Static:
	case exp.Tree == nil:
		u.add(exp.Content)
	default:
		for _, use := range u.analyzer.Identifiers(exp.Tree) {
			if use.Reference && !use.Local {
				u.add(use.ID.Name)
			}
		}
	}
}
