package formula

import (
	"slices"

	"example.com/reproduce/internal/formula/syntax"
)

// signature is the type of a function of the language.
type signature struct {
	usage    string
	args     []Type
	result   Type
	repeats  bool // the last argument may repeat
	sequence bool // it speaks of all n, and so stands only in a condition
}

var twoScalars = []Type{Scalar, Scalar}

var functions = map[string]signature{
	"grad":       {usage: "grad(point)", args: []Type{Point}, result: Point},
	"outer_grad": {usage: "outer_grad(point)", args: []Type{Point}, result: Point},
	"prox":       {usage: "prox(step, point)", args: []Type{Scalar, Point}, result: Point},
	"T":          {usage: "T(step, point)", args: []Type{Scalar, Point}, result: Point},
	"f":          {usage: "f(point)", args: []Type{Point}, result: Scalar},
	"norm":       {usage: "norm(point)", args: []Type{Point}, result: Scalar},
	"dot":        {usage: "dot(point, point)", args: []Type{Point, Point}, result: Scalar},

	"min": {usage: "min(scalar, scalar, ...)", args: twoScalars, result: Scalar, repeats: true},
	"max": {usage: "max(scalar, scalar, ...)", args: twoScalars, result: Scalar, repeats: true},

	"abs":      {usage: "abs(scalar)", args: []Type{Scalar}, result: Scalar},
	"sqrt":     {usage: "sqrt(scalar)", args: []Type{Scalar}, result: Scalar},
	"exp":      {usage: "exp(scalar)", args: []Type{Scalar}, result: Scalar},
	"log":      {usage: "log(scalar)", args: []Type{Scalar}, result: Scalar},
	"nesterov": {usage: "nesterov(n)", args: []Type{Scalar}, result: Scalar},

	"lim":      {usage: "lim(scalar)", args: []Type{Scalar}, result: Scalar, sequence: true},
	"liminf":   {usage: "liminf(scalar)", args: []Type{Scalar}, result: Scalar, sequence: true},
	"limsup":   {usage: "limsup(scalar)", args: []Type{Scalar}, result: Scalar, sequence: true},
	"summable": {usage: "summable(scalar)", args: []Type{Scalar}, result: Truth, sequence: true},
	"always":   {usage: "always(condition)", args: []Type{Truth}, result: Truth, sequence: true},
}

// check gives a formula its type and resolves the names in it.
func (c *checker) check(e *syntax.Expr, s scope) (*Node, error) {
	c.nodeCount++
	if c.nodeCount > MaxNodes {
		return nil, e.Errorf("the method is too long; "+
			"the limit is %d operations, with each call of a parameter written out", MaxNodes)
	}
	n := &Node{Expr: e, Type: Scalar}
	for i, arg := range e.Args {
		operand, err := c.check(arg, c.branch(n, i, s))
		if err != nil {
			return nil, err
		}
		n.Operands = append(n.Operands, operand)
		n.Needs |= operand.Needs
	}
	switch e.Op {
	case syntax.Number:
		return n, nil
	case syntax.Name, syntax.Index:
		return n, c.resolve(n, s)
	case syntax.Call:
		return n, c.call(n, s)
	}
	return n, operate(n)
}

// branch makes operand i of n a safeguard if it is one, and returns its scope.
func (c *checker) branch(n *Node, i int, s scope) scope {
	isBranch := n.IsCall("min", "max") || n.Op == syntax.Choice && i > 0
	if !isBranch || s.parameter == nil || !c.inRun {
		return s
	}
	guard, seen := c.guards[n.Args[i]]
	if !seen {
		guard = len(c.Safeguards)
		c.guards[n.Args[i]] = guard
		c.Safeguards = append(c.Safeguards, Safeguard{
			Parameter: s.parameter, Of: n.Expr, Branch: n.Args[i], Within: s.guard,
		})
	}
	n.guards = append(n.guards, guard)
	n.Needs |= NeedsLaziness
	s.guard = guard
	return s
}

