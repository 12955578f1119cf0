package typeset

import (
	"strconv"
	"strings"
	"unicode"

	"example.com/reproduce/internal/formula/syntax"
)

var operators = map[string]box{
	"+": operator("+", "+"), "-": operator("−", "-"),
	"<": operator("<", `\lt`), ">": operator(">", `\gt`), "<=": operator("≤", `\le`), ">=": operator("≥", `\ge`),
	"==": equals, "!=": operator("≠", `\ne`),
	"and": prose(" and "), "or": prose(" or "),
}

func (s Style) set(e *syntax.Expr) box {
	if e.Op == syntax.Choice {
		return s.choice(e)
	}
	if e.Op == syntax.Not && e.Args[0].IsCall("summable") {
		return series(s.set(e.Args[0].Args[0]), "==")
	}
	args := make([]box, len(e.Args))
	for i, arg := range e.Args {
		args[i] = s.set(arg)
	}
	switch e.Op {
	case syntax.Number:
		return number(e.Value)
	case syntax.Name, syntax.Index:
		return s.name(e)
	case syntax.Call:
		return s.call(e, args)
	case syntax.Compare:
		parts := []box{args[0].within(syntax.SumLevel)}
		for i, relation := range e.Relations {
			parts = append(parts, operators[relation], args[i+1].within(syntax.SumLevel))
		}
		return row(syntax.CompareLevel, parts...)
	case syntax.Negate:
		return negative(args[0].after(syntax.ProductLevel))
	case syntax.Not:
		return row(syntax.NotLevel, prose("not "), args[0].within(syntax.AtomLevel))
	}
	return binary(e, args[0], args[1])
}

func binary(e *syntax.Expr, a, b box) box {
	switch e.Op {
	case syntax.Mul:
		return product(a, b)
	case syntax.Div:
		return fraction(a, b)
	case syntax.Pow:
		return superscript(a, b)
	case syntax.Mod:
		mod := leaf(`<mo lspace="0.28em" rspace="0.28em">mod</mo>`, `\bmod`)
		return row(syntax.SumLevel, a.within(syntax.PowerLevel), mod, b.within(syntax.PowerLevel))
	}
	if e.Args[0].Op == syntax.Mod {
		a = round.around(a)
	}
	return row(e.Level(), a.within(e.Level()), operators[string(e.Op)], b.after(e.Level()+1))
}

func negative(b box) box {
	b = row(syntax.ProductLevel, operators["-"], b)
	b.begins = minus
	return b
}

// product sets factors side by side, with a dot where they would run together.
func product(a, b box) box {
	a, b = a.within(syntax.ProductLevel), b.after(syntax.ProductLevel)
	sign := times
	switch {
	case b.begins == digit:
		sign = operator("⋅", `\cdot`)
	case a.ends == word || b.begins == word:
		sign = thinSpace
	}
	return row(syntax.ProductLevel, a, sign, b)
}

// number sets 1e-5 as a power of ten.
func number(v float64) box {
	mantissa, exponent, scaled := strings.Cut(syntax.FormatNumber(v, -1), "e")
	if !scaled {
		return numeral(mantissa)
	}
	digits, below := strings.CutPrefix(exponent, "-")
	above := numeral(digits)
	if below {
		above = negative(above)
	}
	scale := superscript(numeral("10"), above)
	if mantissa == "1" {
		return scale
	}
	return row(syntax.ProductLevel, numeral(mantissa), operator("×", `\times`), scale)
}

func (s Style) name(e *syntax.Expr) box {
	if e.Op != syntax.Index && !s(e.Name) {
		return symbol(e.Name)
	}
	at := symbol("n")
	if e.Offset != 0 {
		digits, before := strings.CutPrefix(strconv.Itoa(e.Offset), "-")
		sign := operators["+"]
		if before {
			sign = operators["-"]
		}
		sign.mathML = strings.Replace(sign.mathML, "<mo>", `<mo lspace="0" rspace="0">`, 1)
		at = row(syntax.SumLevel, at, sign, numeral(digits))
	}
	return symbol(e.Name, at)
}

// symbol sets a name. Its last digits and what follows an underscore go into
// the subscript, before the given ones: alpha_max, mu2.
func symbol(name string, subscripts ...box) box {
	parts := strings.FieldsFunc(name, func(r rune) bool { return r == '_' })
	stem := strings.TrimRight(parts[0], "0123456789")
	var below []box
	if stem != parts[0] {
		below = append(below, numeral(parts[0][len(stem):]))
	}
	for _, part := range parts[1:] {
		below = append(below, letters(part))
	}
	if below = append(below, subscripts...); len(below) > 0 {
		return subscript(letters(stem), list(below...))
	}
	return letters(stem)
}

func letters(name string) box {
	greek, first := syntax.Greek[name], rune(name[0])
	switch {
	case name == "epsilon" || name == "phi":
		return italic(greek, `\var`+name)
	case greek != "" && unicode.IsUpper(first):
		return upright(greek, `\`+name)
	case greek != "":
		return italic(greek, `\`+name)
	case unicode.IsDigit(first):
		return numeral(name)
	case len(name) == 1:
		return italic(name, name)
	}
	b := italic(name, `\mathrm{`+name+"}")
	b.begins, b.ends = word, word
	return b
}

// choice sets a conditional, and those in its "otherwise", as one set of cases.
func (s Style) choice(e *syntax.Expr) box {
	var rows [][2]box
	for ; e.Op == syntax.Choice; e = e.Args[2] {
		when := row(syntax.ChoiceLevel, prose("if "), s.set(e.Args[0]).within(syntax.OrLevel))
		rows = append(rows, [2]box{s.set(e.Args[1]).within(syntax.OrLevel), when})
	}
	return cases(append(rows, [2]box{s.set(e), prose("otherwise")}))
}
