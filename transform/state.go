package transform

// States holds the plugins' state of one compile. Read it with [StateIn].
type States struct{ values []any }

// States returns the state of this compile so far.
func (c *Context) States() States { return c.states }

// State returns this compile's value of type T, which starts as zero. Declare a
// type for the purpose, as for the key of a context.Context.
func State[T any](c *Context) *T {
	state := StateIn[T](c.states)
	if state == nil {
		state = new(T)
		c.states.values = append(c.states.values, state)
	}
	return state
}

// StateIn returns what a compile left in its [State] of type T, or nil if no
// pass asked for it. This is how a plugin hands back results.
func StateIn[T any](states States) *T {
	for _, v := range states.values {
		if state, ok := v.(*T); ok {
			return state
		}
	}
	return nil
}
