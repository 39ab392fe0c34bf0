package options

import (
	"cmp"
	"errors"
)

// The default limits.
const (
	DefaultMaxSource = 16 << 20
	DefaultMaxDepth  = 1000
	DefaultMaxOutput = 64 << 20
	DefaultMaxErrors = 100
)

// Offsets are 32 bits wide, and the passes recurse once for each level on a
// stack that Go caps.
const (
	highestSource = 1 << 30
	highestDepth  = 50_000
)

// Limits bounds the work of one compile. Input past a limit gets an error.
type Limits struct {
	Source int `json:"source"` // bytes of source; at most 1 GiB
	Depth  int `json:"depth"`  // levels of nesting; at most 50,000
	Output int `json:"output"` // bytes of generated code
	Errors int `json:"errors"` // errors reported, and warnings reported
}

// WithLimits changes the limits that are not zero in l.
func WithLimits(l Limits) Option {
	return func(o *Options) {
		o.Limits = Limits{
			Source: cmp.Or(l.Source, o.Limits.Source),
			Depth:  cmp.Or(l.Depth, o.Limits.Depth),
			Output: cmp.Or(l.Output, o.Limits.Output),
			Errors: cmp.Or(l.Errors, o.Limits.Errors),
		}
	}
}

func (l Limits) validate() error {
	switch {
	case min(l.Source, l.Depth, l.Output, l.Errors) < 1:
		return errors.New("limits must be positive")
	case l.Source > highestSource:
		return errors.New("the source limit must be at most 1 GiB")
	case l.Depth > highestDepth:
		return errors.New("the depth limit must be at most 50,000")
	}
	return nil
}
