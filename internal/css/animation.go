package css

import "strings"

// collectKeyframes notes the names that scoping changes. An animation may be
// used before it is defined.
func (p *printer) collectKeyframes() {
	for _, index := range p.keyframes {
		st := p.statements[index]
		if name := p.bareText(p.trim(int(st.start)+1, int(st.end))); !strings.HasSuffix(name, "-"+p.ID) {
			if p.scopedKeyframes == nil {
				p.scopedKeyframes = map[string]bool{}
			}
			p.scopedKeyframes[name] = true
		}
	}
}

// keyframesName is what the name in a @keyframes rule becomes.
func (p *printer) keyframesName(name string) string {
	if p.scopedKeyframes[name] {
		name += "-" + p.ID
	}
	if p.module != nil {
		return p.module.animation(name)
	}
	return name
}

// animations renames the keyframes in the value of an animation property.
func (p *printer) animations(value string, shorthand, global bool) string {
	if p.scopedKeyframes != nil {
		list := strings.Split(value, ",")
		for i, item := range list {
			list[i] = p.scopeAnimation(item, shorthand)
		}
		value = strings.Join(list, ",")
	}
	if p.module != nil && !global {
		value = p.module.animations(value)
	}
	return value
}

func (p *printer) scopeAnimation(item string, shorthand bool) string {
	words := []string{strings.TrimSpace(item)}
	if shorthand {
		words = strings.Fields(item)
	}
	for i, word := range words {
		if p.scopedKeyframes[word] {
			words[i] += "-" + p.ID
			return strings.Join(words, " ")
		}
	}
	return item
}

// animations renames the first word of each animation that can be a name.
func (m *module) animations(value string) string {
	var b strings.Builder
	seen := map[string]bool{} // a keyword is a name when it comes again
	named, depth, start := false, 0, 0
	for i := 0; i <= len(value); i++ {
		c := byte(',')
		if i < len(value) {
			c = value[i]
		}
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth--
		case i == len(value) || depth == 0 && (c == ',' || isSpace(c)):
			word := value[start:i]
			if keyword := strings.ToLower(word); animationKeywords[keyword] && (!seen[keyword] || keyword == "none") {
				seen[keyword] = true
			} else if !named {
				renamed := m.animation(word)
				named, word = renamed != word, renamed
			}
			b.WriteString(word)
			b.WriteString(value[i:min(i+1, len(value))])
			if start = i + 1; c == ',' {
				named = false
				clear(seen)
			}
		}
	}
	return b.String()
}

// animation renames one word, unless it is marked global or is no name.
func (m *module) animation(word string) string {
	if name, ok := argumentOf(word, "global("); ok {
		return name
	}
	if name, ok := argumentOf(word, "local("); ok {
		word = name
	}
	if !isIdentifier(word) {
		return word
	}
	return m.rename(word)
}

func argumentOf(word, call string) (string, bool) {
	rest, ok := strings.CutPrefix(strings.TrimPrefix(word, ":"), call)
	return strings.TrimSpace(strings.TrimSuffix(rest, ")")), ok
}

var animationKeywords = map[string]bool{
	"normal": true, "reverse": true, "alternate": true, "alternate-reverse": true,
	"none": true, "forwards": true, "backwards": true, "both": true,
	"infinite": true, "paused": true, "running": true,
	"ease": true, "ease-in": true, "ease-out": true, "ease-in-out": true,
	"linear": true, "step-start": true, "step-end": true,
	"initial": true, "inherit": true, "unset": true, "revert": true, "revert-layer": true,
}
