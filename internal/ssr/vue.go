package ssr

import (
	"strconv"
	"strings"

	"github.com/vuec/vuec/internal/builtin"
	"github.com/vuec/vuec/internal/jsvalue"
	"github.com/vuec/vuec/internal/names"
)

// vueExports is the module "vue".
var vueExports = map[string]value{
	"Fragment": fragmentType, "Text": textType, "Comment": commentType, "Static": staticType,
	"Teleport": teleportType, "Suspense": suspenseType, "version": jsvalue.String("3.5.49"),
}

// clientHooks register functions that the server never calls.
var clientHooks = strings.Fields(`onBeforeMount onMounted onBeforeUpdate onUpdated onBeforeUnmount onUnmounted
	onActivated onDeactivated onErrorCaptured onRenderTracked onRenderTriggered onScopeDispose onWatcherCleanup`)

func init() {
	for _, name := range clientHooks {
		vueExports[name] = noopFunction
	}
	for name := range strings.FieldsSeq(`useCssVars openBlock setBlockTracking pushScopeId popScopeId warn
		getCurrentWatcher hydrateOnIdle hydrateOnVisible hydrateOnInteraction hydrateOnMediaQuery`) {
		vueExports[name] = noopFunction
	}
	exportReactivity()
	exportComposition()
	exportVNodes()
}

func exportReactivity() {
	export(vueExports, map[string]helper{
		"ref": ref, "shallowRef": shallowRef, "customRef": customRef, "toRef": toRef, "toRefs": toRefs, "toValue": toValue,
		"reactive": proxying(jsvalue.Tracked | jsvalue.Deep), "shallowReactive": proxying(jsvalue.Tracked),
		"readonly": proxying(jsvalue.Readonly | jsvalue.Deep), "shallowReadonly": proxying(jsvalue.Readonly),
		"isRef": predicate(value.IsRef), "isReactive": predicate(isReactive), "isReadonly": predicate(isReadonly), "isShallow": predicate(isShallow),
		"isProxy":    predicate(func(v value) bool { return v.Proxy() != 0 }),
		"computed":   func(r *run, args arguments) value { return r.newComputed(args.at(0), value{}) },
		"unref":      func(r *run, args arguments) value { return r.s.Unref(args.at(0)) },
		"toRaw":      func(_ *run, args arguments) value { return args.at(0).Raw() },
		"triggerRef": effect(func(r *run, _ arguments) { r.s.Writes++ }),
		"markRaw": func(r *run, args arguments) value {
			r.s.MarkRaw(args.at(0))
			return args.at(0)
		},
		"proxyRefs": func(r *run, args arguments) value {
			proxy := refsProxy(args.at(0))
			return r.s.NewHost(&proxy).Value()
		},
		"watch":           func(r *run, args arguments) value { return r.watch(args.at(0), args.at(1), args.at(2), value{}) },
		"watchEffect":     func(r *run, args arguments) value { return r.watch(args.at(0), value{}, args.at(1), value{}) },
		"watchPostEffect": watchWithFlush("post"),
		"watchSyncEffect": watchWithFlush("sync"),
		"effectScope":     func(r *run, _ arguments) value { return r.newScope() },
		"getCurrentScope": func(r *run, _ arguments) value {
			if r.scope.IsUndefined() && r.current != nil {
				return r.newScope()
			}
			return r.scope
		},
	})
}

