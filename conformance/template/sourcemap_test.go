package template

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/go-sourcemap/sourcemap"

	"github.com/vuec/vuec"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/names"
	"github.com/vuec/vuec/options"
)

// Source maps are checked against the template itself, read with an
// independent library: the reference's own maps are wrong in places.
func TestSourceMapsLeadToEachIdentifier(t *testing.T) {
	real, generated := testInputs(t, 3000)
	for _, ssr := range []bool{false, true} {
		plain, err := vuec.New(options.WithMode(options.Module), options.WithHoistStatic(true),
			options.WithCacheHandlers(true), options.WithFilename("a.vue"), options.WithSSR(ssr))
		if err != nil {
			t.Fatal(err)
		}
		mapping, err := plain.With(options.WithSourceMap(true))
		if err != nil {
			t.Fatal(err)
		}
		for _, inputs := range [][]Input{real, generated} {
			tally, checked := report.Tally{Name: fmt.Sprintf("maps/ssr=%v/%s", ssr, inputs[0].Kind)}, 0
			for _, in := range inputs {
				for _, source := range []string{in.Source, awkward(in.Source)} {
					n, fault := mapFault(plain, mapping, source)
					checked += n
					if fault != "" && len(tally.Misses) < 20 {
						source = shrink(source, func(s string) bool { _, f := mapFault(plain, mapping, s); return f != "" })
						_, fault = mapFault(plain, mapping, source)
					}
					tally.Compare(in.Name, source, "", fault)
				}
			}
			t.Logf("%v; %d identifiers", &tally, checked)
			if tally.Share() < 1 || checked < len(inputs) {
				t.Error(tally.Details(4))
			}
		}
	}
}

var tagStart = regexp.MustCompile(`<[A-Za-z][\w.-]*`)

// awkward adds CRLF, and text whose length differs in bytes, UTF-16 units and
// characters, which shifts columns in both the template and the code.
func awkward(source string) string {
	source = strings.ReplaceAll(strings.ReplaceAll(source, "\r\n", "\n"), "\n", "\r\n")
	return tagStart.ReplaceAllString(source, `$0 data-text="日本😀é"`)
}

var (
	prefixedName = regexp.MustCompile(`_ctx\.([\pL_$][\pL\d_$]*)`)
	leadingWord  = regexp.MustCompile(`^[\pL\d_$-]+`)
)

var escape = regexp.MustCompile(`\\u[0-9a-f]{4}`)

// unescaped reads \u0061 as JavaScript does in a name.
func unescaped(code string) string {
	return escape.ReplaceAllStringFunc(code, func(s string) string {
		text, _ := strconv.Unquote(`"` + s + `"`)
		return text
	})
}

// mapFault checks that every name in the code that is read from the instance
// maps to that name in the template. It returns how many did, and the first fault.
func mapFault(plain, mapping *vuec.Compiler, source string) (checked int, fault string) {
	want, err := plain.Compile(source)
	if err != nil || strings.Contains(source, "_ctx.") { // which could not be told from a prefix
		return 0, ""
	}
	res, err := mapping.Compile(source)
	if err != nil || res.Code != want.Code {
		return 0, "the option sourceMap changes the code"
	}
	consumer, err := sourcemap.Parse("", res.Map.JSON())
	if err != nil {
		if !prefixedName.MatchString(res.Code) {
			return 0, "" // the library refuses a map without mappings
		}
		return 0, err.Error()
	}
	if consumer.SourceContent("a.vue") != source {
		return 0, "the map lacks the source's content"
	}
	sourceLines := strings.Split(source, "\n")
	for i, code := range strings.Split(res.Code, "\n") {
		for _, m := range prefixedName.FindAllStringSubmatchIndex(code, -1) {
			name := code[m[2]:m[3]]
			if name == "$slots" && strings.Contains(source, "<slot") { // written by the compiler
				continue
			}
			_, mappedName, line, column, ok := consumer.Source(i+1, len(utf16.Encode([]rune(code[:m[0]]))))
			if !ok || line < 1 || line > len(sourceLines) {
				return checked, fmt.Sprintf("%s has no place, in %s", name, code)
			}
			units := utf16.Encode([]rune(sourceLines[line-1]))
			there := string(utf16.Decode(units[min(column, len(units)):]))
			word := leadingWord.FindString(unescaped(there))
			if head, _, _ := strings.Cut(word, "-"); head != name && names.Camelize(word) != name {
				return checked, fmt.Sprintf("%s maps to %d:%d, %.20q, in %s", name, line, column, there, strings.TrimSpace(code))
			}
			if mappedName != "" && unescaped(mappedName) != name {
				return checked, fmt.Sprintf("%s has the name %s", name, mappedName)
			}
			checked++
		}
	}
	return checked, ""
}
