package formula

import (
	"errors"
	"math"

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
	// Cancelled, unless nil, is asked in each round of a loop. Its error ends the run.
	Cancelled func() error
}

// The ends of an iteration that are no fault of the formulas.
var (
	ErrBudget   = errors.New("the gradients are spent")
	ErrOverflow = errors.New("the iterate is not finite")
)

// Machine is the state of one run.
type Machine struct {
	Problem
	// Gradients counts those taken so far, the ones in stops aside.
	Gradients int

	code    *Code
	scalars []float64
	points  [][]float64
	fresh   []int // for each shared value, the last n at which it is current
	acted   []int // for each safeguard, the first n at which it gave the value
	n       int
	budget  int
	rounds  int
	huge    int   // the last n at which a measure of a point was near overflow
	err     error // the first reason to abandon the iteration
}

// Start prepares a run from the given point, with at most budget gradients, or
// any number if budget is 0.
func (c *Code) Start(p Problem, start []float64, budget int) *Machine {
	if budget == 0 {
		budget = math.MaxInt
	}
	marks := make([]int, len(c.shared)+c.safeguards)
	m := &Machine{
		Problem: p, code: c, budget: budget, n: 1,
		scalars: append([]float64(nil), c.scalars...), points: make([][]float64, c.points),
		fresh: marks[:len(c.shared)], acted: marks[len(c.shared):],
	}
	buffers := portable.NewMatrix(c.points, len(start))
	for i := range m.points {
		m.points[i] = buffers.Row(i)
	}
	for _, h := range c.pointHistory {
		for _, past := range m.points[h.first : h.last+1] {
			copy(past, start)
		}
	}
	m.scalars[slotN], m.scalars[slotL] = 1, p.L
	c.constants.run(m)
	c.init.run(m)
	return m
}

// Step does one iteration and reports whether a stop then holds. After an
// error the run is over, and X is still the iterate from before.
func (m *Machine) Step() (stop bool, err error) {
	c := m.code
	m.rounds = 0
	c.steps.run(m)
	if m.err == nil && !portable.Finite(m.points[c.iterate+1]) {
		m.err = ErrOverflow
	}
	if m.err == nil && len(c.stops) > 0 {
		stop = m.stops()
	}
	if m.err != nil {
		return false, m.err
	}
	for _, h := range c.pointHistory {
		rotate(m.points[h.first : h.last+1])
	}
	for _, h := range c.scalarHistory {
		rotate(m.scalars[h.first : h.last+1])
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

// X returns the latest iterate. The next Step may overwrite it.
func (m *Machine) X() []float64 { return m.points[m.code.iterate] }

// Acted reports whether each safeguard gave a value in the first iterations.
func (m *Machine) Acted(iterations int) []bool {
	acted := make([]bool, len(m.acted))
	for i, n := range m.acted {
		acted[i] = n > 0 && n <= iterations
	}
	return acted
}

// mark notes that a branch gave the value, if the branches are safeguards.
func (m *Machine) mark(guards []int, branch int) {
	if guards != nil && m.acted[guards[branch]] == 0 {
		m.acted[guards[branch]] = m.n
	}
}

func (m *Machine) grad(dst, x []float64) {
	if m.Gradients == m.budget {
		m.fail(ErrBudget)
	}
	if m.err == nil {
		m.Gradients++
		m.Smooth.Grad(dst, x)
	}
}