func exportComposition() {
	export(vueExports, map[string]helper{
		"defineComponent": defineComponent, "defineAsyncComponent": defineAsyncComponent,
		"provide": provide, "inject": inject, "useModel": useModel,
		"mergeDefaults": mergeDefaults, "mergeModels": mergeModels, "createPropsRestProxy": restProps,
		"hasInjectionContext": func(r *run, _ arguments) value { return jsvalue.Bool(r.activeInstance() != nil) },
		"getCurrentInstance":  func(r *run, _ arguments) value { return r.internalOf(r.activeInstance()) },
		"useSlots":            func(r *run, _ arguments) value { return r.slotsOf(r.requireInstance("useSlots")) },
		"useAttrs":            func(r *run, _ arguments) value { return r.attrsOf(r.requireInstance("useAttrs")) },
		"useSSRContext":       func(r *run, _ arguments) value { return r.ensure(&r.context) },
		"useTemplateRef":      func(r *run, _ arguments) value { return r.s.NewShallowRef(jsvalue.Null()).Value() },
		"useId": func(r *run, _ arguments) value {
			in := r.activeInstance()
			if in == nil {
				return jsvalue.String("")
			}
			in.ids.ids++
			return r.s.Finish(strconv.AppendInt(append(r.s.Buffer(), in.ids.prefix...), int64(in.ids.ids-1), 10))
		},
		"useCssModule": func(r *run, args arguments) value {
			name := "$style"
			if args.at(0).IsString() {
				name = args[0].Str()
			}
			classes := get(r.s, r.requireInstance("useCssModule").def.cssModules, name)
			return r.ensure(&classes)
		},
		"onServerPrefetch": effect(func(r *run, args arguments) {
			if in := r.current; in != nil {
				r.stateOf(in).prefetch = append(r.stateOf(in).prefetch, args.at(0))
			}
		}),
		// What is to happen on the next tick comes too late for the page.
		"nextTick": func(r *run, _ arguments) value { return builtin.Async(r.s, func() value { return value{} }) },
		"withAsyncContext": func(r *run, args arguments) value {
			awaitable := r.s.Call(args.at(0), value{})
			if r.current != nil {
				r.startIDs(r.current)
			}
			return r.s.ArrayOf(awaitable, noopFunction)
		},
	})
}

func exportVNodes() {
	export(vueExports, map[string]helper{
		"h": h, "createVNode": createVNode, "createElementVNode": createVNode, "createBlock": createVNode, "createElementBlock": createVNode,
		"createTextVNode": leaf(textType, " "), "createCommentVNode": leaf(commentType, ""), "createStaticVNode": leaf(staticType, ""),
		"renderSlot": renderSlotVNode, "renderList": renderList, "createSlots": createSlots, "withDirectives": withDirectives,
		"withModifiers": first, "withKeys": first, "guardReactiveProps": first,
		"isVNode":        predicate(func(v value) bool { return asVNode(v) != nil }),
		"cloneVNode":     func(r *run, args arguments) value { return r.wrap(r.cloneVNode(r.toVNode(args.at(0)), args.at(1))) },
		"withCtx":        func(r *run, args arguments) value { return r.withContext(args.at(0), r.rendering, false) },
		"withMemo":       func(r *run, args arguments) value { return r.s.Call(args.at(1), value{}) },
		"mergeProps":     func(r *run, args arguments) value { return r.mergeProps(args...) },
		"normalizeProps": func(r *run, args arguments) value { return r.normalizeProps(args.at(0)) },
		"normalizeStyle": func(r *run, args arguments) value { return r.s.NormalizeStyle(args.at(0)) },
		"normalizeClass": func(r *run, args arguments) value { return jsvalue.String(r.s.NormalizeClass(args.at(0))) },
		"camelize":       onString(names.Camelize), "capitalize": onString(names.Capitalize), "toHandlerKey": onString(names.HandlerKey),
		"toDisplayString": func(r *run, args arguments) value { return jsvalue.String(r.s.ToDisplayString(args.at(0))) },
		"toHandlers": func(r *run, args arguments) value {
			handlers := r.s.NewObject(2)
			for event, handler := range r.s.Entries(args.at(0)) {
				r.s.Define(handlers, names.HandlerKey(event), handler)
			}
			return handlers.Value()
		},
		"resolveComponent": func(r *run, args arguments) value {
			name := newAssetName(r.s.ToString(args.at(0)))
			return r.resolveComponent(&name, args.at(1).Truthy())
		},
		"resolveDirective": func(r *run, args arguments) value {
			name := newAssetName(r.s.ToString(args.at(0)))
			return r.resolveDirective(&name)
		},
		"resolveDynamicComponent": func(r *run, args arguments) value { return r.resolveDynamic(args.at(0)) },
	})
}

func onString(convert func(string) string) helper {
	return func(r *run, args arguments) value { return jsvalue.String(convert(r.s.ToString(args.at(0)))) }
}
