package formula

// This file keeps the values of a power such as n^0.01, which every run would work out again.

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/reproduce/internal/formula/syntax"
)

// keptPowers is the n from which values are no longer kept.
const keptPowers = 2048

// isCostlyInN reports whether n is a power that has the same value at one n in every run.
func isCostlyInN(n *Node) bool {
	return n.Op == syntax.Pow && n.Needs == NeedsN && isArithmeticInN(n)
}

func isArithmeticInN(n *Node) bool {
	if n.Op == syntax.Number || n.Role == Counter {
		return true
	}
	arithmetic := []syntax.Op{
		syntax.Add, syntax.Sub, syntax.Mul, syntax.Div, syntax.Pow, syntax.Negate,
	}
	return n.Role == Operation && slices.Contains(arithmetic, n.Op) &&
		!slices.ContainsFunc(n.Operands, func(operand *Node) bool { return !isArithmeticInN(operand) })
}

// tabulate returns an evaluator that remembers its value at each n. Runs on many goroutines share
// it, and any two that race store the same bits. A value of 0 is simply worked out every time.
func tabulate(evaluate evaluator) evaluator {
	table := sync.OnceValue(func() []atomic.Uint64 { return make([]atomic.Uint64, keptPowers) })
	return func(m *Machine) float64 {
		if m.n >= keptPowers {
			return evaluate(m)
		}
		entry := &table()[m.n]
		if bits := entry.Load(); bits != 0 {
			return math.Float64frombits(bits)
		}
		value := evaluate(m)
		entry.Store(math.Float64bits(value))
		return value
	}
}
