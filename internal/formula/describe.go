package formula

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/formula/syntax"
)

// Key is the canonical text of everything that a run of the program computes.
func (p *Program) Key() string {
	var parameters []string
	for _, q := range p.Parameters {
		if q.Used {
			parameters = append(parameters, fmt.Sprintf("with %s(%s) = %s\n", q.Name, q.Argument, q.Formula))
		}
	}
	slices.Sort(parameters)
	var key strings.Builder
	fmt.Fprintf(&key, "iterate %s\n%s", p.Iterate.Name, strings.Join(parameters, ""))
	for _, s := range p.Init {
		fmt.Fprintf(&key, "init %s = %s\n", s.Target, s.Value)
	}
	syntax.WalkSteps(p.Statements, func(s syntax.Statement, depth int) {
		fmt.Fprintf(&key, "%s%s\n", strings.Repeat("  ", depth), s)
	})
	for _, stop := range p.Stops {
		fmt.Fprintf(&key, "stop %s\n", stop)
	}
	return key.String()
}

// Cost returns the least number of gradients that an iteration takes, and
// whether every iteration takes exactly that many.
func (p *Program) Cost() (gradients int, fixed bool) {
	t := tally{fixed: true, counted: map[*Node]bool{}, optional: map[*Node]bool{}}
	for _, s := range p.Steps {
		gradients += t.count(s.Value, true)
	}
	t.maybe(p.Init)
	for _, s := range p.Steps {
		if len(s.Body) > 0 { // a loop's condition is taken again after each round
			t.maybe([]Step{s})
		}
	}
	for body, costs := range t.optional {
		t.fixed = t.fixed && (!costs || t.counted[body])
	}
	return gradients, t.fixed
}

// tally counts gradients. A parameter costs its own once an iteration.
type tally struct {
	fixed    bool
	counted  map[*Node]bool // parameters that every iteration evaluates
	optional map[*Node]bool // those that some may, and whether they take a gradient
}

// maybe notes the gradients of steps that not every iteration runs.
func (t *tally) maybe(steps []Step) {
	for _, s := range steps {
		t.fixed = t.count(s.Value, false) == 0 && t.fixed
		t.maybe(s.Body)
	}
}

// count returns the least gradients in n, which every iteration evaluates if
// certain is set.
func (t *tally) count(n *Node, certain bool) (gradients int) {
	switch {
	case n.Role == Shared:
		return t.parameter(n.Body, certain)
	case n.Role == Application:
		gradients = t.count(n.Body, certain)
	case n.IsCall("grad", "T"):
		gradients = 1
	case n.Op == syntax.Choice:
		a, b := t.count(n.Operands[1], false), t.count(n.Operands[2], false)
		t.fixed = t.fixed && a == b
		return t.count(n.Operands[0], certain) + min(a, b)
	case n.Op == syntax.And || n.Op == syntax.Or:
		t.fixed = t.count(n.Operands[1], false) == 0 && t.fixed
		return t.count(n.Operands[0], certain)
	}
	for _, operand := range n.Operands {
		gradients += t.count(operand, certain)
	}
	return gradients
}

func (t *tally) parameter(body *Node, certain bool) int {
	_, seen := t.optional[body]
	switch {
	case t.counted[body]:
	case certain:
		t.counted[body] = true
		return t.count(body, true)
	case !seen:
		t.optional[body] = t.count(body, false) > 0
	}
	return 0
}
