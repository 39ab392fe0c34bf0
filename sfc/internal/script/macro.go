package script

import (
	"github.com/vuec/vuec/js"
)

// A macro is a function of <script setup> that the compiler evaluates.
type macro uint8

const (
	notMacro macro = iota
	defineProps
	withDefaults
	defineEmits
	defineSlots
	defineExpose
	defineOptions
	defineModel
	macroCount
)

var macroNames = [macroCount]string{"", "defineProps", "withDefaults", "defineEmits", "defineSlots", "defineExpose", "defineOptions", "defineModel"}

func (m macro) String() string { return macroNames[m] }

// returnsObject reports whether the macro's result is certainly no ref.
func (m macro) returnsObject() bool { return defineProps <= m && m <= defineSlots }

func macroNamed(name string) macro {
	for m := defineProps; m < macroCount; m++ {
		if name == macroNames[m] {
			return m
		}
	}
	return notMacro
}

func macroCall(n js.Node) (*js.CallExpression, macro) {
	call, callee := callOf(js.Unwrap(n))
	return call, macroNamed(callee)
}

// readMacroStatement handles a macro whose result is not used.
func (c *Compiler) readMacroStatement(statement *js.ExpressionStatement) {
	call, m := macroCall(statement.Expression)
	switch m {
	case notMacro:
	case defineExpose:
		c.once(call, m)
		c.setup.Replace(call.Callee.Pos(), call.Callee.End(), "__expose")
	case defineModel:
		c.readModel(call)
	default:
		c.readMacro(call, m, nil)
		c.drop(statement)
	}
}

// readMacroDeclaration handles macros that initialise variables.
func (c *Compiler) readMacroDeclaration(statement *js.VariableDeclaration) {
	for i, d := range statement.Declarations {
		call, m := macroCall(d.Init)
		switch m {
		case notMacro, defineExpose:
			continue
		case defineModel:
			c.readModel(call)
			continue
		}
		c.readMacro(call, m, d.ID)
		switch {
		case m == defineOptions:
			c.fail(statement, "defineOptions() has no returning value, it cannot be assigned.")
		case m == defineEmits:
			c.setup.Replace(call.Pos(), call.End(), "__emit")
		case m == defineSlots:
			c.setup.Replace(call.Pos(), call.End(), c.helper("_useSlots")+"()")
		case c.props.pattern == nil:
			c.setup.Replace(call.Pos(), call.End(), "__props")
		case c.props.rest == "":
			c.dropDeclarator(statement, i)
		default:
			c.setup.Replace(d.ID.Pos(), d.ID.End(), c.props.rest)
			c.setup.Replace(call.Pos(), call.End(), c.props.restProxy())
		}
	}
}

func (c *Compiler) dropDeclarator(statement *js.VariableDeclaration, i int) {
	switch list := statement.Declarations; {
	case len(list) == 1:
		c.drop(statement)
	case i == len(list)-1:
		c.setup.Remove(list[i-1].End(), list[i].End())
	default:
		c.setup.Remove(list[i].Pos(), list[i+1].Pos())
	}
}

// readMacro records the arguments of a call. Its result goes to target, if any.
func (c *Compiler) readMacro(call *js.CallExpression, m macro, target js.Pattern) {
	switch m {
	case defineProps:
		c.readProps(call)
		if pattern, ok := target.(*js.ObjectPattern); ok && !c.failed {
			c.readPropsPattern(pattern)
		}
	case withDefaults:
		c.readDefaults(call, target)
	case defineEmits:
		c.emits = emits{declaration: c.readDeclaration(call, m), used: target != nil}
	case defineSlots:
		if c.once(call, m); len(call.Arguments) > 0 {
			c.fail(call, "defineSlots() cannot accept arguments")
		}
	case defineOptions:
		c.readOptions(call)
	}
}

// once refuses a second call of a macro.
func (c *Compiler) once(call *js.CallExpression, m macro) {
	if c.seen[m] {
		c.fail(call, "duplicate "+m.String()+"() call")
	}
	c.seen[m] = true
}

// A declaration gives props or emits either as a value or as a type.
type declaration struct {
	runtime js.Expr
	typed   js.Type
}

func (c *Compiler) readDeclaration(call *js.CallExpression, m macro) declaration {
	c.once(call, m)
	d := declaration{argument(call, 0), typeArgument(call)}
	if d.runtime != nil && d.typed != nil {
		c.fail(call, m.String()+"() cannot accept both type and non-type arguments at the same time. Use one or the other.")
	}
	return d
}

func (c *Compiler) readOptions(call *js.CallExpression) {
	c.once(call, defineOptions)
	if call.TypeArguments != nil {
		c.fail(call, "defineOptions() cannot accept type arguments")
	}
	c.options = js.Unwrap(argument(call, 0))
	c.seen[defineOptions] = c.options != nil
	object, ok := c.options.(*js.ObjectExpression)
	if !ok {
		return
	}
	for _, member := range object.Properties {
		var instead macro
		name := optionName(member)
		switch name {
		case "props":
			instead = defineProps
		case "emits":
			instead = defineEmits
		case "expose":
			instead = defineExpose
		case "slots":
			instead = defineSlots
		default:
			continue
		}
		c.fail(member, "defineOptions() cannot be used to declare "+name+". Use "+instead.String()+"() instead.")
	}
}
