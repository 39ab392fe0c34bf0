package css

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	lex "github.com/tdewolff/parse/v2/css"
)

// A module collects the names of a CSS module as they are renamed.
type module struct {
	suffix  string
	entries []*entry
	byName  map[string]*entry
	loaded  map[string]map[string]string // the exports of composed files, by path
	prelude strings.Builder              // the CSS of those files
}

// An entry is an exported name and the classes that it stands for.
type entry struct {
	name    string
	classes []string
	has     map[string]bool // the composed classes
}

func newModule(path string) *module {
	sum := sha256.Sum256([]byte(path))
	return &module{
		suffix: "_" + hex.EncodeToString(sum[:4]),
		byName: map[string]*entry{},
		loaded: map[string]map[string]string{},
	}
}

// rename exports a name as it is spelled in CSS, and returns its new spelling.
func (m *module) rename(spelled string) string {
	if name := unescape(spelled); m.byName[name] == nil {
		m.export(name, "_"+name+m.suffix)
	}
	return "_" + spelled + m.suffix
}

func (m *module) export(name, value string) {
	if m.byName[name] == nil {
		m.byName[name] = &entry{name: name}
		m.entries = append(m.entries, m.byName[name])
	}
	m.byName[name].classes = []string{value}
}

func (m *module) exports() []Export {
	list := make([]Export, len(m.entries))
	for i, e := range m.entries {
		list[i] = Export{e.name, strings.Join(e.classes, " ")}
	}
	return list
}

// localize renames the classes and IDs of sel, and removes :global and :local.
// It also reports whether ":global" is in force at the end.
func (m *module) localize(out, sel selector, global bool) (selector, bool) {
	start := len(out)
	for i := 0; i < len(sel); i++ {
		p := sel[i]
		switch {
		case p.kind == named && !global:
			p.text = p.text[:1] + m.rename(p.text[1:])
		case p.text == ":global" || p.text == ":local":
			if p.args != nil {
				for j, arg := range p.args {
					if j > 0 {
						out = append(out, part{text: ","})
					}
					out, _ = m.localize(out, arg.trimmed(), p.text == ":global")
				}
				continue
			}
			global = p.text == ":global"
			if len(out[start:].trimmed()) == 0 && i+1 < len(sel) && sel[i+1].kind == descendant {
				i++
			}
			continue
		case p.args != nil:
			p.args = slices.Clone(p.args)
			inside := global
			for j, arg := range p.args {
				p.args[j], inside = m.localize(nil, arg, inside)
			}
		}
		out = append(out, p)
	}
	return out, global
}

// soleClasses returns the class of each selector, or nil unless each is one
// local class. Only such a rule can compose others.
func soleClasses(list []selector) []string {
	classes := make([]string, len(list))
	for i, sel := range list {
		sel = sel.trimmed()
		if len(sel) == 1 && sel[0].text == ":local" && len(sel[0].args) == 1 {
			sel = sel[0].args[0].trimmed()
		}
		if len(sel) != 1 || sel[0].kind != named || sel[0].text[0] != '.' {
			return nil
		}
		classes[i] = unescape(sel[0].text[1:])
	}
	return classes
}

// compose adds the classes that a "composes" declaration names to owners.
func (p *printer) compose(st statement, owners []string) {
	at := p.offset(int(st.start))
	if owners == nil {
		p.fail(at, "composes is only allowed in a top-level rule whose selector is a single local class")
		return
	}
	for group := range strings.SplitSeq(p.bareText(int(st.colon)+1, int(st.end)), ",") {
		words, from := strings.Fields(group), ""
		if i := slices.Index(words, "from"); i > 0 && i+1 < len(words) {
			words, from = words[:i], strings.Join(words[i+1:], " ")
		}
		for _, word := range words {
			classes := p.composed(unescape(word), from, at)
			for _, owner := range owners {
				if e := p.module.byName[owner]; e != nil && p.err == nil {
					p.addClasses(e, classes, at)
				}
			}
		}
	}
}

func (p *printer) addClasses(e *entry, classes []string, at int) {
	if e.has == nil {
		e.has = map[string]bool{e.classes[0]: true}
	}
	for _, class := range classes {
		// A chain of compositions grows with the square of its length.
		const bookkeeping = 48
		if p.copied += bookkeeping + len(class); p.copied > p.MaxOutput {
			p.tooLarge(at)
			return
		}
		if !e.has[class] {
			e.has[class] = true
			e.classes = append(e.classes, class)
		}
	}
}

func (p *printer) composed(name, from string, at int) []string {
	if global, ok := argumentOf(name, "global("); ok {
		return []string{global}
	}
	switch from {
	case "global":
		return []string{name}
	case "":
		if e := p.module.byName[name]; e != nil {
			return e.classes
		}
		p.fail(at, "composes names the class "+strconv.Quote(name)+", which no earlier rule defines")
		return nil
	}
	path := strings.Trim(from, `"'`)
	value, ok := p.load(path, at)[name]
	if !ok {
		p.fail(at, "composes names the class "+strconv.Quote(name)+", which "+path+" does not define")
	}
	return strings.Fields(value)
}

func (p *printer) load(path string, at int) map[string]string {
	if exports, ok := p.module.loaded[path]; ok || p.err != nil {
		return exports
	}
	if p.Load == nil {
		p.fail(at, "composes cannot read "+path+": the style has no file system")
		return nil
	}
	other, err := p.Load(path)
	if err != nil {
		p.fail(at, "composes cannot use "+path+": "+err.Error())
		return nil
	}
	exports := make(map[string]string, len(other.Exports))
	for _, e := range other.Exports {
		exports[e.Name] = e.Value
	}
	p.module.loaded[path] = exports
	p.module.prelude.WriteString(other.Code + "\n")
	return exports
}

// exportBlock exports the declarations of the ":export" rule at index.
func (p *printer) exportBlock(index int) {
	for _, st := range p.statements[index+1 : p.statements[index].next] {
		if st.kind == declaration {
			name := p.text(p.trim(int(st.start), int(st.colon)))
			p.module.export(name, p.bareText(p.trim(int(st.colon)+1, int(st.end))))
		}
	}
}

func isIdentifier(word string) bool { return word != "" && lex.IsIdent([]byte(word)) }

// unescape decodes the backslash escapes of a CSS name.
func unescape(name string) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(name, `\`)
		if !found && b.Len() == 0 {
			return name
		}
		if b.WriteString(before); after == "" {
			return b.String()
		}
		head := after[:min(6, len(after))]
		digits := len(head) - len(strings.TrimLeft(head, "0123456789abcdefABCDEF"))
		code, err := strconv.ParseInt(after[:digits], 16, 32)
		if err != nil { // not a number: the character stands for itself
			b.WriteByte(after[0])
			name = after[1:]
			continue
		}
		b.WriteRune(rune(code))
		if name = after[digits:]; name != "" && isSpace(name[0]) {
			name = name[1:]
		}
	}
}
