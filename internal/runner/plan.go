// Package runner plans and executes an experiment's runs.
//
// Callers ask a [Plan] for each [Series] that they need, and say what to measure
// on it. Requests that come to the same computation get the same series. Series
// that share a hidden layer run together, seed by seed, so that the layer, the
// Gram matrix and the optimum are each worked out once.
package runner

import (
	"fmt"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/input"
	"example.com/reproduce/solvers"
)

// Limits on one experiment.
const (
	maxRuns       = 5_000_000
	maxIterations = 100_000_000_000 // over all runs
)

// Plan is a set of series to run.
type Plan struct {
	in       *input.Input
	groups   []*group
	byKey    map[any]any // groups, problems and series, by what they compute
	runs     int
	iterated int
}

// NewPlan returns an empty plan.
func NewPlan(in *input.Input) *Plan { return &Plan{in: in, byKey: map[any]any{}} }

// Size returns the number of runs, and their most iterations in all.
func (p *Plan) Size() (runs, iterations int) { return p.runs, p.iterated }

// problem is an objective on a group's hidden layer.
type problem struct {
	problemKey
	series []*Series
}

type problemKey struct {
	group           *group
	weight          float64
	penalty         string
	lambda, lambda2 float64
	radius          float64
}

type seriesKey struct {
	problem                       *problem
	method                        string
	start                         elm.Law
	iterations, budget            int
	gapTolerance, stableTolerance float64
}

// shared returns the value under key, making it on first use.
func shared[T any](p *Plan, key any, build func() (*T, error)) (*T, error) {
	if value, found := p.byKey[key]; found {
		return value.(*T), nil
	}
	value, err := build()
	if err == nil {
		p.byKey[key] = value
	}
	return value, err
}

// Series returns the runs of a method on a data set under a setup.
func (p *Plan) Series(dataset string, setup experiment.Setup, method *solvers.Method) (*Series, error) {
	g, err := p.group(dataset, setup)
	if err != nil {
		return nil, err
	}
	if err := g.checkHistory(method); err != nil {
		return nil, err
	}
	objective := problemKey{group: g, weight: setup.LossWeight(), penalty: setup.Penalty}
	switch setup.Penalty {
	case "l1":
		objective.lambda = setup.Lambda
	case "elastic-net":
		objective.lambda, objective.lambda2 = setup.Lambda, setup.Lambda2
	default:
		objective.radius = setup.Radius
	}
	owner, err := shared(p, objective, func() (*problem, error) {
		g.problems = append(g.problems, &problem{problemKey: objective})
		return g.problems[len(g.problems)-1], nil
	})
	if err != nil {
		return nil, err
	}
	key := seriesKey{owner, method.Key(), setup.Start.Law, setup.Iterations, setup.Budget, setup.GapTolerance, setup.StableTolerance}
	if cost, fixed := method.Cost(); fixed && cost*key.iterations <= key.budget {
		key.budget = 0 // it cannot bind
	}
	return shared(p, key, func() (*Series, error) {
		runs := g.seeds * g.folds
		if p.runs, p.iterated = p.runs+runs, p.iterated+min(runs, maxRuns)*key.iterations; p.runs > maxRuns || p.iterated > maxIterations {
			return nil, setup.Where("seeds", g.data.Dataset).Errorf(
				"seeds × folds × methods × readings is over the limit of %d runs, or of %.0e iterations in all", maxRuns, float64(maxIterations))
		}
		s := newSeries(key, method, g)
		owner.series = append(owner.series, s)
		return s, nil
	})
}

func (k problemKey) penaltyTerm() solvers.Penalty {
	switch k.penalty {
	case "l1":
		return solvers.L1{Lambda: k.lambda}
	case "elastic-net":
		return solvers.ElasticNet{Lambda: k.lambda, Lambda2: k.lambda2}
	case "l1-ball":
		return solvers.L1Ball{Radius: k.radius}
	}
	return solvers.L2Ball{Radius: k.radius}
}

// describe names one run's place, for an error.
func (g *group) describe(run int) string {
	return fmt.Sprintf("data set %s, seed %d", g.dataset, run/g.folds+1)
}
