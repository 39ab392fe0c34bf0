package tstypes

// Unknown stands for a type that says nothing about its values at run time.
const Unknown = "Unknown"

// A kind is a type that Vue can check at run time.
type kind uint8

const (
	unknownKind kind = iota
	nullKind
	stringKind
	numberKind
	booleanKind
	symbolKind
	objectKind
	functionKind
	arrayKind
	setKind
	mapKind
	weakSetKind
	weakMapKind
	dateKind
	promiseKind
	errorKind
	kindCount
)

var kindNames = [kindCount]string{
	Unknown, "null", "String", "Number", "Boolean", "Symbol", "Object", "Function",
	"Array", "Set", "Map", "WeakSet", "WeakMap", "Date", "Promise", "Error",
}

// kinds is a set that remembers the order of its elements, since Vue casts a
// Boolean prop differently if String comes first.
type kinds struct {
	list  [kindCount]kind
	count uint8
	has   uint16
}

func only(list ...kind) (set kinds) {
	for _, k := range list {
		set.add(k)
	}
	return set
}

func (set *kinds) add(k kind) {
	if set.has&(1<<k) == 0 {
		set.has |= 1 << k
		set.list[set.count] = k
		set.count++
	}
}

func (set *kinds) addAll(other kinds) {
	for _, k := range other.list[:other.count] {
		set.add(k)
	}
}

func (set *kinds) remove(unwanted kind) {
	all := *set
	*set = kinds{}
	for _, k := range all.list[:all.count] {
		if k != unwanted {
			set.add(k)
		}
	}
}

func (set *kinds) names() []string {
	if set.count == 1 {
		first := set.list[0]
		return kindNames[first : first+1 : first+1]
	}
	names := make([]string, set.count)
	for i := range names {
		names[i] = kindNames[set.list[i]]
	}
	return names
}
