// Package runner plans and executes an experiment's runs. It knows no kind of problem, metric or
// item.
//
// Callers ask a [Plan] for each [Series] that they need, and ask the series for a handle on each
// thing to measure. The handles can be read after [Plan.Execute]. Requests that come to the same
// computation get the same series. Series whose problems have work in common run together, seed by
// seed, so that a hidden layer, a Gram matrix and an optimum are each worked out once.
package runner

import (
	"cmp"
	"sync/atomic"
	"time"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/problem"
	"example.com/reproduce/internal/setting"
	"example.com/reproduce/internal/words"
	"example.com/reproduce/solvers"
)

// Limits on one experiment.
const (
	maxRuns        = 5_000_000
	maxIterations  = 100_000_000_000 // over all runs
	maxPointMemory = 512 << 20       // the bytes that the points of one run may take
)

var startSetting = setting.Declare[problem.Law](setting.Spec{
	Key: "start", Default: "zeros",
	Doc:   "The first iterate: zeros, ones, uniform(a, b) or normal(mean, sd).",
	Words: setting.Wording{Title: "the starting point", Pattern: "starting values %s"},
})

// Plan is a set of series to run.
type Plan struct {
	// Clock times the series that are added from now on. Many goroutines read it.
	Clock func() time.Duration

	series     []*Series
	byKey      map[seriesKey]*Series
	runs       int
	iterations int
}

// NewPlan returns an empty plan.
func NewPlan() *Plan { return &Plan{Clock: wallClock(), byKey: map[seriesKey]*Series{}} }

// Size returns the number of runs, and their most iterations in all.
func (p *Plan) Size() (runs, iterations int) { return p.runs, p.iterations }

// Request asks for the runs of a method on a problem.
type Request struct {
	Dataset *experiment.Dataset
	Problem problem.Problem
	Setup   experiment.Setup
	Method  *solvers.Formulas
	// Budget, unless 0, replaces the setup's.
	Budget int
}

// seriesKey holds all that the iterates of a series depend on.
type seriesKey struct {
	problem                   problem.Problem
	method                    string
	start                     problem.Law
	seeds, iterations, budget int
}

// Series returns the series that answers a request, and adds it to the plan if it is new.
func (p *Plan) Series(r Request) (*Series, error) {
	key := seriesKey{problem: r.Problem, method: r.Method.Key()}
	key.seeds = experiment.Seeds.In(r.Setup.Values)
	key.iterations, key.budget = r.Setup.Limits()
	key.budget = cmp.Or(r.Budget, key.budget)
	key.start = startSetting.In(r.Setup.Values)
	draws := r.Problem.Draws()
	if !key.start.IsConstant() {
		draws = problem.RandomDraws
	}
	if draws == problem.NoDraws {
		key.seeds = 1 // Every other seed would be the same run.
	}
	if cost, fixed := r.Method.Cost(); fixed && cost*key.iterations <= key.budget {
		key.budget = 0 // It cannot bind.
	}
	if known := p.byKey[key]; known != nil {
		return known, nil
	}
	if err := r.checkMemory(); err != nil {
		return nil, err
	}
	runs := key.seeds * r.Problem.Folds()
	p.runs += runs
	p.iterations += min(runs, maxRuns) * key.iterations
	if p.runs > maxRuns || p.iterations > maxIterations {
		return nil, experiment.Seeds.At(r.Setup.Values).Errorf("seeds × folds × methods × readings "+
			"is over the limit of %d runs, or of %.0e iterations in all", maxRuns, float64(maxIterations))
	}
	s := &Series{
		seriesKey: key,
		Fixed:     draws != problem.RandomDraws,
		Method:    r.Method,
		Seeds:     key.seeds,
		Folds:     r.Problem.Folds(),
		Runs:      make([]Run, runs),
		dataset:   r.Dataset,
		pending:   true,
		clock:     p.Clock,
		acted:     make([]atomic.Bool, len(r.Method.Safeguards())),
		pictures:  map[any]*Pictures{},
	}
	p.byKey[key] = s
	p.series = append(p.series, s)
	return s, nil
}

// pointMemory returns the bytes that the points of one run take.
func pointMemory(p problem.Problem, method *solvers.Formulas) int {
	return 8 * method.Points() * p.Size().Point
}

func (r Request) checkMemory() error {
	memory := pointMemory(r.Problem, r.Method)
	if memory <= maxPointMemory {
		return nil
	}
	return r.Method.Pos().Errorf(
		"the method holds %s points at once, history included, and on %s they take %s MiB of memory; "+
			`the limit is %d MiB, so keep less history in "steps", or use fewer "nodes"`,
		words.Int(r.Method.Points()), r.Dataset.Name, words.Int(memory>>20), maxPointMemory>>20)
}
