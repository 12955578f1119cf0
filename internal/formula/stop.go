package formula

import (
	"math"

	"example.com/reproduce/internal/formula/syntax"
)

// stop compiles a stop. Every value from before the first iteration is the
// start, so a test such as norm(x[n] - x[n-1]) < 1e-3 would end each run at
// once. Each part of a stop is therefore false while it can see only the start.
func (c *compiler) stop(n *Node, horizon *horizon) scalar {
	if n.Op == syntax.And || n.Op == syntax.Or {
		left := c.stop(n.Operands[0], horizon)
		right := c.stop(n.Operands[1], horizon)
		return scalar{eval: binary(n.Op, left, right)}
	}
	test := c.scalar(n)
	first := horizon.first(n, false)
	if first == 1 || first == never {
		return test
	}
	return scalar{eval: func(m *Machine) float64 { return truth(m.n >= first && test.get(m) != 0) }}
}

// never is when a formula that reads no variable, such as n > 9, first sees a new value.
const never = math.MaxInt

// horizon works out the first iteration in which a formula can see a value other
// than the start.
type horizon struct {
	assigned   map[occurrence]int // for the values that an iteration assigns
	parameters map[*Node]int      // by body, since many uses share one
}

func newHorizon(p *Program) *horizon {
	h := &horizon{assigned: map[occurrence]int{}, parameters: map[*Node]int{}}
	for _, step := range p.flow.assignments {
		first := h.first(step.formula, true)
		if step.target.Offset == 1 { // A value for the next iteration is new, however it was made.
			first = 1
		}
		if earlier, found := h.assigned[occurrenceOf(step.target)]; found {
			first = min(first, earlier)
		}
		h.assigned[occurrenceOf(step.target)] = first
	}
	return h
}

// first returns the first iteration in which n can see a value other than the
// start. In a step, a map such as T or grad makes a new point. In a stop it only
// measures the point that it is given.
func (h *horizon) first(n *Node, inStep bool) int {
	first := never
	switch {
	case inStep && n.Op == syntax.Call && n.Type == Point && n.Needs.Varies():
		return 1
	case n.Role == Stored:
		if assigned, found := h.assigned[occurrenceOf(n)]; found {
			return assigned
		}
		return 1 + n.Variable.newest - n.Offset
	case n.Role == Shared:
		if _, found := h.parameters[n.Body]; !found {
			h.parameters[n.Body] = h.first(n.Body, false)
		}
		return h.parameters[n.Body]
	case n.Role == Application:
		first = h.first(n.Body, inStep)
	}
	for _, operand := range n.Operands {
		first = min(first, h.first(operand, inStep))
	}
	return first
}

// stops evaluates the stops in order, until one holds.
func (m *Machine) stops() (stop bool) {
	m.free = true
	for _, s := range m.code.stops {
		stop = stop || s.get(m) != 0
	}
	m.free = false
	return stop
}
