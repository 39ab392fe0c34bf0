package jsvalue

import (
	"cmp"
	"math"
)

// ArrayIndex reports whether key is the canonical form of an array index.
func ArrayIndex(key string) (int, bool) {
	if key == "" || key[0] > '9' || len(key) > 10 || key[0] == '0' && len(key) > 1 {
		return 0, false
	}
	var n uint64
	for i := range len(key) {
		digit := key[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = n*10 + uint64(digit)
	}
	return int(n), n < math.MaxUint32 && n <= math.MaxInt
}

// compareKeys, in a stable sort, gives JavaScript's key order: array indices
// ascending, then all other keys as they came.
func compareKeys(a, b string) int {
	return cmp.Compare(keyRank(a), keyRank(b))
}

func keyRank(key string) int {
	if i, ok := ArrayIndex(key); ok {
		return i
	}
	return math.MaxInt
}

// symbolMark starts the property key of a symbol. No text contains this byte.
const symbolMark = "\xff"

// The property keys of the well-known symbols that take effect.
const (
	KeyIterator    = symbolMark + "\x00Symbol.iterator"
	KeyToPrimitive = symbolMark + "\x00Symbol.toPrimitive"
	KeyToStringTag = symbolMark + "\x00Symbol.toStringTag"
)

// IsSymbolKey reports whether a property key stands for a symbol.
func IsSymbolKey(key string) bool { return key != "" && key[0] == symbolMark[0] }
