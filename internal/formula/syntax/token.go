package syntax

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/internal/decode"
)

type kind int

const (
	symbol kind = iota
	number
	word
)

type token struct {
	decode.Pos
	kind   kind
	text   string
	value  float64
	indent string // the space that begins the token's line
}

// tokenPattern captures a number, a word, a symbol or something foreign.
var tokenPattern = regexp.MustCompile(`((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)` +
	`|([A-Za-z][A-Za-z0-9_]*)` +
	`|(\*\*|[<>=!]=|&&|\|\||[-+*/%^<>=?:,()\[\]!])` +
	`|(\S)`)

var synonyms = map[string]string{"**": "^", "&&": "and", "||": "or", "!": "not"}

// advice says what to write in place of notation that formulas lack.
var advice = map[string]string{
	"{":    "write x[n+1] for a subscript, and round brackets elsewhere",
	"|":    "write abs(a) or norm(v)",
	"‖":    "write norm(v)",
	"∥":    "write norm(v)",
	"∇":    "write grad(v)",
	"√":    "write sqrt(a)",
	"⟨":    "write dot(u, v)",
	";":    "put each step on a line of its own",
	"\\":   "write alpha for \\alpha, and a / b for a fraction",
	"if":   "write condition ? a : b",
	"else": "write condition ? a : b",
}

func tokenize(src decode.Text) ([]token, error) {
	if len(src.Value) > MaxBytes {
		return nil, src.Errorf("the formula has %d bytes; the limit is %d", len(src.Value), MaxBytes)
	}
	var tokens []token
	pos := src.Pos
	for line := range strings.Lines(ascii.Replace(src.Value)) {
		line, _, _ = strings.Cut(line, "#")
		indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
		for _, match := range tokenPattern.FindAllStringSubmatch(line, -1) {
			t := token{Pos: pos, text: match[0], indent: indent}
			if err := t.classify(match); err != nil {
				return nil, err
			}
			tokens = append(tokens, t)
		}
		pos.Line++
	}
	return tokens, nil
}

func (t *token) classify(match []string) (err error) {
	switch {
	case advice[t.text] != "":
		return t.Errorf("%q cannot stand in a formula; %s", t.text, advice[t.text])
	case match[4] != "":
		return t.Errorf("%q cannot stand in a formula", t.text)
	case match[1] != "":
		t.kind = number
		if t.value, err = strconv.ParseFloat(t.text, 64); err != nil {
			return t.Errorf("the number %.40s is too large", t.text)
		}
	case match[2] != "" && t.text != "and" && t.text != "or" && t.text != "not":
		t.kind = word
	case synonyms[t.text] != "":
		t.text = synonyms[t.text]
	}
	return nil
}

// nesting is 1 for an opening bracket and -1 for a closing one.
func (t token) nesting() int {
	switch t.text {
	case "(", "[":
		return 1
	case ")", "]":
		return -1
	}
	return 0
}

func (t token) endsValue() bool { return t.kind != symbol || t.nesting() < 0 }

// screen refuses the sequences of tokens that expr's grammar has and ours
// lacks, and the slips for which there is better advice than "unexpected".
func screen(tokens []token) error {
	var open []token
	for i, t := range tokens {
		switch {
		case t.text == "=":
			return t.Errorf(`unexpected "="; compare with ==, and put each step on a line of its own under "steps: |"`)
		case t.nesting() > 0:
			if open = append(open, t); len(open) > MaxDepth {
				return tooDeep(t.Pos)
			}
		case t.nesting() < 0 && len(open) > 0:
			open = open[:len(open)-1]
		}
		if i == 0 {
			continue
		}
		switch last := tokens[i-1]; {
		case last.text == "?" && t.text == ":":
			return t.Errorf("a value is missing after the ?; write condition ? a : b")
		case last.endsValue() && (t.kind != symbol || t.text == "(" && last.kind != word):
			if slices.ContainsFunc(tokens[i:], func(later token) bool { return later.text == "=" }) {
				return t.Errorf("an operator is missing between %q and %q; each step needs a line of its own, under \"steps: |\"", last.text, t.text)
			}
			return t.Errorf("an operator is missing between %q and %q; a product needs *", last.text, t.text)
		}
	}
	if len(open) > 0 {
		return open[0].Errorf("a %q is never closed", open[0].text)
	}
	return nil
}

func tooDeep(pos decode.Pos) error {
	return pos.Errorf("the formula is nested too deeply; the limit is %d levels", MaxDepth)
}
