package jsvalue

import (
	"strconv"
	"strings"
	"sync/atomic"
)

// A symbol is its property key: symbolMark, what makes it unique and, if it has
// a description, a zero byte and that description.

var symbolCount atomic.Uint64

// NewSymbol returns a unique symbol. The description is a string or undefined.
func NewSymbol(description Value) Value {
	key := symbolMark + strconv.FormatUint(symbolCount.Add(1), 36)
	if description.IsString() {
		key += "\x00" + description.str()
	}
	return KeyValue(key)
}

// SymbolFor is Symbol.for.
func SymbolFor(name string) Value { return KeyValue(symbolMark + "*\x00" + name) }

// KeyValue returns the string or symbol that a property key stands for.
func KeyValue(key string) Value {
	if IsSymbolKey(key) {
		return Value{stringData(key), tagSymbol<<tagShift | uint64(len(key))}
	}
	return String(key)
}

func (v Value) symbolKey() string { return v.str() }

// Description returns a symbol's description, and whether it has one.
func (v Value) Description() (string, bool) {
	_, description, ok := strings.Cut(v.symbolKey(), "\x00")
	return description, ok
}

// IsRegistered reports whether a symbol came from [SymbolFor].
func (v Value) IsRegistered() bool { return strings.HasPrefix(v.symbolKey(), symbolMark+"*") }

func (v Value) symbolString() string {
	description, _ := v.Description()
	return "Symbol(" + description + ")"
}
