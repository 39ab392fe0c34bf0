package js

// An Operator is a unary, update, binary, logical or assignment operator.
type Operator uint8

// The operators. Add and Sub also stand for unary + and -.
const (
	_ Operator = iota

	Nullish    // ??
	Or         // ||
	And        // &&
	BitOr      // |
	BitXor     // ^
	BitAnd     // &
	Eq         // ==
	NotEq      // !=
	StrictEq   // ===
	StrictNeq  // !==
	Less       // <
	Greater    // >
	LessEq     // <=
	GreaterEq  // >=
	Shl        // <<
	Shr        // >>
	UShr       // >>>
	Add        // +
	Sub        // -
	Mul        // *
	Div        // /
	Mod        // %
	Pow        // **
	In         // in
	Instanceof // instanceof

	Not    // !
	BitNot // ~
	Typeof // typeof
	Void   // void
	Delete // delete
	Inc    // ++
	Dec    // --

	Assign        // =
	NullishAssign // ??=
	OrAssign      // ||=
	AndAssign     // &&=
	BitOrAssign   // |=
	BitXorAssign  // ^=
	BitAndAssign  // &=
	ShlAssign     // <<=
	ShrAssign     // >>=
	UShrAssign    // >>>=
	AddAssign     // +=
	SubAssign     // -=
	MulAssign     // *=
	DivAssign     // /=
	ModAssign     // %=
	PowAssign     // **=
)

var operatorText = [256]string{
	Nullish: "??", Or: "||", And: "&&", BitOr: "|", BitXor: "^", BitAnd: "&",
	Eq: "==", NotEq: "!=", StrictEq: "===", StrictNeq: "!==",
	Less: "<", Greater: ">", LessEq: "<=", GreaterEq: ">=", Shl: "<<", Shr: ">>", UShr: ">>>",
	Add: "+", Sub: "-", Mul: "*", Div: "/", Mod: "%", Pow: "**", In: "in", Instanceof: "instanceof",
	Not: "!", BitNot: "~", Typeof: "typeof", Void: "void", Delete: "delete", Inc: "++", Dec: "--",
	Assign: "=", NullishAssign: "??=", OrAssign: "||=", AndAssign: "&&=",
	BitOrAssign: "|=", BitXorAssign: "^=", BitAndAssign: "&=",
	ShlAssign: "<<=", ShrAssign: ">>=", UShrAssign: ">>>=",
	AddAssign: "+=", SubAssign: "-=", MulAssign: "*=", DivAssign: "/=", ModAssign: "%=", PowAssign: "**=",
}

// String returns the operator as it is written.
func (op Operator) String() string { return operatorText[op] }

// Binary returns the operator that a compound assignment applies: Add for
// AddAssign. It returns zero for Assign and for all other operators.
func (op Operator) Binary() Operator {
	switch {
	case NullishAssign <= op && op <= BitAndAssign:
		return op - NullishAssign + Nullish
	case ShlAssign <= op && op <= PowAssign:
		return op - ShlAssign + Shl
	}
	return 0
}
