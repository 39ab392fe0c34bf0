package script

import (
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/edit"
)

// A model is a call of defineModel. Its options are split in two: get and set
// stay in setup(), and the others describe the prop.
type model struct {
	name        string
	typed       js.Type
	options     js.Expr
	split       bool // options is an object literal whose keys are all known
	propOptions []js.Node
}

func isAccessorOption(member js.Node) bool {
	name := memberName(member)
	return name == "get" || name == "set"
}

// memberEnd returns where the text of an object's member ends, comma included.
func memberEnd(object *js.ObjectExpression, i int) int {
	if i+1 < len(object.Properties) {
		return object.Properties[i+1].Pos()
	}
	return object.End() - 1
}

func staticString(n js.Node) (string, bool) {
	switch n := n.(type) {
	case *js.StringLiteral:
		return n.Value, true
	case *js.TemplateLiteral:
		return n.Quasis[0].Cooked, len(n.Expressions) == 0
	}
	return "", false
}

func (c *Compiler) readModel(call *js.CallExpression) {
	first := js.Unwrap(argument(call, 0))
	m := model{name: "modelValue", typed: typeArgument(call), options: first}
	name, isNamed := staticString(first)
	if isNamed {
		m.name, m.options = name, argument(call, 1)
	}
	if c.modelNames[m.name] {
		c.fail(call, "duplicate model name "+jsvalue.Quote(m.name))
	}
	if c.modelNames == nil {
		c.modelNames = make(map[string]bool)
	}
	c.modelNames[m.name] = true

	optionsStay := m.options != nil
	if object, ok := m.options.(*js.ObjectExpression); ok && !slices.ContainsFunc(object.Properties, hasUnknownKey) {
		m.split = true
		for i, member := range object.Properties {
			if !isAccessorOption(member) {
				m.propOptions = append(m.propOptions, member)
				c.setup.Remove(member.Pos(), memberEnd(object, i))
			}
		}
		if optionsStay = len(m.propOptions) < len(object.Properties); !optionsStay {
			from := object.Pos()
			if isNamed {
				from = call.Arguments[0].End()
			}
			c.setup.Remove(from, object.End())
		}
	}

	leading := "__props, "
	if !isNamed {
		leading += `"modelValue"`
		if optionsStay {
			leading += ", "
		}
	}
	c.setup.Replace(call.Callee.Pos(), call.Callee.End(), c.helper("_useModel"))
	c.setup.Insert(c.argumentsStart(call), leading)
	c.bind(m.name, options.BindingProps)
	c.models = append(c.models, m)
}

func hasUnknownKey(member js.Node) bool {
	key, computed := keyOf(member)
	return key == nil || computed
}

// argumentsStart returns the offset of the first token after a call's "(".
func (c *Compiler) argumentsStart(call *js.CallExpression) int {
	src, at := c.setup.Source, call.Callee.End()
	if call.TypeArguments != nil {
		at = call.TypeArguments.End()
	}
	for at = skipTrivia(src, at); src[at] == ')'; {
		at = skipTrivia(src, at+1)
	}
	return skipTrivia(src, at+1)
}

// writeModelProps writes the props that the models declare.
func (c *Compiler) writeModelProps(out *edit.Text) {
	out.Add("{")
	for i := range c.models {
		m := &c.models[i]
		out.Add("\n    ", jsvalue.Quote(m.name), ": ")
		c.writeModelProp(out, m)
		modifiers := "modelModifiers"
		if m.name != "modelValue" {
			modifiers = m.name + "Modifiers"
		}
		out.Add(",\n    ", jsvalue.Quote(modifiers), ": {},")
	}
	out.Add("\n  }")
}

func (c *Compiler) writeModelProp(out *edit.Text, m *model) {
	var t runtimeType
	typed := m.typed != nil
	if typed {
		constructors, err := c.resolver().RuntimeTypes(m.typed)
		c.resolved(err)
		t = runtimeTypeOf(constructors)
		typed = !c.Prod || c.CustomElement || t.has("Boolean") || t.has("Function") && m.options != nil
	}
	writeType := func() {
		t.write(out)
		if t.skipCheck && !c.Prod {
			out.Add(", skipCheck: true")
		}
	}
	switch {
	case !typed && m.options == nil:
		out.Add("{}")
	case !typed:
		c.writeModelOptions(out, m)
	default:
		out.Add("{ ")
		writeType()
		if m.options != nil {
			out.Add(", ...")
			c.writeModelOptions(out, m)
		}
		out.Add(" }")
	}
}

// writeModelOptions writes a model's options without get and set.
func (c *Compiler) writeModelOptions(out *edit.Text, m *model) {
	at := m.options.Pos()
	if m.split {
		object := m.options.(*js.ObjectExpression)
		for i, member := range object.Properties {
			if isAccessorOption(member) {
				c.setup.Original(out, at, member.Pos())
				at = memberEnd(object, i)
			}
		}
	}
	c.setup.Original(out, at, m.options.End())
}
