package render

// Unfused makes templates call every one of Vue's helpers as a function.
func Unfused() Option { return func(c *config) { c.unfused = true } }
