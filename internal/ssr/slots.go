package ssr

import (
	"bytes"

	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
)

// A slotFunction runs as part of the template that wrote it.
type slotFunction struct {
	function value
	owner    *instance
	// normalize is set if the function is not compiled, and may return anything.
	normalize bool
}

var slotCode, constantCode *jsvalue.Code

func init() {
	slotCode = method("slot", func(r *run, slot *slotFunction, args arguments) value {
		outer := r.rendering
		r.rendering = slot.owner
		defer func() { r.rendering = outer }() // a script may catch
		v := r.s.Call(slot.function, value{}, args...)
		if slot.normalize {
			return r.vnodeList(v)
		}
		return v
	})
	constantCode = method("slot", func(_ *run, v value, _ arguments) value { return v })
}

func (r *run) withContext(function value, owner *instance, normalize bool) value {
	if _, ok := function.Data().(*slotFunction); ok {
		return function
	}
	r.t.Pin()
	return r.s.NewFunction(slotCode, keep(&r.slotFunctions, slotFunction{function, owner, normalize})).Value()
}

// vnodeList turns what a hand-written slot returns into an array of vnodes.
func (r *run) vnodeList(v value) value {
	if !v.IsArray() {
		return r.s.ArrayOf(r.wrap(r.toVNode(v)))
	}
	list := listOf(r.s, v)
	for i, child := range list {
		list[i] = r.wrap(r.toVNode(child))
	}
	return r.s.NewArray(list).Value()
}

// slotsFrom returns the slots of a component, given the children of its vnode.
func (r *run) slotsFrom(children value, owner *instance) value {
	s := r.s
	if children.IsNullish() {
		return value{}
	}
	if !isObject(children) || children.IsArray() {
		children = objectOf(s, field{"default", children})
	}
	slots := s.NewObject(2)
	for name, slot := range s.Entries(children) {
		switch {
		case name == "_" || name == "_ctx" || name == "$stable" || slot.IsNullish():
		case slot.IsFunction():
			s.Define(slots, name, r.withContext(slot, owner, true))
		default:
			s.Define(slots, name, s.NewFunction(constantCode, r.vnodeList(slot)).Value())
		}
	}
	return slots.Value()
}

// slotsOf returns $slots.
func (r *run) slotsOf(in *instance) value {
	if in.slots.IsUndefined() && in.child != nil {
		slots := r.s.NewObject(len(in.child.site.slots))
		for _, slot := range in.child.site.slots {
			slots.Append(slot.name, r.withContext(slot.code.Bind(r.t, in.frame), in.owner, false))
		}
		in.slots = slots.Value()
	}
	return r.ensure(&in.slots)
}

// An outlet is a <slot> element, with its content found.
type outlet struct {
	// The content is a function, or the code of a fused slot of the instance.
	function value
	code     *eval.Function
	instance *instance

	props value
	scope string // for :slotted

	// The fallback is a function, or code to run in the frame.
	fallback     value
	fallbackCode *eval.Function
	frame        *eval.Frame
}

// renderSlot is ssrRenderSlot.
func (r *run) renderSlot(o *outlet) {
	r.pushMark(fragmentStart)
	if !r.fillSlot(o) {
		r.runFallback(o)
	}
	r.pushMark(fragmentEnd)
}

// fillSlot renders the content, unless there is none or it is only comments.
func (r *run) fillSlot(o *outlet) bool {
	if o.code == nil && !o.function.Truthy() {
		return false
	}
	start, solid := len(r.t.Out), r.solid
	r.solid = false
	if list := r.callSlot(o); list.IsArray() && r.hasContent(list) {
		r.solid = true
		r.renderChildren(list, o.scope)
	}
	if r.solid {
		return true
	}
	r.t.Out, r.solid = r.t.Out[:start], solid
	return false
}

// callSlot runs the content. A compiled slot writes it; any other returns vnodes.
func (r *run) callSlot(o *outlet) value {
	props, scope := o.props, jsvalue.String("")
	if o.scope != "" {
		scope = jsvalue.String(r.s.Concat(" ", o.scope))
	}
	if !props.Truthy() && (o.code == nil || o.code.Reads(0)) {
		props = r.s.NewObject(0).Value()
	}
	if o.code == nil {
		return r.s.Call4(o.function, value{}, props, pushFunction, jsvalue.Null(), scope)
	}
	outer := r.rendering
	r.rendering = o.instance.owner
	f := r.t.Begin(o.code, o.instance.frame)
	o.code.Pass(f, 0, props)
	o.code.Pass(f, 1, pushFunction)
	o.code.Pass(f, 3, scope)
	v := o.code.Run(f)
	r.rendering = outer
	return v
}

