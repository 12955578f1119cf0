package syntax

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
)

// ParseSteps reads assignments and loops, one to a line. A step continues on
// the next line while a bracket is open or after an operator.
func ParseSteps(src decode.Text) ([]Statement, error) {
	tokens, err := tokenize(src)
	if err != nil {
		return nil, err
	}
	if len(tokens) == 0 {
		return nil, src.Errorf("the method has no steps")
	}
	rest := lines(splitLines(tokens))
	steps, err := rest.block(0)
	if err == nil && len(rest) > 0 {
		err = rest[0][0].Errorf("this line is indented unlike the steps before it")
	}
	return steps, err
}

func splitLines(tokens []token) (all [][]token) {
	start, open := 0, 0
	for i, t := range tokens {
		open += t.nesting()
		complete := t.endsValue() || t.text == ":" && tokens[start].text == "while"
		if i+1 == len(tokens) || tokens[i+1].Line > t.Line && (open <= 0 && complete || assigns(tokens[i+1:])) {
			all = append(all, tokens[start:i+1])
			start, open = i+1, 0
		}
	}
	return all
}

// assigns reports whether the first line of tokens holds an assignment, which
// never continues the line before it.
func assigns(tokens []token) bool {
	end := slices.IndexFunc(tokens, func(t token) bool { return t.Line > tokens[0].Line || t.text == "=" })
	return end >= 0 && tokens[end].Line == tokens[0].Line
}

// lines are the steps still to be read.
type lines [][]token

// block reads the lines that are indented as the first is.
func (l *lines) block(depth int) ([]Statement, error) {
	var steps []Statement
	for indent := (*l)[0][0].indent; len(*l) > 0 && (*l)[0][0].indent == indent; {
		line := (*l)[0]
		*l = (*l)[1:]
		var s Statement
		var err error
		if line[0].text == "while" {
			s, err = l.loop(line, depth)
		} else {
			s, err = assignment(line)
		}
		if err != nil {
			return nil, err
		}
		steps = append(steps, s)
	}
	return steps, nil
}

func (l *lines) loop(head []token, depth int) (s Statement, err error) {
	first := head[0]
	switch {
	case head[len(head)-1].text != ":":
		return s, first.Errorf(`a loop begins "while CONDITION:", with its body on the next lines`)
	case len(*l) == 0 || (*l)[0][0].indent == first.indent || !strings.HasPrefix((*l)[0][0].indent, first.indent):
		return s, first.Errorf("the loop has no indented body")
	case depth == MaxLoops:
		return s, first.Errorf("the loops are nested too deeply; the limit is %d levels", MaxLoops)
	}
	if s.Value, err = parse(head[1:len(head)-1], first.Pos); err != nil {
		return s, err
	}
	s.Body, err = l.block(depth + 1)
	return s, err
}

func assignment(line []token) (s Statement, err error) {
	first := line[0]
	equals := slices.IndexFunc(line, func(t token) bool { return t.text == "=" })
	if equals < 0 {
		return s, first.Errorf(`a step is "NAME = FORMULA" or "while CONDITION:"; to continue a step, end the line before with an operator`)
	}
	s.Target, err = parse(line[:equals], first.Pos)
	if err != nil || s.Target.Op != Name && s.Target.Op != Index {
		return s, first.Errorf("the left of = must be a name such as y, y[n] or x[n+1]")
	}
	s.Value, err = parse(line[equals+1:], first.Pos)
	return s, err
}
