package ast

// A Helper is an export of Vue's runtime that generated code uses. As a node it
// prints as its local name, such as _openBlock. The zero Helper is none.
type Helper int8

// The helpers. Those from SSRInterpolate on belong to vue/server-renderer.
const (
	NoHelper Helper = iota
	Fragment
	Teleport
	Suspense
	KeepAlive
	BaseTransition
	Transition
	TransitionGroup
	OpenBlock
	CreateBlock
	CreateElementBlock
	CreateVNode
	CreateElementVNode
	CreateCommentVNode
	CreateTextVNode
	CreateStaticVNode
	ResolveComponent
	ResolveDynamicComponent
	ResolveDirective
	WithDirectives
	RenderList
	RenderSlot
	CreateSlots
	ToDisplayString
	MergeProps
	NormalizeClass
	NormalizeStyle
	NormalizeProps
	GuardReactiveProps
	ToHandlers
	Camelize
	ToHandlerKey
	SetBlockTracking
	WithCtx
	Unref
	IsRef
	WithMemo
	IsMemoSame
	VModelRadio
	VModelCheckbox
	VModelText
	VModelSelect
	VModelDynamic
	WithModifiers
	WithKeys
	VShow
	SSRInterpolate
	SSRRenderVNode
	SSRRenderComponent
	SSRRenderSlot
	SSRRenderSlotInner
	SSRRenderClass
	SSRRenderStyle
	SSRRenderAttrs
	SSRRenderAttr
	SSRRenderDynamicAttr
	SSRRenderList
	SSRIncludeBooleanAttr
	SSRLooseEqual
	SSRLooseContain
	SSRRenderDynamicModel
	SSRGetDynamicModelProps
	SSRRenderTeleport
	SSRRenderSuspense
	SSRGetDirectiveProps

	// HelperCount is one more than the largest Helper.
	HelperCount
)

var helperVariables = [HelperCount]string{
	NoHelper:                "_",
	Fragment:                "_Fragment",
	Teleport:                "_Teleport",
	Suspense:                "_Suspense",
	KeepAlive:               "_KeepAlive",
	BaseTransition:          "_BaseTransition",
	Transition:              "_Transition",
	TransitionGroup:         "_TransitionGroup",
	OpenBlock:               "_openBlock",
	CreateBlock:             "_createBlock",
	CreateElementBlock:      "_createElementBlock",
	CreateVNode:             "_createVNode",
	CreateElementVNode:      "_createElementVNode",
	CreateCommentVNode:      "_createCommentVNode",
	CreateTextVNode:         "_createTextVNode",
	CreateStaticVNode:       "_createStaticVNode",
	ResolveComponent:        "_resolveComponent",
	ResolveDynamicComponent: "_resolveDynamicComponent",
	ResolveDirective:        "_resolveDirective",
	WithDirectives:          "_withDirectives",
	RenderList:              "_renderList",
	RenderSlot:              "_renderSlot",
	CreateSlots:             "_createSlots",
	ToDisplayString:         "_toDisplayString",
	MergeProps:              "_mergeProps",
	NormalizeClass:          "_normalizeClass",
	NormalizeStyle:          "_normalizeStyle",
	NormalizeProps:          "_normalizeProps",
	GuardReactiveProps:      "_guardReactiveProps",
	ToHandlers:              "_toHandlers",
	Camelize:                "_camelize",
	ToHandlerKey:            "_toHandlerKey",
	SetBlockTracking:        "_setBlockTracking",
	WithCtx:                 "_withCtx",
	Unref:                   "_unref",
	IsRef:                   "_isRef",
	WithMemo:                "_withMemo",
	IsMemoSame:              "_isMemoSame",
	VModelRadio:             "_vModelRadio",
	VModelCheckbox:          "_vModelCheckbox",
	VModelText:              "_vModelText",
	VModelSelect:            "_vModelSelect",
	VModelDynamic:           "_vModelDynamic",
	WithModifiers:           "_withModifiers",
	WithKeys:                "_withKeys",
	VShow:                   "_vShow",
	SSRInterpolate:          "_ssrInterpolate",
	SSRRenderVNode:          "_ssrRenderVNode",
	SSRRenderComponent:      "_ssrRenderComponent",
	SSRRenderSlot:           "_ssrRenderSlot",
	SSRRenderSlotInner:      "_ssrRenderSlotInner",
	SSRRenderClass:          "_ssrRenderClass",
	SSRRenderStyle:          "_ssrRenderStyle",
	SSRRenderAttrs:          "_ssrRenderAttrs",
	SSRRenderAttr:           "_ssrRenderAttr",
	SSRRenderDynamicAttr:    "_ssrRenderDynamicAttr",
	SSRRenderList:           "_ssrRenderList",
	SSRIncludeBooleanAttr:   "_ssrIncludeBooleanAttr",
	SSRLooseEqual:           "_ssrLooseEqual",
	SSRLooseContain:         "_ssrLooseContain",
	SSRRenderDynamicModel:   "_ssrRenderDynamicModel",
	SSRGetDynamicModelProps: "_ssrGetDynamicModelProps",
	SSRRenderTeleport:       "_ssrRenderTeleport",
	SSRRenderSuspense:       "_ssrRenderSuspense",
	SSRGetDirectiveProps:    "_ssrGetDirectiveProps",
}

// String returns the name under which Vue exports the helper.
func (h Helper) String() string { return helperVariables[h][1:] }

// Variable returns the name under which generated code knows the helper.
func (h Helper) Variable() string { return helperVariables[h] }

// IsSSR reports whether the helper comes from vue/server-renderer.
func (h Helper) IsSSR() bool { return h >= SSRInterpolate }

// Kind implements [Node].
func (Helper) Kind() Kind { return KindHelper }

// Loc implements [Node].
func (Helper) Loc() Span { return Span{} }

// Creator returns the helper that the call is printed with. Code for the server
// has no shortcut for elements.
func (n *VNodeCall) Creator(inSSR bool) Helper {
	switch general := inSSR || n.IsComponent; {
	case general && n.IsBlock:
		return CreateBlock
	case general:
		return CreateVNode
	case n.IsBlock:
		return CreateElementBlock
	}
	return CreateElementVNode
}
