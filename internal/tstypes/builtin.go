package tstypes

import "github.com/vuec/vuec/js"

func isVuePackage(source string) bool {
	return source == "vue" || source == "@vue/reactivity" || source == "@vue/runtime-core" || source == "@vue/runtime-dom"
}

var refKinds = map[string]kinds{
	"Ref": only(objectKind), "ShallowRef": only(objectKind), "ComputedRef": only(objectKind), "WritableComputedRef": only(objectKind),
	"MaybeRef": only(objectKind), "MaybeRefOrGetter": only(objectKind, functionKind),
}

func isMaybeRef(name string) bool { return name == "MaybeRef" || name == "MaybeRefOrGetter" }

var globalKinds = map[string]kind{
	"Array": arrayKind, "ReadonlyArray": arrayKind, "Parameters": arrayKind, "ConstructorParameters": arrayKind,
	"Set": setKind, "ReadonlySet": setKind, "Map": mapKind, "ReadonlyMap": mapKind,
	"WeakSet": weakSetKind, "WeakMap": weakMapKind,
	"Function": functionKind, "Date": dateKind, "Promise": promiseKind, "Error": errorKind,
	"Object": objectKind, "Partial": objectKind, "Required": objectKind, "Readonly": objectKind,
	"Record": objectKind, "Pick": objectKind, "Omit": objectKind, "InstanceType": objectKind,
	"Uppercase": stringKind, "Lowercase": stringKind, "Capitalize": stringKind, "Uncapitalize": stringKind,
}

// argumentKinds returns the runtime types of a type argument, which may be missing.
func (r *Resolver) argumentKinds(t typ, arguments []js.Type, i int, keys bool) kinds {
	if i >= len(arguments) {
		return unknown
	}
	return r.kindsOf(t.at(arguments[i]), keys)
}

// builtinKinds returns the runtime types of a name that no file declares.
func (r *Resolver) builtinKinds(t typ, name string, arguments []js.Type) kinds {
	if k, ok := globalKinds[name]; ok {
		return only(k)
	}
	if result, ok := refKinds[name]; ok {
		if isMaybeRef(name) && len(arguments) > 0 {
			result.addAll(r.argumentKinds(t, arguments, 0, false))
		}
		return result
	}
	switch name {
	case "NonNullable":
		result := r.argumentKinds(t, arguments, 0, false)
		result.remove(nullKind)
		return result
	case "Exclude", "OmitThisParameter":
		return r.argumentKinds(t, arguments, 0, false)
	case "Extract":
		return r.argumentKinds(t, arguments, 1, false)
	}
	return unknown
}

// builtinKeyKinds is builtinKinds under keyof.
func (r *Resolver) builtinKeyKinds(t typ, name string, arguments []js.Type) kinds {
	switch name {
	case "String", "Array", "ArrayLike", "ReadonlyArray", "Parameters", "ConstructorParameters":
		return only(stringKind, numberKind)
	case "Record", "Partial", "Required", "Readonly":
		return r.argumentKinds(t, arguments, 0, true)
	case "Pick", "Extract":
		return r.argumentKinds(t, arguments, 1, false)
	case "Omit", "InstanceType":
		return unknown
	}
	if _, ok := globalKinds[name]; ok {
		return only(stringKind)
	}
	return unknown
}
