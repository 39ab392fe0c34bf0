package core

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/vuec/vuec/ast"
	"github.com/vuec/vuec/diag"
	"github.com/vuec/vuec/transform"
)

// If returns the pass that gathers an element with v-if, and its v-else-if and
// v-else siblings, into an [ast.If].
func If() transform.Pass {
	return transform.Structural(func(c *transform.Context, el *ast.Element, dir *ast.Directive) {
		if dir.Name != "else" && isBlank(dir.Exp) {
			c.Error(diag.VIfNoExpression, dir.Span)
			dir.Exp = c.New.Expression("true", dir.Span)
		}
		branch := newBranch(c, el, dir)
		// Vue resolves even the stray expression of a v-else.
		c.Resolve(dir.Exp)
		if dir.Name == "if" {
			branch.Key = firstFreeKey(c)
			c.Replace(c.New.If(branch))
		} else {
			attachBranch(c, el, branch)
		}
		// The walk does not come back to a <template> for a second condition.
		if branch.IsTemplate && cmp.Or(el.Directive("else"), el.Directive("else-if")) != nil && el.ValuedDirective("for") == nil {
			c.Error(diag.VElseNoAdjacentIf, el.Span)
		}
	}, "if", "else-if", "else").Named("v-if")
}

func newBranch(c *transform.Context, el *ast.Element, dir *ast.Directive) *ast.Branch {
	branch := c.New.Branch(dir.Exp, el.Span)
	if dir.Name == "else" {
		branch.Condition = nil
	}
	branch.UserKey, branch.IsTemplate = el.ValuedProp("key"), el.TagType == ast.TemplateTag
	if branch.IsTemplate && el.ValuedDirective("for") == nil {
		branch.Children = el.Children
	} else {
		branch.Children = c.New.Nodes(el)
	}
	return branch
}

// firstFreeKey continues the numbering of the nearest earlier sibling v-if.
func firstFreeKey(c *transform.Context) int {
	before, _ := c.Siblings()
	for _, sibling := range slices.Backward(before) {
		if earlier, ok := sibling.(*ast.If); ok {
			return earlier.Branches[len(earlier.Branches)-1].Key + 1
		}
	}
	return 0
}

// attachBranch moves a v-else or v-else-if to the If before it.
func attachBranch(c *transform.Context, el *ast.Element, branch *ast.Branch) {
	before, _ := c.Siblings()
	end := len(before)
	for end > 0 && IsCommentOrWhitespace(before[end-1]) {
		end--
	}
	var comments []ast.Node
	for _, between := range before[end:] {
		if between.Kind() == ast.KindComment && keepsComments(c) {
			comments = append(comments, between)
		}
	}
	c.RemoveBefore(len(before) - end)
	var chain *ast.If
	if end > 0 {
		chain, _ = before[end-1].(*ast.If)
	}
	if chain == nil {
		c.Error(diag.VElseNoAdjacentIf, el.Span)
		return
	}
	last := chain.Branches[len(chain.Branches)-1]
	if last.Condition == nil {
		c.Error(diag.VElseNoAdjacentIf, el.Span)
	}
	if len(chain.Branches) >= c.Options.Limits.Depth {
		c.TooDeep(el.Span)
	}
	checkKey(c, chain, branch.UserKey)
	if len(comments) > 0 {
		branch.Children = append(comments, branch.Children...)
	}
	branch.Key = last.Key + 1
	chain.Branches = append(chain.Branches, branch)
	Drop(c, el)
	c.Visit(chain, branch)
}

// keepsComments reports whether comments between branches move into the next
// one. A transition needs a single child.
func keepsComments(c *transform.Context) bool {
	parent, ok := c.Parent().(*ast.Element)
	inTransition := ok && (parent.Tag == "transition" || parent.Tag == "Transition")
	return !inTransition && !c.Options.IsProd
}

// checkKey reports a key that earlier branches have too.
func checkKey(c *transform.Context, chain *ast.If, key ast.Prop) {
	if key == nil {
		return
	}
	for _, earlier := range chain.Branches {
		same := false
		switch a := ast.PropValue(earlier.UserKey).(type) {
		case *ast.Text:
			b, ok := ast.PropValue(key).(*ast.Text)
			same = ok && a.Content == b.Content
		case *ast.Expression:
			// The new key is not resolved yet, so only unprefixed code matches.
			b, ok := ast.PropValue(key).(*ast.Expression)
			same = ok && !a.IsCompound() && a.Static == b.Static && a.Code() == b.Content
		}
		if same {
			c.Error(diag.VIfSameKey, key.Loc())
		}
	}
}

// conditionals turns each branch into one more test of its If's code.
func conditionals() transform.Pass {
	return transform.Exit(func(c *transform.Context, branch *ast.Branch) {
		chain, ok := c.Parent().(*ast.If)
		if !ok {
			return
		}
		code := branchVNode(c, branch)
		if branch.Condition != nil {
			label := `"v-if"`
			if c.Options.IsProd {
				label = `""`
			}
			code = c.New.Conditional(branch.Condition, code, c.Call(ast.CreateCommentVNode, c.New.Raw(label), c.New.Raw("true")))
		}
		if first, ok := withoutOnce(chain.Codegen).(*ast.Conditional); ok {
			lastTest(first).Else = code
		} else {
			chain.Codegen = code
		}
	}).Named("v-if code")
}

func lastTest(test *ast.Conditional) *ast.Conditional {
	for {
		next, ok := test.Else.(*ast.Conditional)
		if !ok {
			return test
		}
		test = next
	}
}

// branchVNode returns the content of a branch as one block with a key.
func branchVNode(c *transform.Context, branch *ast.Branch) ast.Node {
	number := c.New.Raw(strconv.Itoa(branch.Key))
	number.Const = ast.CanCache
	key := c.New.Property("key", number)
	if len(branch.Children) == 1 {
		switch only := branch.Children[0].(type) {
		case *ast.For:
			addKey(c, only.Codegen, key)
			return only.Codegen
		case *ast.Element:
			if only.Codegen == nil {
				return only
			}
			inner := withoutMemo(withoutOnce(only.Codegen))
			if vnode, ok := inner.(*ast.VNodeCall); ok {
				setBlock(c, vnode, true)
			}
			addKey(c, inner, key)
			return only.Codegen
		}
	}
	flag := ast.PatchStableFragment
	if !branch.IsTemplate {
		flag |= devRootFlag(c, branch.Children)
	}
	return fragment(c, key, c.New.Array(branch.Children), flag, branch.Span)
}
