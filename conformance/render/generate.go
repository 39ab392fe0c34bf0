package render

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"

	"github.com/vuec/vuec/conformance/internal/grammar"
	"github.com/vuec/vuec/internal/rendercase"
)

// PagesPerApp is the number of cases in a generated suite.
const PagesPerApp = 20

//go:embed grammar.txt
var grammarSource string

// The lowest level of every generated app has what a template cannot express.
var handWritten = map[string]string{
	"leaf/KidA.vue": `<script>
import { h } from 'vue'
export default { props: ['text'], render() { return h('u', { class: 'drawn' }, [this.text, this.$slots.head?.({}), this.$slots.default?.({ given: 1 })]) } }
</script>`,
	"leaf/KidB.vue": `<script>
import { h } from 'vue'
export default { setup: (_, { slots }) => () => h((props, { slots }) => h('s', { id: props.id }, slots.default?.({})), null, slots) }
</script>`,
	"leaf/KidC.vue": `<script setup>defineProps(['text', 'flag'])</script><template><q><slot :given="text">{{ flag }}</slot></q></template>`,
}

// A Generator makes apps of three levels of components, with data.
type Generator struct {
	grammar *grammar.Grammar
}

// NewGenerator returns a generator.
func NewGenerator() (*Generator, error) {
	g, err := grammar.Parse(grammarSource)
	return &Generator{g}, err
}

// App returns the suite that belongs to a seed.
func (g *Generator) App(seed uint64) *rendercase.Suite {
	random := rand.New(rand.NewPCG(seed, 0))
	suite := &rendercase.Suite{Name: fmt.Sprint("seed ", seed), Files: map[string]string{}}
	suite.App.Components = map[string]string{}
	for name, source := range handWritten {
		suite.Files[name] = source
	}
	for _, kid := range []string{"KidA", "KidB", "KidC"} {
		suite.Files["low/"+kid+".vue"] = g.component(random, "leaf", 120)
		suite.Files["mid/"+kid+".vue"] = g.component(random, "low", 160)
		for _, level := range []string{"leaf", "low", "mid"} {
			suite.App.Components[level+kid] = level + "/" + kid + ".vue"
		}
	}
	for i := range PagesPerApp {
		name := fmt.Sprint("Page", i)
		suite.Files[name+".vue"] = g.component(random, pick(random, "leaf", "low", "mid"), pick(random, 100, 250, 500))
		suite.Files[name+".json"] = generateData(random)
	}
	return suite
}

var (
	kidValue = regexp.MustCompile(`KID\((\w+)\)`)
	kidTag   = regexp.MustCompile(`(</?)(Kid[ABC])`)
)

// component generates a file whose children are in the folder kids.
func (g *Generator) component(random *rand.Rand, kids string, size int) string {
	style := grammar.Style{Depth: 3, Size: size}
	source := strings.Replace(g.grammar.Expand("component", style, random).Text, "ROOT", g.grammar.Expand("root", style, random).Text, 1)
	source = strings.ReplaceAll(source, "KIDS/", "@/"+kids+"/")
	if strings.HasPrefix(source, "<script setup>") {
		return kidValue.ReplaceAllString(source, "$1")
	}
	// Other templates reach components by name alone.
	source = kidValue.ReplaceAllString(source, "'"+kids+"$1'")
	if strings.HasPrefix(source, "<template>") {
		source = kidTag.ReplaceAllString(source, "${1}"+kids+"$2")
		source = strings.ReplaceAll(source, "call(", "String(")
	}
	return source
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// generateData returns a page's props as JSON, with keys in any order.
func generateData(random *rand.Rand) string {
	text := func() string {
		quoted, _ := json.Marshal(pick(random, "", "tea", "1", "a b", `<i>&"'`, "é🍵", " padded ", "--> x", "2024-02-29T10:00:00Z"))
		return string(quoted)
	}
	number := func() string { return pick(random, "0", "1", "2", "3", "-1", "0.5", "1e21", "1234.5") }
	flag := func() string { return pick(random, "true", "false") }
	scalar := func() string { return pick(random, text, number, flag, func() string { return "null" })() }
	list := func(item func() string) string {
		items := make([]string, random.IntN(4))
		for i := range items {
			items[i] = item()
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	object := func(pairs ...string) string {
		var members []string
		for _, i := range random.Perm(len(pairs) / 2) {
			if random.IntN(6) > 0 {
				members = append(members, `"`+pairs[2*i]+`":`+pairs[2*i+1])
			}
		}
		return "{" + strings.Join(members, ",") + "}"
	}
	class := pick(random, text(), list(text), object("x", flag(), "y z", scalar()), "null")
	style := pick(random, `"top: 1px; color:blue"`, object("marginTop", scalar(), "color", text(), "--c", number()), `[{"top":0},"left:0"]`, "null")
	return object(
		"text", text(), "n", number(), "flag", flag(), "any", pick(random, scalar(), scalar(), list(scalar), object("k", scalar())),
		"list", list(pick(random, text, number, scalar)),
		"rows", list(func() string { return object("id", number(), "name", text(), "on", flag()) }),
		"attrs", pick(random, object("title", scalar(), "class", class), object("data-n", scalar(), "readOnly", flag(), "style", style)),
		"cls", class, "sty", style, "tagName", pick(random, `"h1"`, `"div"`, `"my-tag"`, `"label"`), "undeclared", scalar(),
	)
}
