package runner

import (
	"context"
	"math"
	"slices"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/solvers"
)

// worker does all the runs of a group at one seed and fold.
type worker struct {
	instance
	recorder recorder
	// The last iterates are classified together, in one pass over the rows.
	lasts  []float64
	owners []*Series
}

func (w *worker) do(ctx context.Context, g *group, run int, done func()) error {
	if err := w.reset(g, run); err != nil {
		return err
	}
	w.lasts, w.owners = w.lasts[:0], w.owners[:0]
	for _, p := range g.problems {
		for _, s := range p.series {
			if !s.pending {
				continue
			}
			if err := w.run(ctx, s, run); err != nil {
				return err
			}
			done()
			if len(w.lasts) >= chunkValues {
				w.classifyLasts(g, run)
			}
		}
	}
	w.classifyLasts(g, run)
	return nil
}

func (w *worker) classifyLasts(g *group, run int) {
	defer func() { w.lasts, w.owners = w.lasts[:0], w.owners[:0] }()
	if g.view == nil || g.view.Classes == nil {
		return
	}
	tallies := w.machine.Count(w.lasts, &w.machine.Train, &w.machine.Test)
	for i, s := range w.owners {
		for _, f := range s.finals {
			switch {
			case !f.Counted() || f.Majority:
			case f.Sample == "train":
				f.setCounts(run, tallies[0].At(i))
			default:
				f.setCounts(run, tallies[1].At(i))
			}
		}
	}
}

func (w *worker) run(ctx context.Context, s *Series, run int) error {
	objective, err := w.objective(s.problem)
	if err != nil {
		return err
	}
	g := &gauge{instance: &w.instance, problem: objective, constrained: s.problem.radius > 0, spare: make([]float64, w.size())}
	outcome := Run{Lipschitz: objective.L()}
	if slices.ContainsFunc(s.finals, func(f *record) bool { return f.NeedsOptimum() }) {
		best, err := w.optimum(ctx, s.problem)
		if err != nil {
			return err
		}
		g.optimum, g.unit = best.Objective, w.gapUnit(best)
		outcome.DualityGap = best.DualityGap / g.unit
		g.certified = outcome.DualityGap
	}
	w.recorder.reset(g, s, run)
	observe := w.recorder.observe
	if len(w.recorder.traces) == 0 {
		observe = nil
	}
	result, err := w.solve(ctx, s, objective, observe)
	if err != nil {
		return err
	}
	outcome.Status, outcome.Iterations, outcome.Gradients = result.Status, result.Iterations, result.Gradients
	outcome.Objective, outcome.NonFinite, outcome.digest = result.Objective, result.NonFinite, digest(result.X)
	outcome.Fault = result.Fault
	if g.constrained && result.Status != solvers.Diverged {
		outcome.Objective = g.value(result.X)
	}
	s.Runs[run] = outcome
	for i, acted := range result.Acted {
		if acted && !s.acted[i].Load() {
			s.acted[i].Store(true)
		}
	}
	if result.Status != solvers.Diverged {
		w.recorder.score()
		w.lasts, w.owners = append(w.lasts, result.X...), append(w.owners, s)
		for p, pictures := range s.pictures {
			pictures[run] = w.picture(p, result.X)
		}
	}
	for _, f := range s.finals {
		if f.Majority {
			f.setCounts(run, w.majority(f.Measure))
			continue
		}
		f.values[run] = w.final(f.Measure, s, result)
	}
	return nil
}

// final evaluates a measure at the end of a run. Counts come later.
func (w *worker) final(m Measure, s *Series, result solvers.Result) float64 {
	switch {
	case m.Of == "gap" && w.recorder.certified >= s.gapTolerance:
		return math.NaN()
	case result.Status == solvers.Diverged || m.Counted():
		return math.NaN()
	case m.Duration && m.Of == "" && result.Status == solvers.EndedEarly:
		return math.NaN()
	case m.Of != "":
		return s.sumUp(m, w.recorder.trace(Measure{Metric: metric.Named(m.Of)}).history, w.recorder.gradients)
	case m.Name == "iterations":
		return float64(result.Iterations)
	case m.Name == "gradients":
		return float64(result.Gradients)
	}
	return w.recorder.at(m, result.X)
}
