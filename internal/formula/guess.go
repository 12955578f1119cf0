package formula

import (
	"slices"

	"example.com/reproduce/internal/formula/syntax"
)

// A variable that is read before its first assignment, and has no value under init, is taken for
// a point that begins at the start. Where it was meant as a scalar, arithmetic entry by entry
// would run another method without a word. So such a guess is followed through the formulas.

// inheritGuess marks arithmetic whose only points are guessed.
func (n *Node) inheritGuess() {
	isArithmetic := n.Role == Operation && n.Op != syntax.Call ||
		n.Role == Library && slices.Contains([]string{"sin", "cos", "sign"}, n.Name)
	if !isArithmetic {
		return
	}
	for _, operand := range n.Operands {
		if !operand.Type.isArray() {
			continue
		}
		n.guess = operand.guess
		if n.guess == nil {
			return
		}
	}
}

// refuseGuess refuses a guessed point where a scalar would do as well. Only the first argument
// of a function such as project_l1, and what a matrix multiplies, are evidently points.
func refuseGuess(n *Node) error {
	takesScalars := n.Op != syntax.Call || functions[n.Name].usage != "" && n.Name != "norm"
	for i, operand := range n.Operands {
		if operand.guess != nil && (i > 0 || takesScalars) && n.Operands[0].Type != Matrix {
			return operand.Errorf("in %s, %s has no first value; "+
				"if %[2]s is a scalar, give it a value under init, and if it is a point, give it start",
				quote(n.Expr), operand.guess.Name)
		}
	}
	return nil
}