func (c *checker) call(n *Node, s scope) error {
	sig, isFunction := functions[n.Name]
	switch {
	case !isFunction:
		return c.apply(n, s)
	case sig.sequence && s.place != inCondition:
		return n.Errorf("%s speaks of a whole sequence, so it stands only under conditions", n.Name)
	case len(n.Args) < len(sig.args) || len(n.Args) > len(sig.args) && !sig.repeats:
		return n.Errorf("%s has the wrong number of arguments; write %s", quote(n.Expr), sig.usage)
	}
	for i, operand := range n.Operands {
		if operand.Type != sig.args[min(i, len(sig.args)-1)] {
			return mistyped(n, operand, "write "+sig.usage)
		}
	}
	n.Type = sig.result
	if sig.sequence {
		n.Needs &^= NeedsN // A limit or a sum over all n no longer depends on n.
	}
	return nil
}

// rule lists the operand types that an operator takes, each followed by the
// type of the result.
type rule struct {
	forms  [][]Type
	advice string
}

var (
	onScalars = []Type{Scalar, Scalar, Scalar}
	sumRule   = rule{
		[][]Type{onScalars, {Point, Point, Point}}, "+ and - join two scalars or two points",
	}
	logicRule = rule{[][]Type{{Truth, Truth, Truth}}, `"and" and "or" join conditions`}
)

var rules = map[syntax.Op]rule{
	syntax.Add: sumRule,
	syntax.Sub: sumRule,
	syntax.And: logicRule,
	syntax.Or:  logicRule,
	syntax.Mul: {
		[][]Type{onScalars, {Scalar, Point, Point}, {Point, Scalar, Point}},
		"* needs a scalar on one side, and the inner product is dot(u, v)",
	},
	syntax.Div: {
		[][]Type{onScalars, {Point, Scalar, Point}}, "only a scalar, such as norm(v), can divide",
	},
	syntax.Mod:    {[][]Type{onScalars}, "% takes scalars"},
	syntax.Pow:    {[][]Type{onScalars}, "^ takes scalars, as in norm(v)^2"},
	syntax.Negate: {[][]Type{{Scalar, Scalar}, {Point, Point}}, "- negates a scalar or a point"},
	syntax.Not:    {[][]Type{{Truth, Truth}}, "write not (a < b), with the brackets"},
	syntax.Choice: {
		[][]Type{
			{Truth, Scalar, Scalar, Scalar}, {Truth, Point, Point, Point}, {Truth, Truth, Truth, Truth},
		},
		"in c ? a : b, c is a condition, and a and b are of one kind",
	},
}

// operate gives the type of an operator's result.
func operate(n *Node) error {
	if n.Op == syntax.Compare {
		return compare(n)
	}
	r := rules[n.Op]
	forms := slices.Clone(r.forms)
	for i, operand := range n.Operands {
		forms = slices.DeleteFunc(forms, func(form []Type) bool { return form[i] != operand.Type })
		if len(forms) == 0 {
			return mistyped(n, operand, r.advice)
		}
	}
	n.Type = forms[0][len(n.Operands)]
	return nil
}

func compare(n *Node) error {
	n.Type = Truth
	n.Needs |= NeedsLaziness
	want := Scalar
	if r := n.Relations[0]; (r == "==" || r == "!=") && n.Operands[0].Type == Point {
		want = Point
	}
	for _, operand := range n.Operands {
		if operand.Type != want {
			return mistyped(n, operand,
				`compare scalars, or two points with == or !=, and join comparisons with "and"`)
		}
	}
	return nil
}

// mistyped is the error for an operand of n that has the wrong type. A common
// cause is a scalar that is missing under init, and so was taken for a point.
func mistyped(n, operand *Node, advice string) error {
	guessed := n.Find(func(n *Node) bool { return n.Variable != nil && n.Variable.readEarly != nil })
	if guessed != nil {
		advice += "; if " + guessed.Name + " is a scalar, give it a value under init"
	}
	return operand.Errorf("in %s, %s is %s; %s",
		quote(n.Expr), quote(operand.Expr), operand.Type, advice)
}

// quote writes a formula for a message, cut short if it is long.
func quote(e *syntax.Expr) string {
	const limit = 80
	text := e.String()
	if len(text) > limit {
		return text[:limit] + "…"
	}
	return text
}
