package template

import (
	"hash/fnv"
	"regexp"
	"strings"
)

// namedBindings are the names that the grammar and the recorded cases use to
// ask for a kind of binding.
var namedBindings = map[string]string{
	"aRef": "setup-ref", "aLet": "setup-let", "aMaybe": "setup-maybe-ref", "aConst": "setup-const",
	"aReactive": "setup-reactive-const", "aLiteral": "literal-const", "aProp": "props",
	"anAlias": "props-aliased", "aQuotedAlias": "props-aliased", "aData": "data", "anOption": "options",
	"ConstComp": "setup-const", "RefComp": "setup-ref", "LetComp": "setup-let", "MaybeComp": "setup-maybe-ref", "PropComp": "props",
	"vConstDir": "setup-const", "vRefDir": "setup-ref", "vMaybeDir": "setup-maybe-ref", "vPropDir": "props",
	"Map": "setup-ref", "row": "setup-ref", "é": "props", // shadowing a global, shadowed by a local, not ASCII
}

// bindingKinds starts with the kinds that v-model may assign to.
var bindingKinds = []string{"setup-ref", "setup-let", "setup-maybe-ref", "setup-reactive-const", "setup-const", "props", "literal-const", ""}

var identifierPattern = regexp.MustCompile(`[A-Za-z_$][\w$]*`)

// bindings returns binding metadata for an input. In a real template every
// word gets a kind by its hash, which mixes the kinds more than its own script would.
func bindings(in Input) map[string]any {
	metadata := map[string]any{}
	if in.Kind != Corpus {
		for name, kind := range namedBindings {
			metadata[name] = kind
		}
		metadata["__propsAliases"] = map[string]string{"anAlias": "original", "aQuotedAlias": "data-original"}
		return metadata
	}
	for _, word := range identifierPattern.FindAllString(in.Source, -1) {
		if _, seen := metadata[word]; seen || strings.HasPrefix(word, "__") {
			continue
		}
		kinds := bindingKinds
		if strings.Contains(in.Source, "v-model") && strings.Contains(in.Source, `="`+word+`"`) {
			kinds = kinds[:4]
		}
		if kind := kinds[hashOf(word)%uint64(len(kinds))]; kind != "" {
			metadata[word] = kind
		}
	}
	return metadata
}

func hashOf(s string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(s))
	return h.Sum64() >> 16
}
