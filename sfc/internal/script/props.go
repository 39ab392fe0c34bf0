package script

import (
	"slices"
	"strconv"

	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/js"
	"github.com/vuec/vuec/sfc/internal/edit"
)

// props is the call of defineProps, with withDefaults or a destructuring around it.
type props struct {
	declaration
	members  []tstypes.Prop // of its type
	defaults js.Expr

	pattern      *js.ObjectPattern
	destructured []destructuredProp
	byKey        map[string]int // into destructured
	rest         string
}

func (c *Compiler) readProps(call *js.CallExpression) {
	c.props.declaration = c.readDeclaration(call, defineProps)
	for name := range declaredNames(c.props.runtime) {
		c.bindProp(name)
	}
}

func (c *Compiler) readDefaults(call *js.CallExpression, target js.Pattern) {
	first := argument(call, 0)
	inner, callee := callOf(first)
	if macroNamed(callee) != defineProps {
		if first == nil {
			first = call
		}
		c.fail(first, "withDefaults' first argument must be a defineProps call.")
		return
	}
	c.readProps(inner)
	if c.props.runtime != nil {
		c.fail(call, "withDefaults can only be used with type-based defineProps declaration.")
	}
	if is[*js.ObjectPattern](target) {
		c.warn(call.Callee, "withDefaults() is unnecessary when using destructure with defineProps().\n"+
			"Reactive destructure will be disabled when using withDefaults().\n"+
			"Prefer using destructure default values, e.g. const { foo = 1 } = defineProps(...). ")
	}
	if c.props.defaults = argument(call, 1); c.props.defaults == nil {
		c.fail(call, "The 2nd argument of withDefaults is required.")
	}
}

// A runtimeType is the list of constructors that Vue checks a prop against.
type runtimeType struct {
	constructors []string
	skipCheck    bool // the list is incomplete, and only there for boolean casting or function defaults
}

var anyType = []string{"null"}

func runtimeTypeOf(constructors []string) runtimeType {
	t := runtimeType{constructors: constructors}
	switch {
	case !t.has(tstypes.Unknown):
	case t.has("Boolean") || t.has("Function"):
		t.constructors = slices.DeleteFunc(slices.Clone(constructors), func(name string) bool { return name == tstypes.Unknown })
		t.skipCheck = true
	default:
		t.constructors = anyType
	}
	return t
}

func (t runtimeType) has(constructor string) bool {
	return slices.Contains(t.constructors, constructor)
}

func (t runtimeType) write(out *edit.Text) {
	switch len(t.constructors) {
	case 0:
		out.Add("type: undefined")
	case 1:
		out.Add("type: ", t.constructors[0])
	default:
		out.Add("type: [", t.constructors[0])
		for _, name := range t.constructors[1:] {
			out.Add(", ", name)
		}
		out.Add("]")
	}
}

func (c *Compiler) resolveProps() {
	if c.props.typed != nil {
		members, err := c.resolver().Props(c.props.typed)
		c.props.members = members
		c.resolved(err)
	}
}

// writeProps writes the component's props option, if it has any.
func (c *Compiler) writeProps(out *edit.Text) {
	typed := c.props.members
	var declared, ofModels func()
	switch {
	case c.props.runtime != nil:
		declared = func() { c.writeRuntimeProps(out) }
	case len(typed) > 0:
		declared = func() { c.writeTypedProps(out, typed) }
	}
	if len(c.models) > 0 {
		ofModels = func() { c.writeModelProps(out) }
	}
	c.writeMerged(out, "props", declared, ofModels)
}

func (c *Compiler) writeRuntimeProps(out *edit.Text) {
	if !slices.ContainsFunc(c.props.destructured, func(p destructuredProp) bool { return p.fallback != nil }) {
		c.setup.copy(out, c.props.runtime)
		return
	}
	out.Add(pure, c.helper("_mergeDefaults"), "(")
	c.setup.copy(out, c.props.runtime)
	separator := ", {\n  "
	for _, p := range c.props.destructured {
		if p.fallback != nil {
			out.Add(separator, propertyKey(p.key), ": ")
			if c.writeFallback(out, p, nil) {
				out.Add(", ", propertyKey("__skip_"+p.key), ": true")
			}
			separator = ",\n  "
		}
	}
	out.Add("\n})")
}

