package ast

// A PatchFlag tells Vue's runtime which parts of a vnode can change.
type PatchFlag int16

// The flags. All but PatchCached are bits, and combine.
const (
	PatchText PatchFlag = 1 << iota
	PatchClass
	PatchStyle
	PatchProps
	PatchFullProps
	PatchNeedHydration
	PatchStableFragment
	PatchKeyedFragment
	PatchUnkeyedFragment
	PatchNeedPatch
	PatchDynamicSlots
	PatchDevRootFragment

	PatchCached PatchFlag = -1
)

var patchFlagNames = [...]string{
	"TEXT", "CLASS", "STYLE", "PROPS", "FULL_PROPS", "NEED_HYDRATION", "STABLE_FRAGMENT",
	"KEYED_FRAGMENT", "UNKEYED_FRAGMENT", "NEED_PATCH", "DYNAMIC_SLOTS", "DEV_ROOT_FRAGMENT",
}

// String returns Vue's names for the flags, such as "TEXT, CLASS".
func (f PatchFlag) String() string { return string(f.AppendNames(nil)) }

// AppendNames appends the text of [PatchFlag.String] to dst.
func (f PatchFlag) AppendNames(dst []byte) []byte {
	if f == PatchCached {
		return append(dst, "CACHED"...)
	}
	separator := ""
	for bit, name := range &patchFlagNames {
		if f&(1<<bit) != 0 {
			dst = append(append(dst, separator...), name...)
			separator = ", "
		}
	}
	return dst
}
