package syntax

import (
	"slices"

	"example.com/reproduce/internal/decode"
)

// checkSlips finds the common mistakes for which there is better advice than the parser's
// "unexpected".
func checkSlips(tokens []token) error {
	var open []token // the brackets that are not closed yet
	var previous token
	for i, t := range tokens {
		startsValue := t.kind != symbol || t.text == "(" && previous.kind != word
		switch {
		case t.isEquals():
			return t.Errorf(`unexpected "="; compare with ==, ` +
				`and put each step on a line of its own under "steps: |"`)
		case previous.text == "?" && t.text == ":":
			return t.Errorf("a value is missing after the ?; write condition ? a : b")
		case previous.endsValue() && startsValue:
			return missingOperator(previous, tokens[i:])
		case t.nesting() > 0 && len(open) == MaxDepth:
			return tooDeep(t.Pos)
		case t.nesting() > 0:
			open = append(open, t)
		case t.nesting() < 0 && len(open) > 0:
			open = open[:len(open)-1]
		}
		previous = t
	}
	if len(open) > 0 {
		return open[0].Errorf("a %q is never closed", open[0].text)
	}
	return nil
}

// missingOperator explains two values in a row. If an assignment follows, the likely cause is
// that YAML has folded the steps into one line.
func missingOperator(previous token, rest []token) error {
	hint := "a product needs *"
	if slices.ContainsFunc(rest, token.isEquals) {
		hint = `each step needs a line of its own, under "steps: |"`
	}
	next := rest[0]
	return next.Errorf("an operator is missing between %q and %q; %s", previous.text, next.text, hint)
}

func misusedSquareBrackets(pos decode.Pos) error {
	return pos.Errorf("square brackets hold only an iteration, as in x[n-1]; group with round ones")
}

func tooDeep(pos decode.Pos) error {
	return pos.Errorf("the formula is nested too deeply; the limit is %d levels", MaxDepth)
}
