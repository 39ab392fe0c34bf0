package script

import (
	"strings"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/sfc/internal/edit"
)

// A destructuredProp is "key: local = fallback" in the pattern that defineProps
// is assigned to. It stays reactive because each read becomes __props.key.
type destructuredProp struct {
	key      string
	local    *js.Identifier
	fallback js.Expr
}

func (c *Compiler) readPropsPattern(pattern *js.ObjectPattern) {
	p := &c.props
	p.pattern, p.byKey = pattern, make(map[string]int, len(pattern.Properties))
	for _, member := range pattern.Properties {
		switch member := member.(type) {
		case *js.RestElement:
			p.rest = js.NameOf(member.Argument)
			c.names.set(topName{name: p.rest, kind: options.BindingSetupReactiveConst, inSetup: true})
		case *js.ObjectProperty:
			prop, target := destructuredProp{key: memberName(member)}, member.Value
			if assignment, ok := target.(*js.AssignmentPattern); ok {
				target, prop.fallback = assignment.Left, assignment.Right
			}
			prop.local, _ = target.(*js.Identifier)
			switch {
			case prop.key == "":
				c.fail(member.Key, "defineProps() destructure cannot use computed key.")
			case prop.local == nil:
				c.fail(target, "defineProps() destructure does not support nested patterns.")
			default:
				c.addDestructured(prop)
			}
		}
	}
}

func (c *Compiler) addDestructured(prop destructuredProp) {
	c.props.byKey[prop.key] = len(c.props.destructured)
	c.props.destructured = append(c.props.destructured, prop)
	if local := prop.local.Name; local != prop.key {
		c.bind(local, options.BindingPropsAliased)
		if c.bindings.PropsAliases == nil {
			c.bindings.PropsAliases = make(map[string]string)
		}
		c.bindings.PropsAliases[local] = prop.key
	}
}

// restProxy returns the value of the pattern's rest element.
func (p *props) restProxy() string {
	keys := make([]string, len(p.destructured))
	for i, prop := range p.destructured {
		keys[i] = jsvalue.Quote(prop.key)
	}
	return "_createPropsRestProxy(__props, [" + strings.Join(keys, ",") + "])"
}

// writeFallback writes the default of a destructured prop, whose type is nil if
// it is declared at run time. It reports whether Vue must be told not to call
// the value as a factory.
func (c *Compiler) writeFallback(out *edit.Text, prop destructuredProp, t *runtimeType) (skipFactory bool) {
	value := js.Unwrap(prop.fallback)
	mayBeFunction, onlyFunction := true, false
	if t != nil {
		if actual := constructorOf(value); actual != "" && len(t.constructors) > 0 && !t.has("null") && !t.has(actual) {
			c.fail(value, `Default value of prop "`+prop.key+`" does not match declared type.`)
		}
		mayBeFunction = t.has("Function")
		onlyFunction = mayBeFunction && len(t.constructors) == 1
	}
	skipFactory = mayBeFunction && !onlyFunction && (isFunction(value) || is[*js.Identifier](value))
	if skipFactory || onlyFunction || isLiteral(value) {
		c.writeOperand(out, prop.fallback)
	} else {
		out.Add("() => (")
		c.setup.copy(out, prop.fallback)
		out.Add(")")
	}
	return skipFactory
}

// constructorOf returns the run-time type of a literal, or "".
func constructorOf(value js.Expr) string {
	switch value.(type) {
	case *js.StringLiteral:
		return "String"
	case *js.NumericLiteral:
		return "Number"
	case *js.BooleanLiteral:
		return "Boolean"
	case *js.ObjectExpression:
		return "Object"
	case *js.ArrayExpression:
		return "Array"
	case *js.FunctionExpression, *js.ArrowFunctionExpression:
		return "Function"
	}
	return ""
}

// rewritePropReads turns each use of a destructured prop into a read of __props.
func (c *Compiler) rewritePropReads() {
	locals := make(map[string]*propLocal, len(c.props.destructured))
	list := make([]propLocal, len(c.props.destructured))
	for i, prop := range c.props.destructured {
		list[i] = propLocal{destructuredProp: prop, read: "__props" + propAccess(prop.key)}
		locals[prop.local.Name] = &list[i]
	}
	watched := c.findShadows(locals)
	var modelOptions []js.Node
	for i := range c.models {
		modelOptions = append(modelOptions, c.models[i].propOptions...)
	}
	for _, use := range c.analyzer.Identifiers(c.setup.program) {
		id := use.ID
		if !use.Reference {
			continue
		}
		prop := locals[id.Name]
		if prop == nil || id == prop.local || prop.shadowedAt(id.Pos()) {
			continue
		}
		for len(modelOptions) > 0 && modelOptions[0].End() <= id.Pos() {
			modelOptions = modelOptions[1:]
		}
		switch {
		case c.Problems.Full():
			return
		case watched[id] != "":
			c.fail(id, `"`+id.Name+`" is a destructured prop and should not be passed directly to `+watched[id]+
				"(). Pass a getter () => "+id.Name+" instead.")
		case len(modelOptions) > 0 && modelOptions[0].Pos() <= id.Pos():
			message := "`defineModel()` prop options cannot reference destructured props because they are hoisted outside of the setup() function."
			if memberName(modelOptions[0]) == "default" {
				message += " Use the props argument of the default factory instead, e.g. default: props => props" + propAccess(prop.key)
			}
			c.fail(id, message)
		case use.Assigned || use.Updated:
			c.fail(id, "Cannot assign to destructured props as they are readonly.")
		case use.Shorthand:
			c.setup.Insert(id.End(), ": ")
			c.setup.Insert(id.End(), prop.read)
		default:
			c.setup.Replace(id.Pos(), id.End(), prop.read)
		}
	}
}
