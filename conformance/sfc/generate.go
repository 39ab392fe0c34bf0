package sfc

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator writes one component from the choices of grammar.go.
type generator struct {
	*rand.Rand
	hits  map[string]int
	typed bool
	names []string // what the template may read
	props []string // the destructured ones among them
	fresh int
}

func generate(seed, index uint64, hits map[string]int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, index)), hits: hits, names: []string{"unknown", "title", "size", "open"}}
	g.typed = g.IntN(3) > 0
	lang := ""
	if g.typed {
		lang = ` lang="ts"`
	}
	var blocks []string
	switch g.IntN(8) {
	case 0:
		blocks = append(blocks, "<script"+lang+">\n"+g.pick(plainAlone)+"\n</script>")
	case 1, 2:
		blocks = append(blocks, "<script"+lang+">\n"+g.pick(plainBeside)+"\n</script>")
		fallthrough
	default:
		if g.typed && g.IntN(5) == 0 {
			g.hits["generic"]++
			lang += ` generic="T extends string | number, U"`
		}
		blocks = append(blocks, "<script setup"+lang+">\n"+g.setup()+"\n</script>")
	}
	if g.IntN(10) > 0 {
		blocks = append(blocks, "<template>\n"+g.repeat(markup, 1, 4)+"</template>")
	}
	for range g.IntN(3) {
		blocks = append(blocks, g.pick(styles))
	}
	g.Shuffle(len(blocks), func(i, j int) { blocks[i], blocks[j] = blocks[j], blocks[i] })
	return strings.Join(blocks, "\n")
}

func (g *generator) setup() string {
	var list []string
	add := func(choices []choice, times int) {
		for range times {
			list = append(list, g.pick(choices))
		}
	}
	add(propsMacros, min(g.IntN(4), 1))
	for _, choices := range [][]choice{emitsMacros, modelMacros, namedModels, slotsMacros, exposeMacros, optionsMacros, extras} {
		add(choices, g.IntN(3)/2)
	}
	add(imports, g.IntN(3))
	add(declarations, g.IntN(6))
	add(awaits, g.IntN(8)/5)
	if len(g.props) > 0 {
		add(propUses, 1+g.IntN(4))
		add(propMistakes, g.IntN(8)/7)
	}
	add(mistakes, g.IntN(12)/11)
	list = append(list, vueImports)
	if g.typed {
		list = append(list, typeImports, localTypes)
	}
	g.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	return strings.Join(list, []string{"\n", ";\n", "; // note\n", ";\n/* a */ /* b */\n\n"}[g.IntN(4)])
}

func (g *generator) repeat(choices []choice, least, most int) string {
	var b strings.Builder
	for range least + g.IntN(most-least+1) {
		b.WriteString(g.pick(choices) + "\n")
	}
	return b.String()
}

// pick expands one of the choices that suit the language.
func (g *generator) pick(choices []choice) string {
	for {
		c := choices[g.IntN(len(choices))]
		variant := c.variants[g.IntN(len(c.variants))]
		variant, typed := strings.CutPrefix(variant, "ts ")
		if g.typed || !typed {
			g.hits[c.feature]++
			return g.expand(variant)
		}
	}
}

// expand fills the «holes» of a variant. Within one, each «again» is the name
// that the last hole for a name gave.
func (g *generator) expand(variant string) string {
	var b strings.Builder
	var again string
	for {
		before, rest, found := strings.Cut(variant, "«")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		var hole string
		hole, variant, _ = strings.Cut(rest, "»")
		switch hole {
		case "new", "New", "local":
			g.fresh++
			again = fmt.Sprint(hole, g.fresh)
			g.names = append(g.names, again)
			if hole == "local" {
				g.props = append(g.props, again)
			}
			b.WriteString(again)
		case "title", "size", "open":
			g.props = append(g.props, hole)
			b.WriteString(hole)
		case "prop":
			again = g.props[g.IntN(len(g.props))]
			b.WriteString(again)
		case "again":
			b.WriteString(again)
		case "name":
			again = g.names[g.IntN(len(g.names))]
			b.WriteString(again)
		default:
			b.WriteString(g.pick(holes[hole]))
		}
	}
}

// Features lists all that the generator can produce.
func Features() []string {
	features := []string{"generic"}
	for _, choices := range slices.Concat(topLevel, [][]choice{holes["value"], holes["type"], holes["props"], holes["emits"], holes["fallback"]}) {
		for _, c := range choices {
			features = append(features, c.feature)
		}
	}
	slices.Sort(features)
	return slices.Compact(features)
}
