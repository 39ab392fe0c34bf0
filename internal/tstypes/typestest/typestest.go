// Package typestest describes what package tstypes makes of a component, as
// lines that tests compare with the same description of Vue's answers.
package typestest

import (
	"errors"
	"regexp"
	"strings"

	"github.com/vuec/vuec/internal/tstypes"
	"github.com/vuec/vuec/js"
)

var scriptBlock = regexp.MustCompile(`(?s)<script\b(?:[^>"]|"[^"]*")*>(.*?)</script>`)

// Scripts finds the script blocks of a component, and takes all for TypeScript.
func Scripts(_, source string) (scripts []tstypes.Script) {
	for _, m := range scriptBlock.FindAllStringSubmatchIndex(source, -1) {
		scripts = append(scripts, tstypes.Script{From: m[2], To: m[3], Lang: "ts"})
	}
	return scripts
}

// A Component is a parsed .vue file.
type Component struct {
	Name, Source string
	Programs     []*js.Program
	Macros       []*js.CallExpression // defineProps, defineEmits and defineModel with a type
}

// Parse parses the scripts of a component.
func Parse(name, source string) (*Component, error) {
	c := &Component{Name: name, Source: source}
	scripts := Scripts(name, source)
	parser := js.Parser{Options: js.Options{TypeScript: true, Decorators: true}}
	for _, script := range scripts {
		program, err := parser.ParseModuleAt(source[:script.To], script.From)
		if err != nil {
			return nil, err
		}
		c.Programs = append(c.Programs, program)
		for n := range js.Preorder(program) {
			if call, ok := n.(*js.CallExpression); ok && call.TypeArguments != nil {
				switch call.Callee.Text(source) {
				case "defineProps", "defineEmits", "defineModel":
					c.Macros = append(c.Macros, call)
				}
			}
		}
	}
	return c, nil
}

// Resolver returns a new resolver for the component.
func (c *Component) Resolver(view *tstypes.View) *tstypes.Resolver {
	return view.Resolver(c.Name, c.Source, c.Programs...)
}

// Describe returns a line for each macro: its result, or its error's first line.
func (c *Component) Describe(r *tstypes.Resolver) (lines []string) {
	for _, call := range c.Macros {
		line, err := describe(r, call.Callee.Text(c.Source), call.TypeArguments.Params[0])
		if failure, ok := errors.AsType[*tstypes.Error](err); ok {
			line, _, _ = strings.Cut("error "+failure.Message, "\n")
		}
		lines = append(lines, line)
	}
	return lines
}

func describe(r *tstypes.Resolver, macro string, t js.Type) (string, error) {
	switch macro {
	case "defineModel":
		types, err := r.RuntimeTypes(t)
		return strings.Join(types, "|"), err
	case "defineEmits":
		names, err := r.Emits(t)
		return strings.Join(names, " "), err
	}
	props, err := r.Props(t)
	parts := make([]string, len(props))
	for i, prop := range props {
		if prop.Optional {
			prop.Key += "?"
		}
		parts[i] = prop.Key + ":" + strings.Join(prop.Types, "|")
	}
	return strings.Join(parts, " "), err
}
