// Package template compares vuec's template compiler with the reference: the
// tree, the client and server code, the errors and the warnings.
package template

import (
	"embed"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/vuec/vuec/conformance/internal/corpus"
	"github.com/vuec/vuec/conformance/internal/grammar"
	"github.com/vuec/vuec/conformance/internal/oracle"
)

// A Kind says where an input comes from.
type Kind string

// The kinds of input.
const (
	Corpus    Kind = "corpus"
	Generated Kind = "generated"
	Damaged   Kind = "damaged"
)

// An Input is one template.
type Input struct {
	Name   string
	Kind   Kind
	Source string
	Rules  map[string]bool // the grammar's rules that made a generated template
}

// FromFiles returns the HTML templates of .vue files, as the reference cuts them out.
func FromFiles(files []corpus.File) (inputs []Input, err error) {
	ref := &Reference{Build: oracle.Production}
	defer closeInto(&err, ref)
	for _, f := range files {
		source, ok, err := ref.templateOf(f.Source)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", f.Name, err)
		}
		if ok {
			inputs = append(inputs, Input{Name: f.Name, Kind: Corpus, Source: source})
		}
	}
	return inputs, nil
}

//go:embed grammar/*.txt
var grammarFiles embed.FS

// Grammar returns the grammar of generated templates.
var Grammar = sync.OnceValues(func() (*grammar.Grammar, error) {
	names, err := fs.Glob(grammarFiles, "grammar/*")
	if err != nil {
		return nil, err
	}
	var source []byte
	for _, name := range names {
		data, err := grammarFiles.ReadFile(name)
		if err != nil {
			return nil, err
		}
		source = append(source, data...)
	}
	return grammar.Parse(string(source))
})

// Generate returns n templates. Each depends on the seed and its index alone.
func Generate(seed uint64, n int) ([]Input, error) {
	g, err := Grammar()
	if err != nil {
		return nil, err
	}
	inputs := make([]Input, n)
	for i := range inputs {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		style := grammar.Style{Depth: 1 + random.IntN(5), Size: 120 << random.IntN(5), Misuse: random.IntN(7) == 0}
		sample := g.Expand("template", style, random)
		if random.IntN(15) == 0 {
			sample.Text = strings.ReplaceAll(sample.Text, "\n", "\r\n")
		}
		inputs[i] = Input{Name: fmt.Sprintf("generated/%d/%d", seed, i), Kind: Generated, Source: sample.Text, Rules: sample.Rules}
	}
	return inputs, nil
}

// splinters are inserted into damaged templates.
var splinters = []string{"<", ">", "</", "/>", `"`, "'", "=", "{{", "}}", "<!--", "-->", "<![CDATA[", "&", "[", "]", "(", ")", ".", ":", "@", "#", "v-", " ", "\n", "\x00", "😀"}

// Damage returns n copies of templates drawn evenly from the pools: cut short,
// with a piece removed or inserted, or spliced with another template.
func Damage(seed uint64, n int, pools ...[]Input) []Input {
	var filled [][]Input
	for _, pool := range pools {
		if len(pool) > 0 {
			filled = append(filled, pool)
		}
	}
	var inputs []Input
	for i := 0; i < n && filled != nil; i++ {
		random := rand.New(rand.NewPCG(^seed, uint64(i)))
		pool := filled[i%len(filled)]
		cut := func() (head, tail []rune) {
			text := []rune(pool[random.IntN(len(pool))].Source)
			at := random.IntN(len(text) + 1)
			return text[:at], text[at:]
		}
		head, tail := cut()
		var rest string
		switch random.IntN(6) {
		case 0: // cut short
		case 1:
			head, rest = nil, string(tail)
		case 2:
			rest = string(tail[min(len(tail), 1+random.IntN(20)):])
		case 3:
			rest = string(tail[min(len(tail), 1):])
		case 4:
			rest = splinters[random.IntN(len(splinters))] + string(tail)
		case 5:
			_, other := cut()
			rest = string(other)
		}
		inputs = append(inputs, Input{Name: fmt.Sprintf("damaged/%d/%d", seed, i), Kind: Damaged, Source: string(head) + rest})
	}
	return inputs
}

// RuleHits counts, for each rule of the grammar, the inputs that use it.
func RuleHits(inputs []Input) map[string]int {
	hits := map[string]int{}
	for _, in := range inputs {
		for rule := range in.Rules {
			hits[rule]++
		}
	}
	return hits
}
