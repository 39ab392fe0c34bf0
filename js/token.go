package js

// A token is a kind of lexeme. An operator's token has the value of its
// [Operator].
type token uint8

const (
	tEOF        token = 0
	tNullish          = token(Nullish)
	tOr               = token(Or)
	tAnd              = token(And)
	tPipe             = token(BitOr)
	tAmpersand        = token(BitAnd)
	tLess             = token(Less)
	tGreater          = token(Greater)
	tShl              = token(Shl)
	tPlus             = token(Add)
	tMinus            = token(Sub)
	tStar             = token(Mul)
	tSlash            = token(Div)
	tPow              = token(Pow)
	tIn               = token(In)
	tInstanceof       = token(Instanceof)
	tBang             = token(Not)
	tTilde            = token(BitNot)
	tTypeof           = token(Typeof)
	tVoid             = token(Void)
	tDelete           = token(Delete)
	tInc              = token(Inc)
	tDec              = token(Dec)
	tAssign           = token(Assign)
	tSlashEq          = token(DivAssign)
)

const (
	tLParen token = token(PowAssign) + 1 + iota
	tRParen
	tLBracket
	tRBracket
	tLBrace
	tRBrace
	tComma
	tSemicolon
	tColon
	tDot
	tEllipsis
	tQuestion
	tQuestionDot
	tArrow
	tAt
	tHash // alone, it is never valid
	tBacktick
	tString
	tNumber
	tBigInt
	tPrivateName

	// Words that are always good identifiers.
	tName
	tAbstract
	tAs
	tAsserts
	tAsync
	tDeclare
	tFrom
	tGet
	tGlobal
	tInfer
	tIs
	tKeyof
	tModule
	tNamespace
	tOf
	tOverride
	tReadonly
	tSatisfies
	tSet
	tType
	tUnique
	tUsing
	tPrimitiveType // string, number, any...

	// Words that are identifiers in some places.
	tEscapedName
	tArguments
	tAwait
	tEnum
	tImplements // the first word that strict mode reserves
	tInterface
	tLet
	tPackage
	tPrivate
	tProtected
	tPublic
	tStatic
	tYield

	// Keywords, apart from those that are operators.
	tBreak
	tCase
	tCatch
	tClass
	tConst
	tContinue
	tDebugger
	tDefault
	tDo
	tElse
	tExport
	tExtends
	tFalse
	tFinally
	tFor
	tFunction
	tIf
	tImport
	tNew
	tNull
	tReturn
	tSuper
	tSwitch
	tThis
	tThrow
	tTrue
	tTry
	tVar
	tWhile
	tWith
)

func (t token) isIdentifier() bool { return tName <= t && t <= tYield }
func (t token) isAssignment() bool { return tAssign <= t && t <= token(PowAssign) }
func (t token) isWord() bool {
	return t >= tName || t == tIn || t == tInstanceof || tTypeof <= t && t <= tDelete
}
func (t token) isKeyword() bool { return t.isWord() && !t.isIdentifier() }

// isLiteralKey reports whether t can be a property's name.
func (t token) isLiteralKey() bool { return t.isWord() || tString <= t && t <= tBigInt }

func (t token) startsExpression() bool {
	switch t {
	case tLParen, tLBracket, tLBrace, tBacktick, tString, tNumber, tBigInt, tPrivateName, tPlus, tMinus,
		tClass, tFalse, tFunction, tImport, tNew, tNull, tSuper, tThis, tThrow, tTrue:
		return true
	}
	return t.isIdentifier() || tBang <= t && t <= tDec
}

const relationalPrecedence = 7

// precedence is zero for a token that is no binary operator.
var precedence = [256]uint8{
	Nullish: 1, Or: 1, And: 2, BitOr: 3, BitXor: 4, BitAnd: 5,
	Eq: 6, NotEq: 6, StrictEq: 6, StrictNeq: 6,
	Less: 7, Greater: 7, LessEq: 7, GreaterEq: 7, In: 7, Instanceof: 7, tAs: 7, tSatisfies: 7,
	Shl: 8, Shr: 8, UShr: 8, Add: 9, Sub: 9, Mul: 10, Div: 10, Mod: 10, Pow: 11,
}

var tokenText = [256]string{
	tLess: "<", tGreater: ">", tAssign: "=", tSlash: "/", tIn: "in", tInstanceof: "instanceof",
	tTypeof: "typeof", tVoid: "void", tDelete: "delete",
	tLParen: "(", tRParen: ")", tLBracket: "[", tRBracket: "]", tLBrace: "{", tRBrace: "}",
	tComma: ",", tSemicolon: ";", tColon: ":", tEllipsis: "...", tQuestion: "?", tArrow: "=>",

	tAbstract: "abstract", tAs: "as", tAsserts: "asserts", tAsync: "async", tDeclare: "declare",
	tFrom: "from", tGet: "get", tGlobal: "global", tInfer: "infer", tIs: "is", tKeyof: "keyof",
	tModule: "module", tNamespace: "namespace", tOf: "of", tOverride: "override", tReadonly: "readonly",
	tSatisfies: "satisfies", tSet: "set", tType: "type", tUnique: "unique", tUsing: "using",

	tArguments: "arguments", tAwait: "await", tEnum: "enum", tImplements: "implements",
	tInterface: "interface", tLet: "let", tPackage: "package", tPrivate: "private",
	tProtected: "protected", tPublic: "public", tStatic: "static", tYield: "yield",

	tBreak: "break", tCase: "case", tCatch: "catch", tClass: "class", tConst: "const",
	tContinue: "continue", tDebugger: "debugger", tDefault: "default", tDo: "do", tElse: "else",
	tExport: "export", tExtends: "extends", tFalse: "false", tFinally: "finally", tFor: "for",
	tFunction: "function", tIf: "if", tImport: "import", tNew: "new", tNull: "null", tReturn: "return",
	tSuper: "super", tSwitch: "switch", tThis: "this", tThrow: "throw", tTrue: "true", tTry: "try",
	tVar: "var", tWhile: "while", tWith: "with",
}
