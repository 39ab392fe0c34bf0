package diag

// A Code identifies a kind of problem. Codes below 1000 are Vue's own numbers.
type Code int

// Errors of the parser. Vue defines, but never reports, some of them.
const (
	AbruptClosingOfEmptyComment        Code = 0
	CDATAInHTMLContent                 Code = 1
	DuplicateAttribute                 Code = 2
	EndTagWithAttributes               Code = 3
	EndTagWithTrailingSolidus          Code = 4
	EOFBeforeTagName                   Code = 5
	EOFInCDATA                         Code = 6
	EOFInComment                       Code = 7
	EOFInScriptComment                 Code = 8
	EOFInTag                           Code = 9
	IncorrectlyClosedComment           Code = 10
	IncorrectlyOpenedComment           Code = 11
	InvalidFirstCharacterOfTagName     Code = 12
	MissingAttributeValue              Code = 13
	MissingEndTagName                  Code = 14
	MissingWhitespaceBetweenAttributes Code = 15
	NestedComment                      Code = 16
	UnexpectedCharacterInAttributeName Code = 17
	UnexpectedCharacterInUnquotedValue Code = 18
	UnexpectedEqualsSign               Code = 19
	UnexpectedNullCharacter            Code = 20
	UnexpectedQuestionMark             Code = 21
	UnexpectedSolidusInTag             Code = 22
	InvalidEndTag                      Code = 23
	MissingEndTag                      Code = 24
	MissingInterpolationEnd            Code = 25
	MissingDirectiveName               Code = 26
	MissingDynamicArgumentEnd          Code = 27
)

// Errors of the transforms and the options, from Vue's compiler-core.
const (
	VIfNoExpression                  Code = 28
	VIfSameKey                       Code = 29
	VElseNoAdjacentIf                Code = 30
	VForNoExpression                 Code = 31
	VForMalformedExpression          Code = 32
	VForTemplateKeyPlacement         Code = 33
	VBindNoExpression                Code = 34
	VOnNoExpression                  Code = 35
	VSlotUnexpectedDirectiveOnOutlet Code = 36
	VSlotMixedUsage                  Code = 37
	VSlotDuplicateNames              Code = 38
	VSlotExtraneousDefaultChildren   Code = 39
	VSlotMisplaced                   Code = 40
	VModelNoExpression               Code = 41
	VModelMalformedExpression        Code = 42
	VModelOnScopeVariable            Code = 43
	VModelOnProps                    Code = 44
	VModelOnConst                    Code = 45
	InvalidExpression                Code = 46
	KeepAliveInvalidChildren         Code = 47
	PrefixIdentifiersNotSupported    Code = 48
	ModuleModeNotSupported           Code = 49
	CacheHandlersNotSupported        Code = 50
	ScopeIDNotSupported              Code = 51
	VNodeHooks                       Code = 52
	VBindInvalidSameNameArgument     Code = 53
)

// Errors from Vue's compiler-dom.
const (
	VHTMLNoExpression         Code = 54
	VHTMLWithChildren         Code = 55
	VTextNoExpression         Code = 56
	VTextWithChildren         Code = 57
	VModelOnInvalidElement    Code = 58
	VModelArgOnElement        Code = 59
	VModelOnFileInput         Code = 60
	VModelUnnecessaryValue    Code = 61
	VShowNoExpression         Code = 62
	TransitionInvalidChildren Code = 63
	IgnoredSideEffectTag      Code = 64
)

// Errors from Vue's compiler-ssr.
const (
	SSRUnsafeAttrName   Code = 65
	SSRNoTeleportTarget Code = 66
	SSRInvalidNode      Code = 67
)

// Codes that Vue does not have.
const (
	Other           Code = 1000 // a message that Vue reports without a code
	InvalidOption   Code = 1001
	SourceTooLarge  Code = 1002
	NestingTooDeep  Code = 1003
	OutputTooLarge  Code = 1004
	TooManyErrors   Code = 1005
	PluginPanic     Code = 1006
	Plugin          Code = 1007 // reported by a plugin or a lint
	InvalidEncoding Code = 1008
	FileError       Code = 1009 // a file could not be read or written
	Internal        Code = 1010 // a bug in the compiler
)

// Message returns the standard text for the code, or "" if it has none. The
// message of an [Error] may add details to it.
func (c Code) Message() string {
	switch {
	case 0 <= c && int(c) < len(vueMessages):
		return vueMessages[c]
	case Other <= c && int(c-Other) < len(ownMessages):
		return ownMessages[c-Other]
	}
	return ""
}

var ownMessages = [...]string{
	InvalidOption - Other:   "Invalid option: ",
	SourceTooLarge - Other:  "The source is larger than the limit.",
	NestingTooDeep - Other:  "Nesting is deeper than the limit.",
	OutputTooLarge - Other:  "The generated code is larger than the limit.",
	TooManyErrors - Other:   "Too many problems; the rest are not reported.",
	PluginPanic - Other:     "A plugin panicked: ",
	InvalidEncoding - Other: "The file is not valid UTF-8 or UTF-16.",
	Internal - Other:        "Internal compiler error: ",
}

