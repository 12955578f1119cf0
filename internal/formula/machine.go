package formula

import (
	"errors"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Problem is what the formulas call. No function gets a dst that overlaps x.
type Problem struct {
	Smooth interface {
		Value(x []float64) float64
		Grad(dst, x []float64)
	}
	Penalty interface {
		Prox(dst, x []float64, step float64)
	}
	OuterGrad func(dst, x []float64)
	L         float64
	// Budget pays for each gradient, other than those in stops.
	Budget *Budget
	// Cancelled is asked in each round of a loop. Its error ends the run.
	Cancelled func() error
}

// Budget counts the gradients of a run.
type Budget struct {
	Limit int // 0 for none
	Taken int
	// Exceeded says that a gradient past the limit was asked for.
	Exceeded bool
}

// Take counts one gradient, or returns an error if none is left.
func (b *Budget) Take() error {
	if b.Limit > 0 && b.Taken == b.Limit {
		b.Exceeded = true
		return errBudget
	}
	b.Taken++
	return nil
}

var errBudget = errors.New("the gradients are spent")

// ErrOverflow ends an iteration in which a formula failed only because the run is diverging.
var ErrOverflow = errors.New("the iterate is not finite")

// Machine is the state of one run.
type Machine struct {
	Problem

	code       *Code
	scalars    []float64   // by slot
	points     [][]float64 // by slot
	freshUntil []int       // for each shared value, the last n at which it is current
	firstActed []int       // for each safeguard, the first n at which it gave the value, or 0
	n          int
	inStop     bool  // A stop is being evaluated.
	rounds     int   // of all loops in this iteration
	lastHuge   int   // the last n at which a measure of a point was near overflow, or 0
	err        error // the first reason to abandon the iteration
}

// Start prepares a run from the given point.
func (c *Code) Start(p Problem, start []float64) *Machine {
	m := &Machine{
		Problem:    p,
		code:       c,
		scalars:    slices.Clone(c.scalars),
		points:     make([][]float64, c.points),
		freshUntil: make([]int, len(c.shared)),
		firstActed: make([]int, c.safeguards),
		n:          1,
	}
	buffers := portable.NewMatrix(c.points, len(start))
	for i := range m.points {
		m.points[i] = buffers.Row(i)
	}
	for _, history := range c.pointHistory {
		for _, past := range m.points[history.first : history.last+1] {
			copy(past, start)
		}
	}
	m.scalars[slotN] = 1
	m.scalars[slotL] = p.L
	c.constants.run(m)
	c.init.run(m)
	return m
}

// Step does one iteration, sets next to the new iterate, and reports whether a
// stop then holds. After an error the run is over. The machine keeps the earlier
// iterates itself, so it does not read the second argument.
func (m *Machine) Step(next, _ []float64) (stop bool, err error) {
	c := m.code
	m.rounds = 0
	c.steps.run(m)
	iterate := m.points[c.iterate+1]
	if m.err == nil && len(c.stops) > 0 && portable.Finite(iterate) {
		stop = m.stops()
	}
	if m.err != nil {
		return false, m.err
	}
	copy(next, iterate)
	for _, history := range c.pointHistory {
		rotate(m.points[history.first : history.last+1])
	}
	for _, history := range c.scalarHistory {
		rotate(m.scalars[history.first : history.last+1])
	}
	m.n++
	m.scalars[slotN] = float64(m.n)
	return stop, nil
}

// rotate ages a history by one iteration. The oldest buffer becomes the newest.
func rotate[T any](history []T) {
	for i := 1; i < len(history); i++ {
		history[i-1], history[i] = history[i], history[i-1]
	}
}

// Acted reports whether each safeguard gave a value in the first iterations.
func (m *Machine) Acted(iterations int) []bool {
	acted := make([]bool, len(m.firstActed))
	for i, n := range m.firstActed {
		acted[i] = n > 0 && n <= iterations
	}
	return acted
}

// mark notes that a branch gave the value. guards holds the safeguard of each
// branch, and is nil where the branches are no safeguards.
func (m *Machine) mark(guards []int, branch int) {
	if guards != nil && m.firstActed[guards[branch]] == 0 {
		m.firstActed[guards[branch]] = m.n
	}
}

// grad takes a gradient, unless the iteration is already lost. Those in stops are free.
func (m *Machine) grad(dst, x []float64) {
	if m.err == nil && !m.inStop {
		m.err = m.Budget.Take()
	}
	if m.err == nil {
		m.Smooth.Grad(dst, x)
	}
}
