// Package grammar generates random text from a weighted grammar.
//
// A rule is its name and a colon at the start of a line, followed by its
// alternatives, separated by " ¦ " or by indented lines. "#" starts a comment
// line. The first alternative is the base case: a rule takes it once it is
// nested too deeply in itself. An alternative may start with a weight, "3×",
// and before that with "✗" if it is a misuse, which only some samples allow.
//
//	«rule»                      one expansion
//	«rule?» «rule*» «rule+»     0 to 1, 0 to 3, 1 to 3 expansions
//	«rule:5-9»                  5 to 9 expansions
//	«@rule»                     an attribute; neighbours are shuffled and repeated names dropped
//	«<rule» … «/»               the start of a tag named by the rule, and its end tag
//	␤ ␍ ␉ ␠ ∅                   line feed, carriage return, tab, space, nothing
package grammar

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// A Grammar is a set of rules.
type Grammar struct {
	rules map[string]*rule
	names []string // in the order of the source
}

type rule struct {
	name         string
	alternatives []alternative
}

type alternative struct {
	weight int
	misuse bool
	parts  []part
}

// A part is literal text or a reference to a rule.
type part struct {
	text     string
	rule     string
	role     string // "", "@", "<" or "/"
	min, max int
}

var (
	rulePattern      = regexp.MustCompile(`^([\w-]+):(.*)`)
	prefixPattern    = regexp.MustCompile(`^(✗)?(?:(\d+)×)?`)
	referencePattern = regexp.MustCompile(`«([@</]?)([\w-]*)(?:([?*+])|:(\d+)-(\d+))?»`)
	visible          = strings.NewReplacer("␤", "\n", "␍", "\r", "␉", "\t", "␠", " ", "∅", "")
)

// Parse reads a grammar.
func Parse(source string) (*Grammar, error) {
	g := &Grammar{rules: map[string]*rule{}}
	var current *rule
	for line := range strings.Lines(source) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		if m := rulePattern.FindStringSubmatch(line); m != nil {
			if g.rules[m[1]] != nil {
				return nil, fmt.Errorf("rule %s is defined twice", m[1])
			}
			current, line = &rule{name: m[1]}, m[2]
			g.rules[current.name] = current
			g.names = append(g.names, current.name)
		}
		if line = strings.Trim(line, " \t\r\n"); line == "" {
			continue
		}
		if current == nil {
			return nil, fmt.Errorf("%q belongs to no rule", line)
		}
		for text := range strings.SplitSeq(line, " ¦ ") {
			current.alternatives = append(current.alternatives, parseAlternative(text))
		}
	}
	return g, g.check()
}

// Rules returns the names of the rules, in the order of the source.
func (g *Grammar) Rules() []string { return g.names }

func parseAlternative(text string) alternative {
	prefix := prefixPattern.FindStringSubmatch(text)
	a := alternative{weight: max(1, number(prefix[2])), misuse: prefix[1] != ""}
	text = text[len(prefix[0]):]
	references := referencePattern.FindAllStringSubmatch(text, -1)
	for i, literal := range referencePattern.Split(text, -1) {
		if literal != "" {
			a.parts = append(a.parts, part{text: visible.Replace(literal)})
		}
		if i < len(references) {
			a.parts = append(a.parts, parseReference(references[i]))
		}
	}
	return a
}

func parseReference(m []string) part {
	p := part{role: m[1], rule: m[2], min: 1, max: 1}
	switch {
	case m[3] == "?":
		p.min = 0
	case m[3] == "*":
		p.min, p.max = 0, 3
	case m[3] == "+":
		p.max = 3
	case m[4] != "":
		p.min, p.max = number(m[4]), number(m[5])
	}
	return p
}

// number reads digits that a pattern has matched; no digits are 0.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func (g *Grammar) check() error {
	for _, name := range g.names {
		r := g.rules[name]
		if len(r.alternatives) == 0 || r.alternatives[0].misuse {
			return fmt.Errorf("rule %s has no base case", name)
		}
		for _, a := range r.alternatives {
			for _, p := range a.parts {
				if p.rule != "" && g.rules[p.rule] == nil {
					return fmt.Errorf("rule %s refers to the unknown rule %s", name, p.rule)
				}
				if strings.ContainsAny(p.text, "«»") {
					return fmt.Errorf("rule %s has a malformed reference in %q", name, p.text)
				}
			}
		}
	}
	return nil
}