var vueMessages = [...]string{
	AbruptClosingOfEmptyComment:        "Illegal comment.",
	CDATAInHTMLContent:                 "CDATA section is allowed only in XML context.",
	DuplicateAttribute:                 "Duplicate attribute.",
	EndTagWithAttributes:               "End tag cannot have attributes.",
	EndTagWithTrailingSolidus:          "Illegal '/' in tags.",
	EOFBeforeTagName:                   "Unexpected EOF in tag.",
	EOFInCDATA:                         "Unexpected EOF in CDATA section.",
	EOFInComment:                       "Unexpected EOF in comment.",
	EOFInScriptComment:                 "Unexpected EOF in script.",
	EOFInTag:                           "Unexpected EOF in tag.",
	IncorrectlyClosedComment:           "Incorrectly closed comment.",
	IncorrectlyOpenedComment:           "Incorrectly opened comment.",
	InvalidFirstCharacterOfTagName:     "Illegal tag name. Use '&lt;' to print '<'.",
	MissingAttributeValue:              "Attribute value was expected.",
	MissingEndTagName:                  "End tag name was expected.",
	MissingWhitespaceBetweenAttributes: "Whitespace was expected.",
	NestedComment:                      "Unexpected '<!--' in comment.",
	UnexpectedCharacterInAttributeName: "Attribute name cannot contain U+0022 (\"), U+0027 ('), and U+003C (<).",
	UnexpectedCharacterInUnquotedValue: "Unquoted attribute value cannot contain U+0022 (\"), U+0027 ('), U+003C (<), U+003D (=), and U+0060 (`).",
	UnexpectedEqualsSign:               "Attribute name cannot start with '='.",
	UnexpectedNullCharacter:            "Unexpected null character.",
	UnexpectedQuestionMark:             "'<?' is allowed only in XML context.",
	UnexpectedSolidusInTag:             "Illegal '/' in tags.",
	InvalidEndTag:                      "Invalid end tag.",
	MissingEndTag:                      "Element is missing end tag.",
	MissingInterpolationEnd:            "Interpolation end sign was not found.",
	MissingDirectiveName:               "Legal directive name was expected.",
	MissingDynamicArgumentEnd:          "End bracket for dynamic directive argument was not found. Note that dynamic directive argument cannot contain spaces.",
	VIfNoExpression:                    "v-if/v-else-if is missing expression.",
	VIfSameKey:                         "v-if/else branches must use unique keys.",
	VElseNoAdjacentIf:                  "v-else/v-else-if has no adjacent v-if or v-else-if.",
	VForNoExpression:                   "v-for is missing expression.",
	VForMalformedExpression:            "v-for has invalid expression.",
	VForTemplateKeyPlacement:           "<template v-for> key should be placed on the <template> tag.",
	VBindNoExpression:                  "v-bind is missing expression.",
	VOnNoExpression:                    "v-on is missing expression.",
	VSlotUnexpectedDirectiveOnOutlet:   "Unexpected custom directive on <slot> outlet.",
	VSlotMixedUsage:                    "Mixed v-slot usage on both the component and nested <template>. When there are multiple named slots, all slots should use <template> syntax to avoid scope ambiguity.",
	VSlotDuplicateNames:                "Duplicate slot names found. ",
	VSlotExtraneousDefaultChildren:     "Extraneous children found when component already has explicitly named default slot. These children will be ignored.",
	VSlotMisplaced:                     "v-slot can only be used on components or <template> tags.",
	VModelNoExpression:                 "v-model is missing expression.",
	VModelMalformedExpression:          "v-model value must be a valid JavaScript member expression.",
	VModelOnScopeVariable:              "v-model cannot be used on v-for or v-slot scope variables because they are not writable.",
	VModelOnProps:                      "v-model cannot be used on a prop, because local prop bindings are not writable.\nUse a v-bind binding combined with a v-on listener that emits update:x event instead.\nFor props declared with defineModel(), assign the returned ref to a variable and use v-model on that variable.",
	VModelOnConst:                      "v-model cannot be used on a const binding because it is not writable.",
	InvalidExpression:                  "Error parsing JavaScript expression: ",
	KeepAliveInvalidChildren:           "<KeepAlive> expects exactly one child component.",
	PrefixIdentifiersNotSupported:      "\"prefixIdentifiers\" option is not supported in this build of compiler.",
	ModuleModeNotSupported:             "ES module mode is not supported in this build of compiler.",
	CacheHandlersNotSupported:          "\"cacheHandlers\" option is only supported when the \"prefixIdentifiers\" option is enabled.",
	ScopeIDNotSupported:                "\"scopeId\" option is only supported in module mode.",
	VNodeHooks:                         "@vnode-* hooks in templates are no longer supported. Use the vue: prefix instead. For example, @vnode-mounted should be changed to @vue:mounted. @vnode-* hooks support has been removed in 3.4.",
	VBindInvalidSameNameArgument:       "v-bind with same-name shorthand only allows static argument.",
	VHTMLNoExpression:                  "v-html is missing expression.",
	VHTMLWithChildren:                  "v-html will override element children.",
	VTextNoExpression:                  "v-text is missing expression.",
	VTextWithChildren:                  "v-text will override element children.",
	VModelOnInvalidElement:             "v-model can only be used on <input>, <textarea> and <select> elements.",
	VModelArgOnElement:                 "v-model argument is not supported on plain elements.",
	VModelOnFileInput:                  "v-model cannot be used on file inputs since they are read-only. Use a v-on:change listener instead.",
	VModelUnnecessaryValue:             "Unnecessary value binding used alongside v-model. It will interfere with v-model's behavior.",
	VShowNoExpression:                  "v-show is missing expression.",
	TransitionInvalidChildren:          "<Transition> expects exactly one child element or component.",
	IgnoredSideEffectTag:               "Tags with side effect (<script> and <style>) are ignored in client component templates.",
	SSRUnsafeAttrName:                  "Unsafe attribute name for SSR.",
	SSRNoTeleportTarget:                "Missing the 'to' prop on teleport element.",
	SSRInvalidNode:                     "Invalid AST node during SSR transform.",
}
