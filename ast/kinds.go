package ast

// Kind implements [Node].
func (*Root) Kind() Kind { return KindRoot }

// Kind implements [Node].
func (*Element) Kind() Kind { return KindElement }

// Kind implements [Node].
func (*Text) Kind() Kind { return KindText }

// Kind implements [Node].
func (*Comment) Kind() Kind { return KindComment }

// Kind implements [Node].
func (*Expression) Kind() Kind { return KindExpression }

// Kind implements [Node].
func (*Interpolation) Kind() Kind { return KindInterpolation }

// Kind implements [Node].
func (*Attribute) Kind() Kind { return KindAttribute }

// Kind implements [Node].
func (*Directive) Kind() Kind { return KindDirective }

// Kind implements [Node].
func (*Compound) Kind() Kind { return KindCompound }

// Kind implements [Node].
func (*If) Kind() Kind { return KindIf }

// Kind implements [Node].
func (*Branch) Kind() Kind { return KindBranch }

// Kind implements [Node].
func (*For) Kind() Kind { return KindFor }

// Kind implements [Node].
func (*TextCall) Kind() Kind { return KindTextCall }

// Kind implements [Node].
func (*VNodeCall) Kind() Kind { return KindVNodeCall }

// Kind implements [Node].
func (*Call) Kind() Kind { return KindCall }

// Kind implements [Node].
func (*Object) Kind() Kind { return KindObject }

// Kind implements [Node].
func (*Property) Kind() Kind { return KindProperty }

// Kind implements [Node].
func (*Array) Kind() Kind { return KindArray }

// Kind implements [Node].
func (*Function) Kind() Kind { return KindFunction }

// Kind implements [Node].
func (*Conditional) Kind() Kind { return KindConditional }

// Kind implements [Node].
func (*Cache) Kind() Kind { return KindCache }

// Kind implements [Node].
func (*Block) Kind() Kind { return KindBlock }

// Kind implements [Node].
func (*TemplateLiteral) Kind() Kind { return KindTemplateLiteral }

// Kind implements [Node].
func (*IfStatement) Kind() Kind { return KindIfStatement }

// Kind implements [Node].
func (*Assignment) Kind() Kind { return KindAssignment }

// Kind implements [Node].
func (*Sequence) Kind() Kind { return KindSequence }

// Kind implements [Node].
func (*Return) Kind() Kind { return KindReturn }

// Kind implements [Node].
func (*Raw) Kind() Kind { return KindRaw }

// Kind implements [Node].
func (*Markup) Kind() Kind { return KindMarkup }
