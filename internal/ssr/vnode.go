package ssr

import (
	"slices"

	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/slab"
)

type vnodeKind uint8

const (
	kindElement vnodeKind = iota
	kindComponent
	kindText
	kindComment
	kindStatic
	kindFragment
	kindTeleport
	kindSuspense
	kindView // a Go view in a slot
)

// A vnode is what a render function makes. The runtime never changes one, as
// those of a module's top level are shared.
type vnode struct {
	kind                vnodeKind
	shared              bool
	of, props, children value // "of" is Vue's type
	owner               *instance
	slotScope           string
	directives          []binding
	view                *View
	object              *jsvalue.Object
}

const vnodeSize = 128

// A binding is one use of a directive.
type binding struct{ instance, directive, value, arg, modifiers value }

// The types of the vnodes that are neither elements nor components.
var (
	fragmentType = jsvalue.SymbolFor("v-fgt")
	textType     = jsvalue.SymbolFor("v-txt")
	commentType  = jsvalue.SymbolFor("v-cmt")
	staticType   = jsvalue.SymbolFor("v-stc")
	teleportType = builtinObject(kindTeleport, field{"name", jsvalue.String("Teleport")})
	suspenseType = builtinObject(kindSuspense, field{"name", jsvalue.String("Suspense")})
)

func (r *run) kindOf(of value) vnodeKind {
	if kind, ok := of.Data().(vnodeKind); ok {
		return kind
	}
	switch {
	case !of.Truthy() || jsvalue.StrictEqual(of, commentType):
		return kindComment
	case of.IsString():
		return kindElement
	case of.IsObject():
		return kindComponent
	case jsvalue.StrictEqual(of, fragmentType):
		return kindFragment
	case jsvalue.StrictEqual(of, textType):
		return kindText
	case !jsvalue.StrictEqual(of, staticType):
		fail(r.s, jsvalue.Describe(of)+" is neither a tag nor a component")
	}
	return kindStatic
}

func (r *run) allocate(v vnode) *vnode {
	r.s.Charge(vnodeSize)
	r.t.Pin() // for its owner
	node := slab.New(&r.vnodes)
	*node = v
	node.shared, node.object = r.s.Loading, nil
	return node
}

// wrap returns the vnode as a value.
func (r *run) wrap(node *vnode) value {
	if node.object == nil {
		node.object = r.s.NewHost(node)
	}
	return node.object.Value()
}

func asVNode(v value) *vnode {
	node, _ := v.Data().(*vnode)
	return node
}

// newVNode is createVNode.
func (r *run) newVNode(of, props, children value) *vnode {
	var node *vnode
	if original := asVNode(of); original != nil {
		if node = r.cloneVNode(original, props); !children.Truthy() {
			return node
		}
	} else {
		node = r.allocate(vnode{kind: r.kindOf(of), of: of.Raw(), props: r.normalizeProps(props), owner: r.rendering})
		if node.kind == kindComment {
			node.of = commentType
		}
	}
	node.children = r.normalizeChildren(node.kind, children)
	return node
}

func (r *run) normalizeChildren(kind vnodeKind, children value) value {
	s := r.s
	switch {
	case children.IsNullish():
		return jsvalue.Null()
	case children.IsArray():
		return children
	case !children.IsObject():
		text := jsvalue.String(s.Stringify(children))
		if kind == kindTeleport {
			return s.ArrayOf(text)
		}
		return text
	case children.IsFunction():
		children = objectOf(s, field{"default", children})
	}
	if kind != kindElement && kind != kindTeleport {
		return children
	}
	slot := s.Get(children, "default")
	if !slot.Truthy() {
		return jsvalue.Null()
	}
	s.Enter()
	children = r.normalizeChildren(kind, s.Call(slot, value{}))
	s.Leave()
	return children
}

func (r *run) cloneVNode(node *vnode, extra value) *vnode {
	cloned := r.allocate(*node)
	if extra.Truthy() {
		cloned.props = r.mergeProps(node.props, extra)
	}
	return cloned
}

// toVNode turns a child of any type into a vnode.
func (r *run) toVNode(child value) *vnode {
	if node := asVNode(child); node != nil {
		return node
	}
	switch {
	case child.IsNullish() || child.IsBool():
		return r.newVNode(commentType, value{}, value{})
	case child.IsArray():
		return r.newVNode(fragmentType, value{}, child)
	}
	return r.newVNode(textType, value{}, jsvalue.String(r.s.Stringify(child)))
}

// hasContent reports whether a list of children is more than comments.
func (r *run) hasContent(children value) bool {
	r.s.Enter()
	defer r.s.Leave()
	for child := range r.s.Iterate(children) {
		node := asVNode(child)
		if node == nil || node.kind != kindComment && (node.kind != kindFragment || node.children.Truthy() && r.hasContent(node.children)) {
			return true
		}
	}
	return false
}

