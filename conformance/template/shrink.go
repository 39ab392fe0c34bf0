package template

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	tagPattern       = regexp.MustCompile(`<(/?)([A-Za-z][^\s/>]*)(?:"[^"]*"|'[^']*'|[^>])*>`)
	attributePattern = regexp.MustCompile(`\s+[^\s"'=<>]+(?:="[^"]*"|='[^']*')?`)
	valuePattern     = regexp.MustCompile(`(?s)="([^"]+)"|\{\{(.+?)\}\}`)
	tokenPattern     = regexp.MustCompile(`(?s)[\w$]+|\s+|.`)
)

// maxProbes bounds the time spent on one miss.
const maxProbes = 3000

// An edit replaces a range of the source with something shorter.
type edit struct {
	from, to int
	with     string
}

// shrink returns a short text, made from source, for which keep is still true.
func shrink(source string, keep func(string) bool) string {
	tried := map[string]bool{}
	for before := ""; before != source; {
		before = source
		for _, propose := range []func(string) []edit{elementEdits, attributeEdits, tokenEdits} {
			edits := propose(source)
			for i := 0; i < len(edits) && len(tried) < maxProbes; i++ {
				candidate := source[:edits[i].from] + edits[i].with + source[edits[i].to:]
				if len(candidate) >= len(source) || tried[candidate] {
					continue
				}
				tried[candidate] = true
				if keep(candidate) {
					source, edits = candidate, propose(candidate)
					i--
				}
			}
		}
	}
	return source
}

// elementEdits removes, empties or unwraps elements, the largest first.
func elementEdits(source string) []edit {
	var edits []edit
	var open [][]int
	for _, tag := range tagPattern.FindAllStringSubmatchIndex(source, -1) {
		if tag[2] == tag[3] {
			edits = append(edits, edit{from: tag[0], to: tag[1]})
			if !strings.HasSuffix(source[:tag[1]], "/>") {
				open = append(open, tag)
			}
			continue
		}
		for i, start := range slices.Backward(open) {
			if source[start[4]:start[5]] == source[tag[4]:tag[5]] {
				edits = append(edits, edit{from: start[0], to: tag[1]}, edit{from: start[1], to: tag[0]},
					edit{start[0], tag[1], source[start[1]:tag[0]]})
				open = open[:i]
				break
			}
		}
	}
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(b.to-b.from, a.to-a.from) })
	return edits
}

// attributeEdits removes attributes, and replaces expressions with a name.
func attributeEdits(source string) []edit {
	var edits []edit
	for _, m := range attributePattern.FindAllStringIndex(source, -1) {
		edits = append(edits, edit{from: m[0], to: m[1]})
	}
	for _, m := range valuePattern.FindAllStringSubmatchIndex(source, -1) {
		edits = append(edits, edit{from: m[0], to: m[1]}, edit{max(m[2], m[4]), max(m[3], m[5]), "a"})
	}
	return edits
}

// tokenEdits removes short runs of tokens.
func tokenEdits(source string) []edit {
	var edits []edit
	tokens := tokenPattern.FindAllStringIndex(source, -1)
	for _, width := range []int{16, 9, 7, 6, 5, 4, 3, 2, 1} {
		for i := 0; i+width <= len(tokens); i++ {
			from, to := tokens[i][0], tokens[i+width-1][1]
			// Tags stay whole, to keep the result readable.
			if run := source[from:to]; strings.Count(run, "<") == strings.Count(run, ">")-strings.Count(run, "=>") {
				edits = append(edits, edit{from: from, to: to})
			}
		}
	}
	return edits
}
