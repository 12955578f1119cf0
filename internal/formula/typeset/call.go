package typeset

import (
	"strings"

	"example.com/reproduce/internal/formula/syntax"
)

var nabla = upright("∇", `\nabla`)

// call sets a function in its usual notation. args are its arguments, already set.
func (s Style) call(e *syntax.Expr, args []box) box {
	last := args[len(args)-1]
	switch e.Name {
	case "norm":
		if len(args) > 1 {
			return subscript(norms.around(last), args[0])
		}
		return norms.around(last)
	case "abs":
		return bars.around(last)
	case "dot":
		return angles.around(list(args...))
	case "sqrt":
		return box{
			mathML: "<msqrt>" + last.mathML + "</msqrt>",
			tex:    `\sqrt{` + last.tex + "}",
			level:  syntax.PowerLevel, tall: last.tall,
		}
	case "min", "max":
		return row(syntax.AtomLevel, texFunction(e.Name), braces.around(list(args...)))
	case "exp", "log":
		return apply(texFunction(e.Name), last)
	case "grad":
		return apply(row(syntax.AtomLevel, nabla, symbol("f")), last)
	case "outer_grad":
		return apply(row(syntax.AtomLevel, nabla, symbol("omega")), last)
	case "T":
		return apply(symbol("T", args[0]), last)
	case "prox":
		return apply(symbol("prox", product(args[0], symbol("g"))), last)
	case "lim", "liminf", "limsup":
		return limit(e.Name, last)
	case "summable":
		return series(last, "<")
	case "always":
		return row(syntax.ChoiceLevel, last.within(syntax.OrLevel), prose(" for all "), symbol("n"))
	}
	return apply(s.name(e), last)
}

// texFunction sets a function that TeX has a command for.
func texFunction(name string) box {
	b := letters(name)
	b.tex = `\` + name
	return b
}

func apply(function, argument box) box {
	return row(syntax.AtomLevel, function, round.around(argument))
}

// limit sets lim, liminf or limsup as n tends to infinity. A thin space parts "lim" from the rest.
func limit(name string, sequence box) box {
	text := strings.TrimSuffix("lim\u2009"+strings.TrimPrefix(name, "lim"), "\u2009")
	sign := leaf(`<mo lspace="0" rspace="0.17em" movablelimits="true">`+text+"</mo>", `\`+name)
	toInfinity := row(syntax.CompareLevel, symbol("n"), operator("→", `\to`), infinity)
	sign = script("munder", "_", sign, toInfinity)
	return row(syntax.NotLevel, sign, sequence.afterOperator(syntax.ProductLevel))
}

// series compares the sum of a sequence with infinity.
func series(terms box, relation string) box {
	sum := script("munder", "_", operator("∑", `\sum`), symbol("n"))
	terms = terms.afterOperator(syntax.ProductLevel)
	return row(syntax.CompareLevel, sum, terms, operators[relation], infinity)
}
