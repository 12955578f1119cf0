package solvers

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/portable"
)

// Settings say where a run starts and how long it may go on.
type Settings struct {
	// Start is x₀ = x₁. Nil means zeros, if the smooth term has a Dim method.
	Start []float64
	// Iterations is the most that are done. With 0 and a Budget, it is the Budget.
	Iterations int
	// Budget is the most gradients that are taken, or 0 for no limit. An
	// iteration that would pass it is dropped, and the run is Completed.
	Budget int
	// Observe, unless nil, is called after each iteration k = 1, 2, … that gives
	// a finite iterate, with the gradients so far. It must not keep or change x.
	Observe func(k, gradients int, x []float64)
	// Context, unless nil, ends the run with its error when it is done.
	Context context.Context
}

// Status says how a run ended.
type Status int

// The ways in which a run ends.
const (
	// Completed means that it used up its iterations or its budget.
	Completed Status = iota
	// Stopped means that a stop held.
	Stopped
	// Diverged means that an iterate was not finite, or that the last objective
	// is over 10⁶ times the start's (or over 10⁶, where the start's is 0).
	Diverged
	// EndedEarly means that a formula could not be evaluated, as when a method
	// that has converged divides 0 by 0. The result has the Fault.
	EndedEarly
)

// Fault is a formula that could not be evaluated: a weight that is infinite or
// not a number, a negative step, or a loop that does not end. Its Reason says
// which, and N is the iteration.
type Fault = formula.Fault

// String returns "completed", "stopped", "diverged" or "ended-early".
func (s Status) String() string {
	if s < Completed || s > EndedEarly {
		return fmt.Sprintf("Status(%d)", int(s))
	}
	return [...]string{"completed", "stopped", "diverged", "ended-early"}[s]
}

// Result is the outcome of a run.
type Result struct {
	// X is the last finite iterate.
	X      []float64
	Status Status
	// Iterations and Gradients count the work done, with an iteration that
	// overflowed and without one that the budget or a fault cut short.
	Iterations, Gradients int
	// Objective is that of X, or +Inf if NonFinite.
	Objective float64
	// NonFinite says that the last iteration overflowed, so the run Diverged.
	NonFinite bool
	// Fault is the formula that ended the run, or nil.
	Fault *Fault
	// Acted says, for each of the method's Safeguards, whether that branch
	// ever gave the value.
	Acted []bool
}

const growthLimit = 1e6

// Solve runs a method on a problem. Divergence is a result and no error, and so
// is a formula that fails on this problem's numbers. The errors are bad settings,
// a cancelled context, and a Fault in a formula of n alone, which would end a
// run on any problem.
func Solve(p Problem, m *Method, s Settings) (Result, error) {
	if err := s.complete(p, m); err != nil {
		return Result{}, err
	}
	calls := formula.Problem{Smooth: p.Smooth, Penalty: p.penalty(), OuterGrad: p.OuterGrad, L: p.L()}
	if !(calls.L > 0) || math.IsInf(calls.L, 0) {
		return Result{}, fmt.Errorf("solve: the Lipschitz constant is %v, but it must be finite and not negative", calls.L)
	}
	calls.Cancelled = s.Context.Err
	if calls.OuterGrad == nil {
		calls.OuterGrad = func(dst, x []float64) { copy(dst, x) }
	}
	first := math.Abs(p.Objective(s.Start))
	if first == 0 {
		first = 1
	}
	machine := m.code.Start(calls, s.Start, s.Budget)
	r, err := s.iterate(machine)
	if err != nil {
		return Result{}, err
	}
	r.X, r.Acted, r.Objective = slices.Clone(machine.X()), machine.Acted(r.Iterations), math.Inf(1)
	if !r.NonFinite {
		r.Objective = p.Objective(r.X)
	}
	if r.NonFinite || math.IsNaN(r.Objective) || r.Objective > growthLimit*first {
		r.Status = Diverged
	}
	return r, nil
}

// complete fills in the defaults and refuses what cannot be run.
func (s *Settings) complete(p Problem, m *Method) error {
	if s.Iterations == 0 {
		s.Iterations = s.Budget
	}
	if s.Context == nil {
		s.Context = context.Background()
	}
	sized, knowsDim := p.Smooth.(interface{ Dim() int })
	if knowsDim && s.Start == nil {
		s.Start = make([]float64, sized.Dim())
	}
	switch {
	case p.Smooth == nil:
		return errors.New("solve: the problem has no smooth term")
	case m == nil || m.code == nil:
		return errors.New("solve: the method is not compiled")
	case s.Iterations < 0 || s.Budget < 0:
		return errors.New("solve: the iterations and the budget cannot be negative")
	case knowsDim && len(s.Start) != sized.Dim():
		return fmt.Errorf("solve: the start has %d numbers, but the problem has %d unknowns", len(s.Start), sized.Dim())
	case len(s.Start) == 0:
		return errors.New("solve: the settings need a start")
	case !portable.Finite(s.Start):
		return errors.New("solve: the start is not finite")
	}
	if checked, ok := p.Penalty.(interface{ valid() bool }); ok && !checked.valid() {
		return fmt.Errorf("solve: the penalty %+v has a negative number or NaN", p.Penalty)
	}
	return nil
}

func (s *Settings) iterate(machine *formula.Machine) (r Result, err error) {
	for r.Iterations < s.Iterations && r.Status != Stopped {
		if err := s.Context.Err(); err != nil {
			return r, err
		}
		stop, err := machine.Step()
		fault, faulty := errors.AsType[*Fault](err)
		switch {
		case err == nil:
		case faulty && (fault.ReadsPoints || fault.ReadsL):
			r.Status = EndedEarly
			r.Fault = fault
			return r, nil
		case errors.Is(err, formula.ErrBudget):
			return r, nil
		case errors.Is(err, formula.ErrOverflow):
			return Result{Iterations: r.Iterations + 1, Gradients: machine.Gradients, NonFinite: true}, nil
		default:
			return r, err
		}
		r.Iterations, r.Gradients = r.Iterations+1, machine.Gradients
		if s.Observe != nil {
			s.Observe(r.Iterations, r.Gradients, machine.X())
		}
		if stop {
			r.Status = Stopped
		}
	}
	return r, nil
}