func (r *run) runFallback(o *outlet) bool {
	switch {
	case o.fallbackCode != nil:
		o.fallbackCode.Run(r.t.Begin(o.fallbackCode, o.frame))
	case o.fallback.Truthy():
		r.s.Call(o.fallback, value{})
	default:
		return false
	}
	return true
}

// A transitionSlot watches the output of a slot directly inside a Transition,
// which drops the markers of a fragment that is the slot's whole content.
type transitionSlot struct {
	parent *instance // nil outside such a slot
	start  int
	opened bool // the first thing pushed was a fragment's start
	blank  bool // an empty string was pushed
	closed int  // where the latest fragment's end ended
}

func (r *run) renderTransitionSlot(o *outlet) {
	if o.code == nil && !o.function.Truthy() {
		if !r.runFallback(o) {
			r.write(emptyComment)
		}
		return
	}
	outer, start := r.transition, len(r.t.Out)
	r.transition = transitionSlot{parent: r.parent, start: start}
	r.holds++
	list := r.callSlot(o)
	r.holds--
	inner := r.transition
	r.transition = outer
	if list.IsArray() {
		if r.hasContent(list) {
			r.renderChildren(list, o.scope)
		} else if !r.runFallback(o) {
			r.write(emptyComment)
		}
		return
	}
	if out := r.t.Out; inner.opened && inner.closed == len(out) {
		r.t.Out = append(out[:start], out[start+len(fragmentStart):len(out)-len(fragmentEnd)]...)
	}
	if len(r.t.Out) == start && !inner.blank {
		r.write(emptyComment)
	}
}

const (
	fragmentStart = "<!--[-->"
	fragmentEnd   = "<!--]-->"
	emptyComment  = "<!---->"
)

// push writes text as one call of Vue's push function does.
func (r *run) push(text string) {
	start := len(r.t.Out)
	r.write(text)
	r.pushed(start)
}

// pushMark is push for a comment, which matters only to a Transition.
func (r *run) pushMark(comment string) {
	if r.transition.parent != nil {
		r.push(comment)
	} else {
		r.write(comment)
	}
}

// pushed notes what slots must know about the item that begins at start.
func (r *run) pushed(start int) {
	item := r.t.Out[start:]
	if !r.solid && !isComment(item) {
		r.solid = true
	}
	if t := &r.transition; t.parent == r.parent {
		t.opened = t.opened || start == t.start && string(item) == fragmentStart
		t.blank = t.blank || len(item) == 0
		if string(item) == fragmentEnd {
			t.closed = len(r.t.Out)
		}
	}
}

// isComment reports whether item is comments, with at most white space between.
func isComment(item []byte) bool {
	if len(item) < len(emptyComment) || item[1] != '!' || !bytes.HasSuffix(item, []byte("-->")) {
		return false
	}
	for len(item) > 0 {
		rest, opens := bytes.CutPrefix(item, []byte("<!--"))
		_, rest, closes := bytes.Cut(rest, []byte("-->"))
		if !opens || !closes {
			return false
		}
		item = bytes.TrimLeftFunc(rest, jsvalue.IsSpace)
	}
	return true
}

var pushFunction value

func init() {
	pushFunction = native("push", func(r *run, args arguments) value {
		if item := args.at(0); item.IsString() { // else a component, which is written already
			r.push(item.Str())
			r.checkpoint()
		}
		return value{}
	})
}

// createSlots adds the conditional and repeated slots of a tag to its fixed ones.
func createSlots(r *run, args arguments) value {
	s, slots := r.s, clone(r.s, args.at(0))
	for _, entry := range listOf(s, args.at(1)) {
		for _, slot := range listOf(s, entry) {
			if slot.IsObject() {
				s.Define(slots, s.ToKey(s.Get(slot, "name")), s.Get(slot, "fn"))
			}
		}
	}
	return slots.Value()
}
