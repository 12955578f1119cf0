package runner

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/mat"
)

// Replay is one run of a series, opened for inspection.
type Replay struct {
	instance
	series *Series
}

// Replay opens the run of a seed and a fold. Fold nil is the first.
func (s *Series) Replay(seed int, fold *int) (*Replay, error) {
	for run := range s.Runs {
		if ownSeed, ownFold := s.Place(run); ownSeed == seed && (fold == nil || ownFold == *fold) {
			r := &Replay{series: s}
			return r, r.reset(s.group, run)
		}
	}
	return nil, fmt.Errorf("there is no such run: the seeds are 1 to %d, and each has %d folds", s.Seeds, s.Folds)
}

// Matrices returns the problem's A and B, and the test rows' where there are any.
func (r *Replay) Matrices() (a, b, testA, testB *mat.Dense) {
	if r.group.view == nil {
		return r.a, r.b, nil, nil
	}
	a, b = r.machine.Problem()
	return a, b, r.machine.Test.Hidden(), r.machine.Test.Targets()
}

// Start returns the first iterate.
func (r *Replay) Start() []float64 { return r.start(r.series) }

// Known returns the known solution, or nil.
func (r *Replay) Known() []float64 { return r.known }

// Iterates runs a series that shares the replay's data, and hands visit each
// iterate.
func (r *Replay) Iterates(ctx context.Context, s *Series, visit func(x []float64)) error {
	objective, err := r.objective(s.problem)
	if err == nil {
		_, err = r.solve(ctx, s, objective, func(_, _ int, x []float64) { visit(x) })
	}
	return err
}
