package typeset

import (
	"math"

	"example.com/reproduce/internal/formula/syntax"
)

// Define sets an equation whose sides are written in the program, and never by a user. Beyond
// the language of methods, they may hold the p-norm norm(p, x) and the name infinity.
func Define(left, right string) Math {
	value := mustParse(right)
	text := left + " = " + value.String()
	resolveInfinity(value)
	s := Style(func(string) bool { return false })
	return equation(s.set(mustParse(left)), s.set(value)).math(text)
}

func resolveInfinity(e *syntax.Expr) {
	if e.Op == syntax.Name && e.Name == "infinity" {
		e.Op = syntax.Number
		e.Value = math.Inf(1)
	}
	for _, arg := range e.Args {
		resolveInfinity(arg)
	}
}
