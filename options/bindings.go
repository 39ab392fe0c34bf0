package options

import (
	"encoding/json"
	"fmt"
	"slices"
)

// A BindingKind says what a name in a component's script is. The zero value
// stands for an unknown name.
type BindingKind uint8

// Vue's binding types.
const (
	BindingData               BindingKind = iota + 1 // returned from data()
	BindingProps                                     // a prop
	BindingPropsAliased                              // a prop destructured under another name
	BindingSetupLet                                  // a let, which may hold a ref
	BindingSetupConst                                // a const that is never a ref
	BindingSetupReactiveConst                        // a const that holds a reactive object
	BindingSetupMaybeRef                             // a const that may be a ref
	BindingSetupRef                                  // a const that is a ref
	BindingOptions                                   // computed, a method or injected
	BindingLiteralConst                              // a const with a literal value
)

var bindingNames = [...]string{
	BindingData:               "data",
	BindingProps:              "props",
	BindingPropsAliased:       "props-aliased",
	BindingSetupLet:           "setup-let",
	BindingSetupConst:         "setup-const",
	BindingSetupReactiveConst: "setup-reactive-const",
	BindingSetupMaybeRef:      "setup-maybe-ref",
	BindingSetupRef:           "setup-ref",
	BindingOptions:            "options",
	BindingLiteralConst:       "literal-const",
}

// String returns Vue's name for the kind, such as "setup-ref".
func (k BindingKind) String() string {
	if int(k) >= len(bindingNames) {
		return ""
	}
	return bindingNames[k]
}

// IsSetup reports whether Vue's name for the kind starts with "setup".
func (k BindingKind) IsSetup() bool { return BindingSetupLet <= k && k <= BindingSetupRef }

// MarshalText returns Vue's name for the kind.
func (k BindingKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads Vue's name for a kind.
func (k *BindingKind) UnmarshalText(text []byte) error {
	i := slices.Index(bindingNames[:], string(text))
	if i < 1 {
		return fmt.Errorf("unknown binding type %q", text)
	}
	*k = BindingKind(i)
	return nil
}

// BindingMetadata tells the template what the component's script declares. In
// JSON it is Vue's flat object.
type BindingMetadata struct {
	Bindings map[string]BindingKind
	// PropsAliases maps the local name of each [BindingPropsAliased] to its prop:
	// Vue's __propsAliases.
	PropsAliases map[string]string
	// NotScriptSetup says that the bindings come from a plain <script>, so that
	// tags and directives do not resolve to them: Vue's __isScriptSetup: false.
	NotScriptSetup bool
}

// WithBindingMetadata lets the generated code reach each name where it lives,
// and not through the component's proxy. m must not change while it is in use.
func WithBindingMetadata(m *BindingMetadata) Option {
	return func(o *Options) { o.BindingMetadata = m }
}

// Kind returns the kind of a name, or 0 if it is unknown or m is nil.
func (m *BindingMetadata) Kind(name string) BindingKind {
	if m == nil {
		return 0
	}
	return m.Bindings[name]
}

const (
	scriptSetupKey  = "__isScriptSetup"
	propsAliasesKey = "__propsAliases"
)

// MarshalJSON writes Vue's flat object.
func (m *BindingMetadata) MarshalJSON() ([]byte, error) {
	flat := make(map[string]any, len(m.Bindings))
	for name, kind := range m.Bindings {
		flat[name] = kind
	}
	if m.NotScriptSetup {
		flat[scriptSetupKey] = false
	}
	if len(m.PropsAliases) > 0 {
		flat[propsAliasesKey] = m.PropsAliases
	}
	return json.Marshal(flat)
}

// UnmarshalJSON reads Vue's flat object.
func (m *BindingMetadata) UnmarshalJSON(data []byte) error {
	var flat map[string]json.RawMessage
	if err := json.Unmarshal(data, &flat); err != nil {
		return err
	}
	*m = BindingMetadata{Bindings: make(map[string]BindingKind, len(flat))}
	for name, value := range flat {
		var err error
		switch name {
		case scriptSetupKey:
			isSetup := true
			err = json.Unmarshal(value, &isSetup)
			m.NotScriptSetup = !isSetup
		case propsAliasesKey:
			err = json.Unmarshal(value, &m.PropsAliases)
		default:
			var kind BindingKind
			err = json.Unmarshal(value, &kind)
			m.Bindings[name] = kind
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return nil
}
