package formula

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// hugeSize is the size from which products of a few values overflow.
const hugeSize = 1e75

func (m *Machine) fail(err error) {
	if m.err == nil {
		m.err = err
	}
}

// measured passes on a norm, an inner product or a value of f, and notes
// whether it is so large that the run is evidently diverging.
func (m *Machine) measured(v float64) float64 {
	if !(math.Abs(v) < hugeSize) {
		m.huge = m.n
	}
	return v
}

// diverging reports whether a fault is the doing of points near overflow.
func (m *Machine) diverging() bool {
	return m.huge > 0 && m.huge >= m.n-1 || portable.Norm(m.X()) >= hugeSize
}

// reject ends the run because n has a value that cannot be used. The error
// names the innermost parameter that has gone wrong, where there is one.
func (m *Machine) reject(n *Node, v float64) {
	if m.err != nil {
		return
	}
	if n.Needs&(NeedsIterates|NeedsArgument) != 0 && m.diverging() {
		m.fail(ErrOverflow)
		return
	}
	subject := quote(n.Expr)
	if n.Role == Shared {
		n, subject = n.Body, subject+" = "+quote(n.Body.Expr)
	}
	for p := m.spoiled(n); p != nil && !finite(v); p = m.spoiled(n) {
		n, v = p.Body, m.scalars[m.code.shared[p.Body].slot]
		subject = p.Name + " = " + quote(n.Expr)
	}
	problem, hint := "is not a number", ""
	switch {
	case math.IsInf(v, 0):
		problem = "is infinite"
	case v < 0:
		problem = "is a negative step"
	case isIndeterminate(v):
		problem, hint = "divides 0 by 0", "; a stop is tested only after the iteration, so guard the division, as in d == 0 ? 0 : a / d"
	}
	m.fail(n.Errorf("%s %s at n = %d%s", subject, problem, m.n, hint))
}

// spoiled finds a use of a parameter in n whose current value is not finite.
func (m *Machine) spoiled(n *Node) *Node {
	return find(n, func(n *Node) bool {
		if n.Role != Shared || n.Type != Scalar {
			return false
		}
		s := m.code.shared[n.Body]
		return m.fresh[s.index] >= m.n && !finite(m.scalars[s.slot])
	})
}

func finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }
