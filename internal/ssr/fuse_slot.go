package ssr

import (
	"github.com/vuec/vuec/internal/eval"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/js"
)

// slotsOwner returns the slot of _ctx, if n is _ctx.$slots.
func (z fuser) slotsOwner(n js.Node) (eval.Slot, bool) {
	if object, key, _ := eval.Member(n); key == "$slots" && z.isParam(object, "_ctx") {
		return z.Local(object)
	}
	return eval.Slot{}, false
}

// slotTest links the truth of _ctx.$slots.name, or returns nil.
func (z fuser) slotTest(n js.Node) eval.Expr {
	object, name, _ := eval.Member(n)
	context, ok := z.slotsOwner(object)
	if !ok {
		return nil
	}
	return func(f *eval.Frame) value {
		var o outlet
		runIn(f).findSlot(&o, f.Load(context), name)
		return jsvalue.Bool(o.code != nil || o.function.Truthy())
	}
}

// outlet adds _ssrRenderSlot(_ctx.$slots, name, props, fallback, _push, _parent, scope),
// and reports whether it could.
func (b *builder) outlet(n js.Node, args []js.Expr) bool {
	context, ok := b.slotsOwner(args[0])
	name, isFixed := b.stringLiteral(args[1])
	if !ok || !isFixed || !b.isNull(args[3]) && !eval.IsSimpleArrow(args[3]) {
		return false
	}
	fallback, pos := b.Arrow(args[3]), b.Pos(n)
	var props, scope eval.Expr
	if fields, ok := b.Fields(args[2]); !ok || len(fields) > 0 {
		props = b.Expr(args[2])
	}
	if len(args) > 6 {
		scope = b.Expr(args[6])
	}
	b.do(func(r *run, f *eval.Frame) {
		o := outlet{fallbackCode: fallback, frame: f}
		if r.findSlot(&o, f.Load(context), name); props != nil {
			o.props = props(f)
		}
		if scope != nil {
			o.scope = scope(f).Str()
		}
		r.s.Pos = pos
		r.renderSlot(&o)
	})
	return true
}

func (r *run) findSlot(o *outlet, context value, name string) {
	in, ok := context.Data().(*instance)
	switch {
	case !ok:
	case !in.slots.IsUndefined() || in.child == nil:
		slot, _ := r.s.OwnProperty(in.slots, name)
		o.function = slot.Value
	default:
		for _, slot := range in.child.site.slots {
			if slot.name == name {
				o.code, o.instance = slot.code, in
			}
		}
	}
}