func (c *Compiler) writeTypedProps(out *edit.Text, list []tstypes.Prop) {
	defaults := staticDefaults(c.props.defaults)
	mergeAtRunTime := c.props.defaults != nil && defaults == nil
	if mergeAtRunTime {
		out.Add(pure, c.helper("_mergeDefaults"), "(")
	}
	separator := "{\n    "
	for i := range list {
		out.Add(separator, propertyKey(list[i].Key), ": ")
		c.writeTypedProp(out, &list[i], defaults)
		c.bindProp(list[i].Key)
		separator = ",\n    "
	}
	out.Add("\n  }")
	if mergeAtRunTime {
		out.Add(", ")
		c.setup.copy(out, c.props.defaults)
		out.Add(")")
	}
}

// staticDefaults returns the members of withDefaults' object by name, or nil if
// only running it tells which there are.
func staticDefaults(defaults js.Expr) map[string]js.Node {
	object, ok := defaults.(*js.ObjectExpression)
	if !ok {
		return nil
	}
	members := make(map[string]js.Node, len(object.Properties))
	for _, member := range slices.Backward(object.Properties) {
		if key, computed := keyOf(member); key == nil || computed && !isLiteral(key) {
			return nil
		}
		members[memberName(member)] = member
	}
	return members
}

func (c *Compiler) writeTypedProp(out *edit.Text, prop *tstypes.Prop, defaults map[string]js.Node) {
	t := runtimeTypeOf(prop.Types)
	member := defaults[prop.Key]
	var destructured destructuredProp
	if i, ok := c.props.byKey[prop.Key]; ok {
		destructured = c.props.destructured[i]
	}
	hasDefault := member != nil || destructured.fallback != nil
	writeDefault := func(before string) {
		switch {
		case member != nil:
			out.Add(before)
			c.writeDefault(out, member)
		case hasDefault:
			out.Add(before, "default: ")
			if c.writeFallback(out, destructured, &t) {
				out.Add(", skipFactory: true")
			}
		}
	}
	// Production keeps a type only where it changes behaviour.
	matters := t.has("Boolean") || t.has("Function") && (defaults == nil || hasDefault)
	switch {
	case !c.Prod || matters || c.CustomElement && !hasDefault:
		out.Add("{ ")
		t.write(out)
		if !c.Prod {
			out.Add(", required: ", strconv.FormatBool(!prop.Optional))
			if t.skipCheck {
				out.Add(", skipCheck: true")
			}
		}
		writeDefault(", ")
		out.Add(" }")
	case hasDefault:
		writeDefault("{ ")
		if c.CustomElement {
			out.Add(", ")
			t.write(out)
		}
		out.Add(" }")
	default:
		out.Add("{}")
	}
}

// writeDefault writes a member of withDefaults' object under the name default.
func (c *Compiler) writeDefault(out *edit.Text, member js.Node) {
	switch member := member.(type) {
	case *js.ObjectProperty:
		out.Add("default: ")
		c.writeOperand(out, member.Value)
	case *js.ObjectMethod:
		if member.Async {
			out.Add("async ")
		}
		if member.Generator {
			out.Add("*")
		}
		switch member.Kind {
		case js.Getter:
			out.Add("get ")
		case js.Setter:
			out.Add("set ")
		}
		out.Add("default(")
		if params := member.Params; len(params) > 0 {
			c.setup.Original(out, params[0].Pos(), params[len(params)-1].End())
		}
		out.Add(") ")
		c.setup.copy(out, member.Body)
	}
}

// writeOperand copies an expression to a place where a comma would end it.
func (c *Compiler) writeOperand(out *edit.Text, n js.Expr) {
	if !is[*js.SequenceExpression](n) {
		c.setup.copy(out, n)
		return
	}
	out.Add("(")
	c.setup.copy(out, n)
	out.Add(")")
}