// Get implements [jsvalue.Host].
func (node *vnode) Get(s *state, key string) value {
	switch key {
	case "type":
		return node.of
	case "props":
		return node.props
	case "children":
		return node.children
	case "key", "ref":
		if v := get(s, node.props, key); !v.IsNullish() {
			return v
		}
		return jsvalue.Null()
	case "el", "component", "dirs":
		return jsvalue.Null()
	case "__v_isVNode":
		return jsvalue.Bool(true)
	case "shapeFlag":
		return jsvalue.Int(node.shapeFlag())
	}
	return value{}
}

// shapeFlag returns Vue's bits for the kinds of the vnode and of its children.
func (node *vnode) shapeFlag() int {
	flag := [kindView + 1]int{kindElement: 1, kindComponent: 4, kindTeleport: 64, kindSuspense: 128}[node.kind]
	if node.of.IsFunction() {
		flag = 2
	}
	switch {
	case node.children.IsString():
		return flag | 8
	case node.children.IsArray():
		return flag | 16
	case node.children.IsObject():
		return flag | 32
	}
	return flag
}

// Set implements [jsvalue.Host].
func (node *vnode) Set(s *state, key string, v value) {
	if node.shared && !s.Loading {
		s.Unsupported("changing a vnode that requests share", "use cloneVNode")
	}
	switch key {
	case "props":
		node.props = v
	case "children":
		node.children = v
	case "type":
		node.kind, node.of = runOf(s).kindOf(v), v
	}
}

// Has implements [jsvalue.Host].
func (node *vnode) Has(s *state, key string) bool { return !node.Get(s, key).IsUndefined() }

// Delete implements [jsvalue.Host].
func (node *vnode) Delete(*state, string) {}

// Keys implements [jsvalue.Host].
func (node *vnode) Keys(*state) []string { return []string{"type", "props", "key", "children"} }

func createVNode(r *run, args arguments) value {
	return r.wrap(r.newVNode(args.at(0), args.at(1), args.at(2)))
}

func h(r *run, args arguments) value {
	props, children := args.at(1), args.at(2)
	switch {
	case len(args) > 3:
		children = r.s.ArrayOf(args[2:]...)
	case len(args) == 2 && (!isObject(props) || props.IsArray() || asVNode(props) != nil):
		props, children = value{}, props
	}
	if asVNode(children) != nil {
		children = r.s.ArrayOf(children)
	}
	return r.wrap(r.newVNode(args.at(0), props, children))
}

// leaf returns the helper that creates vnodes of a type that holds only text.
func leaf(of value, fallback string) helper {
	return func(r *run, args arguments) value {
		text := args.at(0)
		if text.IsUndefined() {
			text = jsvalue.String(fallback)
		}
		return r.wrap(r.newVNode(of, value{}, text))
	}
}

// renderSlotVNode is Vue's renderSlot.
func renderSlotVNode(r *run, args arguments) value {
	s, props := r.s, args.at(2)
	if props.IsNullish() {
		props = s.NewObject(0).Value()
	}
	var content value
	if slot, _ := s.OwnProperty(args.at(0), s.ToKey(args.at(1))); slot.Value.Truthy() {
		content = s.Call1(slot.Value, value{}, props)
	}
	if !content.IsArray() || !r.hasContent(content) {
		if content = s.NewArray(nil).Value(); args.at(3).Truthy() {
			content = s.Call(args.at(3), value{})
		}
	}
	node := r.newVNode(fragmentType, value{}, content)
	if id := node.owner.ownScope(); id != "" && !args.at(4).Truthy() {
		node.slotScope = s.Concat(id, "-s")
	}
	return r.wrap(node)
}

func renderList(r *run, args arguments) value {
	list := r.s.NewArray(nil)
	r.forEach(args.at(0), func(item, key, index value) { r.s.Push(list, r.s.Call3(args.at(1), value{}, item, key, index)) })
	return list.Value()
}

func withDirectives(r *run, args arguments) value {
	s, node := r.s, r.cloneVNode(r.toVNode(args.at(0)), value{})
	node.directives = slices.Clip(node.directives)
	for use := range s.Iterate(args.at(1)) {
		at := func(i int) value { return s.GetValue(use, jsvalue.Int(i)) }
		if at(0).Truthy() {
			node.directives = append(node.directives, binding{r.proxyOf(r.rendering), at(0), at(1), at(2), at(3)})
		}
	}
	return r.wrap(node)
}

// directiveProps returns the props that a directive adds on the server.
func (r *run) directiveProps(b binding, node value) value {
	s := r.s
	r.requireKnown(b.directive)
	hook := get(s, b.directive, "getSSRProps")
	if !hook.IsFunction() {
		return value{}
	}
	return s.Call2(hook, b.directive, objectOf(s,
		field{"dir", b.directive}, field{"instance", b.instance}, field{"value", b.value},
		field{"oldValue", value{}}, field{"arg", b.arg}, field{"modifiers", r.ensure(&b.modifiers)}), node)
}
