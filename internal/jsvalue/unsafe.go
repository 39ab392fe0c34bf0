package jsvalue

import "unsafe"

// This file holds all pointer arithmetic and casts. Each caller knows the type
// behind a pointer from a Value's tag or from a goType built by reflection.

type pointer = unsafe.Pointer

const pointerSize = unsafe.Sizeof(pointer(nil))

// sliceHeader is the start of every Go slice.
type sliceHeader struct {
	data pointer
	len  int
}

func addressOf[T any](p *T) pointer       { return pointer(p) }
func at[T any](p pointer) *T              { return (*T)(p) }
func offset(p pointer, n uintptr) pointer { return unsafe.Add(p, n) }
func stringData(s string) pointer         { return pointer(unsafe.StringData(s)) }
func stringAt(p pointer, n int) string    { return unsafe.String((*byte)(p), n) }

// asString views bytes that will not change while the string is in use.
func asString(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

// asMap turns the word that represents a map back into the map.
func asMap[T any](word pointer) map[string]T { return *(*map[string]T)(pointer(&word)) }

// dataWord returns the second word of an interface: the value if it has the
// shape of a pointer, and its address otherwise.
func dataWord(x any) pointer { return (*[2]pointer)(pointer(&x))[1] }
