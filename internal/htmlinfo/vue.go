package htmlinfo

// IsGloballyAllowed reports whether a template expression may use the
// JavaScript global of this name.
func IsGloballyAllowed(name string) bool {
	switch name {
	case "Array", "BigInt", "Boolean", "Date", "Error", "Infinity", "Intl", "JSON", "Map",
		"Math", "NaN", "Number", "Object", "RegExp", "Set", "String", "Symbol", "console",
		"decodeURI", "decodeURIComponent", "encodeURI", "encodeURIComponent", "isFinite",
		"isNaN", "parseFloat", "parseInt", "undefined":
		return true
	}
	return false
}

// IsReservedProp reports whether Vue consumes the prop itself, so that it
// reaches neither the element nor the component.
func IsReservedProp(name string) bool {
	switch name {
	case "", "key", "onVnodeBeforeMount", "onVnodeBeforeUnmount", "onVnodeBeforeUpdate",
		"onVnodeMounted", "onVnodeUnmounted", "onVnodeUpdated", "ref", "ref_for",
		"ref_key":
		return true
	}
	return false
}

// IsBuiltInDirective reports whether name, without "v-", is one of Vue's own
// directives.
func IsBuiltInDirective(name string) bool {
	switch name {
	case "bind", "cloak", "else", "else-if", "for", "html", "if", "memo", "model", "on",
		"once", "pre", "show", "slot", "text":
		return true
	}
	return false
}

// IsCoreComponent reports whether tag names a component that Vue provides on
// every platform.
func IsCoreComponent(tag string) bool {
	switch tag {
	case "BaseTransition", "KeepAlive", "Suspense", "Teleport", "base-transition",
		"keep-alive", "suspense", "teleport":
		return true
	}
	return false
}

// ReflectedAttribute returns the attribute of a DOM property that has another
// name, or "".
func ReflectedAttribute(property string) string {
	switch property {
	case "acceptCharset":
		return "accept-charset"
	case "className":
		return "class"
	case "htmlFor":
		return "for"
	case "httpEquiv":
		return "http-equiv"
	}
	return ""
}
