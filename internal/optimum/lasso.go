package optimum

import (
	"context"
	"math"
	"slices"

	"example.com/reproduce/internal/portable"
)

const (
	// maxRounds bounds how often the active set is corrected from a fresh gradient.
	maxRounds = 6
	// maxEntries, times the number of columns, bounds a round, which rounding could make cycle.
	maxEntries = 30
)

// A lasso minimises one output's objective by an active-set method. The active columns are
// optimal for their signs. The column that most violates its optimality condition then enters,
// along the direction that keeps them so, and any of them that reaches 0 on the way leaves.
// Unlike a first-order method, it takes no more steps as the condition number grows.
type lasso struct {
	*output
	factor
	above, direction []float64 // scratch, by position among the active columns
}

func newLasso(o *output) *lasso {
	return &lasso{output: o, factor: factor{spare: make([]float64, len(o.x))}}
}

// solve moves x to the minimiser under pen, and leaves the descent freshly computed. If rounding
// stops it short of the minimiser, the duality gap shows that.
func (l *lasso) solve(ctx context.Context, pen penalty) error {
	l.penalty = pen
	l.settle()
	for range maxRounds {
		j := l.violator()
		if j < 0 {
			break
		}
		for entries := 0; j >= 0 && entries < maxEntries*len(l.x); entries++ {
			if err := ctx.Err(); err != nil {
				return err
			}
			l.enter(j)
			j = l.violator()
		}
		l.refresh()
		l.settle()
	}
	return nil
}

// violator returns the inactive column whose gradient most exceeds the ℓ1 weight, or −1 if none
// does by more than rounding error.
func (l *lasso) violator() int {
	noise := epsilon * l.magnitude()
	worst := -1
	worstExcess := 0.0
	for j, d := range l.descent {
		excess := math.Abs(d) - l.l1 - float64(noise*l.norms[j])
		if excess > worstExcess && l.x[j] == 0 && l.norms[j] > 0 {
			worst = j
			worstExcess = excess
		}
	}
	return worst
}

// enter makes column j active.
func (l *lasso) enter(j int) {
	sign := math.Copysign(1, l.descent[j])
	for {
		pivot := l.project(j)
		portable.Scale(l.direction, -sign, l.direction)
		excess := float64(sign*l.descent[j]) - l.l1
		step, leaving := l.advance(max(excess, 0) / pivot)
		l.move(j, float64(sign*step))
		if leaving < 0 {
			if l.x[j] != 0 {
				l.add(j, l.above, pivot)
			}
			return
		}
	}
}

// project sets l.direction to the weights of the active columns that come nearest to column j,
// and returns the squared distance that remains. If j depends on them, it returns the size of the
// rounding error instead of 0, which makes the step so long that j takes another column's place.
func (l *lasso) project(j int) float64 {
	row := l.gram.Row(j)
	l.above = l.gather(l.above, row)
	l.forward(l.above)
	l.direction = append(l.direction[:0], l.above...)
	l.backward(l.direction)
	size := row[j] + l.l2
	for i, column := range l.columns {
		term := l.direction[i] * l.norms[column]
		size += float64(term * term)
	}
	return max(row[j]+l.l2-portable.Dot(l.above, l.above), epsilon*size)
}

// advance moves the active columns along l.direction by a step, or until one reaches 0. It
// returns the step taken and the position of the column that left, or −1.
func (l *lasso) advance(step float64) (taken float64, leaving int) {
	leaving = -1
	for i, j := range l.columns {
		if d := l.direction[i]; d*l.x[j] < 0 && math.Abs(l.x[j]) <= step*math.Abs(d) {
			step = -l.x[j] / d
			leaving = i
		}
	}
	for i, j := range l.columns {
		change := float64(step * l.direction[i])
		if i == leaving {
			change = -l.x[j]
		}
		l.move(j, change)
	}
	for i, j := range slices.Backward(l.columns) {
		if l.x[j] == 0 { // In a tie, several columns reach 0 at once.
			l.remove(i)
			leaving = i
		}
	}
	return step, leaving
}

// move adds change to x[j].
func (l *lasso) move(j int, change float64) {
	l.x[j] += change
	portable.Combine(l.descent, 1, l.descent, -change, l.gram.Row(j))
	l.descent[j] -= float64(l.l2 * change)
}

// settle takes Newton steps until the active columns that remain are optimal for their signs.
func (l *lasso) settle() {
	for leaving := 0; leaving >= 0; {
		l.direction = l.gather(l.direction, l.descent)
		for i, j := range l.columns {
			l.direction[i] -= math.Copysign(l.l1, l.x[j])
		}
		l.solveGram(l.direction)
		_, leaving = l.advance(1)
	}
	l.refresh()
}
