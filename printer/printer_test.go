package printer_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/options"
	"github.com/vuec/vuec/parse"
	"github.com/vuec/vuec/printer"
)

func Example() {
	root, err := parse.HTML(`<p title='Tom &amp; Jerry'>
  <OldButton :size="2"   @click="go">Go</OldButton>
</p>`)
	if err != nil {
		panic(err)
	}
	for node := range ast.Preorder(root) {
		if el, ok := node.(*ast.Element); ok && el.Tag == "OldButton" {
			el.Tag = "NewButton"
			el.Directive("bind").Arg.Content = "scale"
		}
	}
	source, err := printer.Print(root)
	if err != nil {
		panic(err)
	}
	fmt.Println(source)
	// Output:
	// <p title='Tom &amp; Jerry'>
	//   <NewButton :scale="2"   @click="go">Go</NewButton>
	// </p>
}

type element = ast.Element

func child(el *element, i int) *element { return el.Children[i].(*element) }

func setText(content string) func(*element) {
	return func(el *element) { el.Children[0].(*ast.Text).Content = content }
}

func add(n ast.Node) func(*element) {
	return func(el *element) { el.Children = append(el.Children, n) }
}

// edit changes the first element of src, which is parsed without its comments.
func edit(t *testing.T, src string, change func(*element)) (string, error) {
	t.Helper()
	root, err := parse.HTML(src, options.WithComments(false))
	if err != nil {
		t.Fatal(err)
	}
	change(root.Children[0].(*element))
	return printer.Print(root)
}

func TestEdits(t *testing.T) {
	const list = "<ul>\n  <!-- c -->\n  <a/>\n  <b/>\n</ul>"
	for _, c := range []struct {
		name, src string
		change    func(*element)
		want      string
	}{
		{"remove a child", list, func(el *element) { el.Children = el.Children[1:] }, "<ul>\n  <!-- c -->\n  <b/>\n</ul>"},
		{"remove all children", list, func(el *element) { el.Children = nil }, "<ul>\n  <!-- c -->\n</ul>"},
		{"add a child", list, add(&element{Tag: "br"}), "<ul>\n  <!-- c -->\n  <a/>\n  <b/>\n  <br>\n</ul>"},
		{"add text without spaces", "<p>\n<a/>\n</p>", add(&ast.Text{Content: "x"}), "<p>\n<a/>x</p>"},
		{"reorder", "<p>\n <a x=1 />\n <b  y/>\n</p>", func(el *element) { slices.Reverse(el.Children) }, "<p>\n <b  y/>\n <a x=1 />\n</p>"},
		{"wrap", "<p><a  b='&lt;'>&copy;</a ></p>", func(el *element) {
			el.Children = []ast.Node{&element{Tag: "i", Children: el.Children}}
		}, "<p><i><a  b='&lt;'>&copy;</a ></i></p>"},
		{"fill a self-closing tag", "<a x />", add(&ast.Interpolation{Exp: &ast.Expression{Content: "b"}}), "<a x>{{ b }}</a>"},
		{"escape text", "<p>\n  a<!--c-->\n</p>", setText(" <b>{{ x }} &lt; & { "), "<p>\n  &lt;b>&#123;{ x }} &amp;lt; & &#123;<!--c-->\n</p>"},
		{"raw text", "<style>a</style>", setText("a>b{} &lt;"), "<style>a>b{} &lt;</style>"},
		{"leading newline", "<pre>a</pre>", setText("\nb"), "<pre>\n\nb</pre>"},
		{"CDATA", "<svg><![CDATA[a]]></svg>", setText("<"), "<svg>&lt;</svg>"},
		{"interpolation", "<p>{{a}}</p>", func(el *element) {
			el.Children[0].(*ast.Interpolation).Exp.Content = "a && {b:{}}"
		}, "<p>{{a && {b:{&#125;&#125;}}</p>"},
		{"remove props", "<p\n  a\n  v-pre\n  b=1\n  c\n/>", func(el *element) { el.Props = el.Props[:1] }, "<p\n  a\n  v-pre\n/>"},
		{"bare value before a slash", "<p a=1 b/>", func(el *element) { el.Props = el.Props[:1] }, "<p a=1 />"},
		{"quotes", `<p a='1' b=2 c="3">x</p>`, func(el *element) {
			el.Attribute("a").Value.Content = "x"
			el.Attribute("b").Value.Content = `"`
			el.Attribute("c").Value.Content = `"'&amp;`
		}, `<p a='x' b='"' c="&quot;'&amp;amp;">x</p>`},
		{"new directive", "<p><a></a></p>", func(el *element) {
			child(el, 0).Props = []ast.Prop{&ast.Directive{
				Name: "on", Arg: &ast.Expression{Content: "e"}, Modifiers: []*ast.Expression{{Content: "stop"}}, Exp: &ast.Expression{Content: "go"},
			}}
		}, `<p><a @[e].stop="go"></a></p>`},
		{"long form", `<p v-bind:a = 'b &lt; c'/>`, func(el *element) { el.Directive("bind").Arg.Content = "z" }, `<p v-bind:z = 'b &lt; c'/>`},
		{"loop", `<p v-for="(a,i) of b"/>`, func(el *element) { el.Directive("for").Loop.Source.Content = "c" }, `<p v-for="(a, i) in c"/>`},
	} {
		if got, err := edit(t, c.src, c.change); got != c.want || err != nil {
			t.Errorf("%s: %v\n got %q\nwant %q", c.name, err, got, c.want)
		}
	}
}

func TestUnprintable(t *testing.T) {
	for src, change := range map[string]func(*element){
		"<script>a</script>": setText("</script><b>"),
		"<br>":               add(&ast.Text{Content: "x"}),
		"<p a/>":             func(el *element) { el.Attribute("a").Name = "a onclick=x" },
		"<a></a>":            add(&ast.If{}),
		"<i></i>":            func(el *element) { add(el)(el) },
		"<b></b>":            add(&ast.Comment{Content: "--><img>"}),
	} {
		if got, err := edit(t, src, change); !errors.Is(err, printer.ErrUnprintable) {
			t.Errorf("%s: got %q, %v", src, got, err)
		}
	}
}

func FuzzPrint(f *testing.F) {
	f.Add("<!DOCTYPE x>\r\n<P  a = 'b' v-pre>&amp <!-- c --> {{ d }}</p ></1>", "<&amp;{{\"'")
	f.Add("<a :b.c=d #[e]>{{ f }}<br/><textarea>\n<g></textarea>", "}}")
	f.Fuzz(func(t *testing.T, src, text string) {
		root, parseErr := parse.HTML(src, options.WithComments(len(text)%2 == 0))
		if got, err := printer.Print(root); got != src || err != nil {
			t.Fatalf("untouched: got %q, %v", got, err)
		}
		root.Children = append(root.Children, &element{
			Tag:      "p",
			Props:    []ast.Prop{&ast.Attribute{Name: "title", Value: &ast.Text{Content: text}}},
			Children: []ast.Node{&ast.Text{Content: text}},
		})
		_, err := printer.Print(root)
		// After broken markup, the new element may end up inside something else.
		if err != nil && parseErr == nil && !strings.Contains(src, "<") {
			t.Fatal(err)
		}
	})
}
