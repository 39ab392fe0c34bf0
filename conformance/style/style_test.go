package style

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/vuec/vuec/conformance/internal/oracle"
	"github.com/vuec/vuec/conformance/internal/report"
	"github.com/vuec/vuec/internal/css"
)

//go:embed oracle.cjs
var script string

var (
	count  = flag.Int("styles", 1000, "how many styles to generate for each comparison")
	record = flag.Bool("record", false, "write the reference's answers into internal/css/testdata")
)

const (
	id         = "1a2b3c4d"
	modulePath = "a.vue"
)

type request struct {
	Source string `json:"source"`
	ID     string `json:"id"`
	Scoped bool   `json:"scoped"`
	Prod   bool   `json:"prod"`
	Suffix string `json:"suffix,omitempty"`
}

type answer struct {
	Code    string            `json:"code,omitempty"`
	Vars    []string          `json:"vars,omitempty"`
	Exports map[string]string `json:"exports,omitempty"`
	Error   string            `json:"error,omitempty"`
}

func (a answer) String() string {
	printed := api.Transform(a.Code, api.TransformOptions{Loader: api.LoaderCSS, MinifyWhitespace: true}).Code
	// esbuild keeps the white space after a last custom property. It has no meaning.
	code := strings.ReplaceAll(string(printed), " }", "}")
	return fmt.Sprintf("%s%q\n%v\n%s", code, a.Vars, a.Exports, a.Error)
}

func ours(r request) answer {
	o := css.Options{ID: r.ID, Scoped: r.Scoped, Prod: r.Prod}
	if r.Suffix != "" {
		o.Module = modulePath
	}
	result, err := css.Compile(r.Source, o)
	a := answer{Code: result.Code, Exports: map[string]string{}}
	if err != nil {
		a.Error = err.Error()
	}
	for _, v := range css.Vars(r.Source) {
		a.Vars = append(a.Vars, v.Expr)
	}
	for _, e := range result.Exports {
		a.Exports[e.Name] = e.Value
	}
	return a
}

func TestGeneratedStyles(t *testing.T) {
	reference := oracle.ForTest(t, script, oracle.Production)
	sum := sha256.Sum256([]byte(modulePath))
	for name, suffix := range map[string]string{"scoped": "", "modules": "_" + hex.EncodeToString(sum[:4])} {
		tally := report.Tally{Name: name}
		for seed := range uint64(*count) {
			r := request{Generate(seed, suffix != ""), id, suffix == "" && seed%10 > 0, seed%2 == 0, suffix}
			var want answer
			if err := reference.Call(r, &want); err != nil {
				t.Fatal(err)
			}
			if want.Error != "" {
				tally.LeftOut++
				continue
			}
			tally.Compare(strconv.FormatUint(seed, 10), r.Source, want.String(), ours(r).String())
		}
		t.Log(tally.String())
		if tally.Share() < 1 {
			t.Error(tally.Details(6))
		}
	}
}

// TestRecordedCases checks that the answers in internal/css/testdata are the
// reference's. To add a case, give its source there and run with -record.
func TestRecordedCases(t *testing.T) {
	const path = "../../internal/css/testdata/reference.json"
	var cases []struct {
		Source string `json:"source"`
		Prod   bool   `json:"prod,omitempty"`
		answer
	}
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	reference := oracle.ForTest(t, script, oracle.Production)
	for i, c := range cases {
		var want answer
		if err := reference.Call(request{Source: c.Source, ID: id, Scoped: true, Prod: c.Prod}, &want); err != nil {
			t.Fatal(err)
		}
		if cases[i].answer = want; !*record && want.String() != c.String() {
			t.Errorf("%s\n%s", c.Source, report.Diff(want.String(), c.String()))
		}
	}
	if !*record {
		return
	}
	file, err := os.Create(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	encoder := json.NewEncoder(file)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(cases); err != nil {
		t.Fatal(err)
	}
}
