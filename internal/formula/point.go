package formula

import (
	"example.com/reproduce/internal/formula/syntax"
	"example.com/reproduce/internal/portable"
)

// operand returns a slot that holds the point n, emitting what fills it.
func (c *compiler) operand(n *Node) int {
	switch {
	case n.Role == Stored:
		return c.slot(n)
	case n.Role == Argument:
		return c.arguments[n.Body]
	case n.Role == Given || n.Role == Start:
		return c.given(n)
	case n.Role == Shared:
		return c.refreshed(n.Body)
	case c.isKept(n):
		return c.refreshed(n)
	case n.Role == Summation:
		return c.sum(n)
	case n.Op == syntax.List:
		return c.list(n)
	}
	slot := c.temporary(n.shape)
	c.point(slot, n)
	return slot
}

// refreshed returns the slot of a shared value, emitting what brings it up to date.
func (c *compiler) refreshed(body *Node) int {
	s := c.share(body)
	c.emit(s.refresh)
	return s.slot
}

// point emits the evaluation of n into dst. Only the last instruction writes
// dst, so n may read it.
func (c *compiler) point(dst int, n *Node) {
	defer c.release(len(c.held))
	switch {
	case c.isKept(n) || n.Op == syntax.List:
		c.copy(dst, c.operand(n))
	case n.Role == Application:
		c.bind(n)
		c.point(dst, n.Body)
	case n.Role == Library:
		c.callLibrary(dst, n)
	case n.Role != Operation:
		c.copy(dst, c.operand(n))
	case n.Op == syntax.Call:
		c.pointFunction(dst, n)
	case n.Op == syntax.Choice:
		condition := c.scalar(n.Operands[0])
		var branches [2]block
		for i := range branches {
			branches[i] = c.capture(func() { c.point(dst, n.Operands[1+i]) })
		}
		c.emit(func(m *Machine) { branches[m.choose(condition, n.guards)].run(m) })
	case n.Op == syntax.Add || n.Op == syntax.Sub:
		a, b := c.term(n.Operands[0]), c.term(n.Operands[1])
		if n.Op == syntax.Sub {
			b.sign = -b.sign
		}
		c.factors(a, b)
		c.emit(func(m *Machine) {
			u, v := m.points[a.point], m.points[b.point]
			portable.Combine(m.points[dst], a.weight(m), u, b.weight(m), v)
		})
	default:
		a := c.term(n)
		c.factors(a)
		c.emit(func(m *Machine) { portable.Scale(m.points[dst], a.weight(m), m.points[a.point]) })
	}
}

func (c *compiler) copy(dst, src int) {
	c.emit(func(m *Machine) { copy(m.points[dst], m.points[src]) })
}

// term is a multiple of a point.
type term struct {
	point  int
	sign   float64
	factor scalar
	source *Node // the factor's formula, or nil if there is none
}

func (t *term) weight(m *Machine) float64 {
	if t.source == nil {
		return t.sign
	}
	v := t.factor.get(m)
	if !finite(v) {
		m.reject(t.source, v)
	}
	return t.sign * v
}

// term splits a*v, v*a, v/a or -v, so that a sum of two takes one pass.
func (c *compiler) term(n *Node) *term {
	var factor *Node
	switch {
	case n.Role != Operation:
	case n.Op == syntax.Negate:
		t := c.term(n.Operands[0])
		t.sign = -t.sign
		return t
	case n.Op == syntax.Div:
		factor = reciprocal(n.Operands[1])
		n = n.Operands[0]
	case n.Op == syntax.Mul:
		factor, n = n.Operands[1], n.Operands[0]
		if factor.Type == Point {
			n, factor = factor, n
		}
	}
	return &term{point: c.operand(n), sign: 1, source: factor}
}

// factors compiles the factors of terms. They run after the terms' points are
// filled, so they are compiled while all of those are held.
func (c *compiler) factors(terms ...*term) {
	for _, t := range terms {
		if t.source != nil {
			t.factor = c.scalar(t.source)
		}
	}
}

func reciprocal(n *Node) *Node {
	one := &Node{Expr: &syntax.Expr{Op: syntax.Number, Value: 1}, Type: Scalar}
	quotient := &syntax.Expr{Pos: n.Pos, Op: syntax.Div, Args: []*syntax.Expr{one.Expr, n.Expr}}
	return &Node{Expr: quotient, Type: Scalar, Needs: n.Needs, Operands: []*Node{one, n}}
}

// pointFunction emits a call of grad, outer_grad, prox or T.
func (c *compiler) pointFunction(dst int, n *Node) {
	v := c.operand(n.Operands[len(n.Operands)-1])
	// The problem's functions never get a dst that is their argument. T has a buffer between.
	if v == dst && n.Name != "T" {
		v = c.temporary(n.shape)
		c.copy(v, dst)
	}
	if n.Name != "T" {
		c.count(n.Name)
	}
	switch n.Name {
	case "grad":
		c.emit(func(m *Machine) { m.grad(m.points[dst], m.points[v]) })
	case "outer_grad":
		c.emit(func(m *Machine) { m.outerGrad(m.points[dst], m.points[v]) })
	case "prox":
		size := c.scalar(n.Operands[0])
		c.emit(func(m *Machine) {
			m.Penalty.Prox(m.points[dst], m.points[v], m.stepSize(size, n.Operands[0]))
		})
	case "T":
		size := c.scalar(n.Operands[0])
		forward := c.temporary(n.shape)
		c.count("grad")
		c.count("prox")
		c.emit(func(m *Machine) {
			step := m.stepSize(size, n.Operands[0])
			x, y := m.points[v], m.points[forward]
			m.grad(y, x)
			portable.Combine(y, 1, x, -step, y)
			m.Penalty.Prox(m.points[dst], y, step)
		})
	}
}

// stepSize evaluates the step of a proximal map. A negative or infinite step ends
// the run, and is replaced by 0 so that the map is never called with it.
func (m *Machine) stepSize(size scalar, source *Node) float64 {
	step := size.get(m)
	if step < 0 || !finite(step) {
		m.reject(source, step)
		return 0
	}
	return step
}
