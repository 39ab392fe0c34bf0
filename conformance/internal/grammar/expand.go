package grammar

import (
	"math/rand/v2"
	"slices"
	"strings"
)

// A Style bounds one sample.
type Style struct {
	Depth  int  // how deeply a rule may nest in itself
	Size   int  // bytes after which no rule nests in itself any more
	Misuse bool // whether the alternatives marked ✗ may be chosen
}

// A Sample is generated text with the rules that made it.
type Sample struct {
	Text  string
	Rules map[string]bool
}

// Expand generates a sample from the named rule.
func (g *Grammar) Expand(name string, style Style, random *rand.Rand) Sample {
	e := expander{grammar: g, style: style, random: random, active: map[*rule]int{}, used: map[string]bool{}}
	return Sample{e.expand(name), e.used}
}

type expander struct {
	grammar *Grammar
	style   Style
	random  *rand.Rand
	active  map[*rule]int
	used    map[string]bool
	size    int
}

func (e *expander) expand(name string) string {
	r := e.grammar.rules[name]
	chosen := e.choose(r)
	e.used[name] = true
	e.active[r]++
	defer func() { e.active[r]-- }()

	var out strings.Builder
	var attributes, tags []string
	for _, p := range chosen.parts {
		if p.role != "@" {
			e.writeAttributes(&out, attributes)
			attributes = nil
		}
		switch {
		case p.role == "/":
			out.WriteString("</" + tags[len(tags)-1] + ">")
			tags = tags[:len(tags)-1]
		case p.rule == "":
			out.WriteString(p.text)
			e.size += len(p.text)
		case p.role == "<":
			tags = append(tags, e.expand(p.rule))
			out.WriteString("<" + tags[len(tags)-1])
		default:
			for range p.min + e.random.IntN(p.max-p.min+1) {
				if text := e.expand(p.rule); p.role == "@" {
					attributes = append(attributes, text)
				} else {
					out.WriteString(text)
				}
			}
		}
	}
	e.writeAttributes(&out, attributes)
	return out.String()
}

func (e *expander) choose(r *rule) alternative {
	chosen := r.alternatives[0]
	if depth := e.active[r]; depth >= e.style.Depth || depth > 0 && e.size > e.style.Size {
		return chosen
	}
	total := 0
	for _, a := range r.alternatives {
		if a.misuse && !e.style.Misuse {
			continue
		}
		if total += a.weight; e.random.IntN(total) < a.weight {
			chosen = a
		}
	}
	return chosen
}

var separators = []string{" ", " ", " ", " ", " ", " ", " ", "\n  ", "  ", "\t"}

func (e *expander) writeAttributes(out *strings.Builder, attributes []string) {
	var names, kept []string
	for _, a := range attributes {
		name, _, _ := strings.Cut(a, "=")
		name = strings.TrimSpace(name)
		if a != "" && (!slices.Contains(names, name) || e.style.Misuse && e.random.IntN(4) == 0) {
			names, kept = append(names, name), append(kept, a)
		}
	}
	e.random.Shuffle(len(kept), func(i, j int) { kept[i], kept[j] = kept[j], kept[i] })
	for _, a := range kept {
		out.WriteString(separators[e.random.IntN(len(separators))] + a)
	}
}
