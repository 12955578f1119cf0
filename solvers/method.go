package solvers

import (
	"context"

	"example.com/reproduce/internal/formula"
)

// Method is an iterative method. Compile makes one from formulas, which can also
// be typeset and checked against their theorems. Implement the interface in Go
// for what formulas cannot say, such as a step that treats each coordinate apart.
//
// Solve does what all methods share: it counts iterations and gradients, keeps
// to the budget, detects divergence and keeps the last finite iterate.
type Method interface {
	// Start begins a run from a point, which it must not change. Whatever changes
	// during a run belongs in the Stepper, so that runs can share the Method.
	Start(oracle *Oracle, start []float64) Stepper
}

// Stepper is one run of a Method.
type Stepper interface {
	// Step does one iteration: it sets all of next to the iterate that follows x.
	// It must not change x, nor keep either slice. It returns true to end the run
	// as Stopped, at next. An error ends the run, and Solve returns it.
	Step(next, x []float64) (stop bool, err error)
}

// Oracle is a Problem as one run of a Method sees it. It counts the gradients.
// No dst may overlap the x beside it.
type Oracle struct {
	problem  Problem // Its Penalty is never nil.
	context  context.Context
	budget   formula.Budget
	previous []float64
}

// PreviousStart returns x₀, which must not be changed, or nil if that is the start.
func (o *Oracle) PreviousStart() []float64 { return o.previous }

// L returns the Lipschitz constant of ∇f, or 1 if that is 0.
func (o *Oracle) L() float64 { return o.problem.L() }

// Value returns the smooth term f(x).
func (o *Oracle) Value(x []float64) float64 { return o.problem.Smooth.Value(x) }

// Grad sets dst to ∇f(x), and counts one gradient. Once the budget is spent it
// takes none and returns an error, which Step should return. Solve then drops
// that iteration, and the run is Completed.
func (o *Oracle) Grad(dst, x []float64) error {
	if err := o.budget.Take(); err != nil {
		return err
	}
	o.problem.Smooth.Grad(dst, x)
	return nil
}

// Prox sets dst to the proximal map of step·g at x. The step must not be negative.
func (o *Oracle) Prox(dst, x []float64, step float64) { o.problem.Penalty.Prox(dst, x, step) }

// OuterGrad sets dst to ∇ω(x), the gradient of a bilevel problem's outer objective.
func (o *Oracle) OuterGrad(dst, x []float64) {
	if o.problem.OuterGrad == nil {
		copy(dst, x)
		return
	}
	o.problem.OuterGrad(dst, x)
}

// Err returns an error once the run is cancelled. A Step with a long inner loop
// should ask in each round, and return that error.
func (o *Oracle) Err() error { return o.context.Err() }
