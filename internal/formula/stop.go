package formula

import (
	"math"

	"example.com/reproduce/internal/formula/syntax"
)

// stop compiles a stop. Every value from before the first iteration is the
// start, so a test such as norm(x[n] - x[n-1]) < 1e-3 would end each run at
// once. Each part of a stop is therefore false while it can see only the start.
func (c *compiler) stop(n *Node, news *news) scalar {
	if n.Op == syntax.And || n.Op == syntax.Or {
		left := c.stop(n.Operands[0], news)
		right := c.stop(n.Operands[1], news)
		return scalar{eval: binary(n.Op, left, right)}
	}
	test := c.scalar(n)
	first := news.first(n, false)
	if first == 1 || first == never {
		return test
	}
	return scalar{eval: func(m *Machine) float64 { return truth(m.n >= first && test.get(m) != 0) }}
}

// never is when a formula that reads no variable, such as n > 9, first sees a new value.
const never = math.MaxInt

// news works out the first iteration in which a formula can see a value other
// than the start.
type news struct {
	assigned   map[value]int // for the values that an iteration assigns
	parameters map[*Node]int // by body, since many uses share one
}

func newsOf(p *Program) *news {
	w := &news{assigned: map[value]int{}, parameters: map[*Node]int{}}
	for _, step := range p.flow.assignments {
		first := w.first(step.formula, true)
		if step.target.Offset == 1 { // the next state is new, however it was made
			first = 1
		}
		if earlier, found := w.assigned[valueOf(step.target)]; found {
			first = min(first, earlier)
		}
		w.assigned[valueOf(step.target)] = first
	}
	return w
}

// first returns that iteration for n. In a step, a map such as T or grad makes a
// new point. In a stop it only measures the point that it is given.
func (w *news) first(n *Node, inStep bool) int {
	first := never
	switch {
	case inStep && n.Op == syntax.Call && n.Type == Point:
		return 1
	case n.Role == Stored:
		if assigned, found := w.assigned[valueOf(n)]; found {
			return assigned
		}
		return 1 + n.Variable.newest - n.Offset
	case n.Role == Shared:
		if _, found := w.parameters[n.Body]; !found {
			w.parameters[n.Body] = w.first(n.Body, false)
		}
		return w.parameters[n.Body]
	case n.Role == Application:
		first = w.first(n.Body, inStep)
	}
	for _, operand := range n.Operands {
		first = min(first, w.first(operand, inStep))
	}
	return first
}

// stops evaluates the stops, whose gradients are free.
func (m *Machine) stops() (stop bool) {
	gradients, budget := m.Gradients, m.budget
	m.budget = math.MaxInt
	for _, s := range m.code.stops {
		stop = stop || s.get(m) != 0
	}
	m.Gradients, m.budget = gradients, budget
	return stop
}
