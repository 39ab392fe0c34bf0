package js

import "math"

// openScope declares the names that n brings into scope, and reports whether
// any end with it. Those of the outermost node stay to the end.
func (a *Analyzer) openScope(n, parent Node) bool {
	a.bindings = a.bindings[:0]
	switch n := n.(type) {
	case *ArrowFunctionExpression:
		a.bindAll(n.Params)
	case *FunctionExpression:
		a.bindAll(n.Params)
	case *FunctionDeclaration:
		a.bindAll(n.Params)
	case *ObjectMethod:
		a.bindAll(n.Params)
	case *ClassMethod:
		a.bindAll(n.Params)
	case *CatchClause:
		a.bindings = AppendBindings(a.bindings, n.Param)
	case *BlockStatement:
		a.bindStatements(n.Body)
	case *SwitchStatement:
		// Inside a block or a case, that has bound the same names.
		if !is[*BlockStatement](parent) && !is[*SwitchCase](parent) {
			a.bindCases(n)
		}
	case *ForStatement, *ForInStatement, *ForOfStatement:
		a.bindLoop(n, false)
	}
	if len(a.bindings) == 0 {
		return false
	}
	base, visible, outermost := a.names.len(), *n.span(), n == a.outermost
	if outermost {
		visible.To = math.MaxInt32
	}
	for _, id := range a.bindings {
		if a.names.find(id.Name, base) >= 0 {
			continue
		}
		a.names.add(id.Name, 0)
		a.regions = append(a.regions, region{id.Name, visible.From, visible.To})
		if outermost {
			a.rootNames = append(a.rootNames, id.Name)
		}
	}
	return !outermost
}

func (a *Analyzer) bindAll(patterns []Pattern) {
	for _, pattern := range patterns {
		if property, ok := pattern.(*TSParameterProperty); ok && property.Modifiers == 0 {
			pattern = property.Parameter
		}
		a.bindings = AppendBindings(a.bindings, pattern)
	}
}

func (a *Analyzer) bindVariables(n *VariableDeclaration) {
	for _, declarator := range n.Declarations {
		a.bindings = AppendBindings(a.bindings, declarator.ID)
	}
}

func (a *Analyzer) bindStatements(body []Stmt) {
	for _, statement := range body {
		switch n := statement.(type) {
		case *VariableDeclaration:
			if !n.Declare {
				a.bindVariables(n)
			}
		case *FunctionDeclaration:
			a.bindings = append(a.bindings, n.ID)
		case *ClassDeclaration:
			if !n.Declare {
				a.bindings = append(a.bindings, n.ID)
			}
		case *ForStatement, *ForInStatement, *ForOfStatement:
			a.bindLoop(n, true)
		case *SwitchStatement:
			a.bindCases(n)
		}
	}
}

func (a *Analyzer) bindCases(n *SwitchStatement) {
	for _, clause := range n.Cases {
		a.bindStatements(clause.Consequent)
	}
}

// bindLoop binds a loop's var for the block around it, or else its let or const.
func (a *Analyzer) bindLoop(loop Stmt, hoisted bool) {
	var head Node
	switch n := loop.(type) {
	case *ForStatement:
		head = n.Init
	case *ForInStatement:
		head = n.Left
	case *ForOfStatement:
		head = n.Left
	}
	if n, ok := head.(*VariableDeclaration); ok && (n.Kind == "var") == hoisted {
		a.bindVariables(n)
	}
}
