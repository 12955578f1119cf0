package runner

import (
	"math"
	"slices"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/solvers"
)

// gauge evaluates measures at points of one problem.
type gauge struct {
	*instance
	problem       solvers.Problem
	optimum, unit float64 // for the gap
	certified     float64 // The relative duality gap of the optimum.
	constrained   bool
	spare         []float64
}

func (in *instance) sample(m Measure) *elm.Sample {
	if m.Sample == "train" {
		return &in.machine.Train
	}
	return &in.machine.Test
}

// value is the objective. A point outside a ball is first projected onto it, or
// a method could beat the optimum by ignoring the constraint.
func (g *gauge) value(x []float64) float64 {
	if g.constrained {
		g.problem.Penalty.Prox(g.spare, x, 1)
		x = g.spare
	}
	return g.problem.Objective(x)
}

// at evaluates a measure that is not a function of counts.
func (g *gauge) at(m Measure, x []float64) float64 {
	switch m.Score {
	case "objective":
		return g.value(x)
	case "gap":
		if g.certified >= 1 { // The optimum could be 0, and then any gap is too small.
			return math.NaN()
		}
		return max((g.value(x)-g.optimum)/g.unit, g.certified)
	case "residual":
		return g.problem.Residual(x)
	case "mse":
		portable.Combine(g.spare, 1, x, -1, g.known)
		return portable.Dot(g.spare, g.spare) / float64(len(x))
	case "auc":
		return g.overClasses(m, x, func(r elm.Ranking) []float64 { return []float64{r.AUC()} })[0]
	}
	return erred(m, g.sample(m).Errors(x)[0])
}

func erred(m Measure, e elm.Errors) float64 {
	if m.Score == "rmse" {
		return e.RMSE
	}
	return e.MAE
}

// overClasses returns f of the positive class's ranking, or its mean over the
// classes.
func (in *instance) overClasses(m Measure, x []float64, f func(elm.Ranking) []float64) []float64 {
	s := in.sample(m)
	if m.Average == "binary" {
		return f(s.Rank(x, m.Class)[0])
	}
	sizes := s.ClassSizes()
	classes := make([]int, len(sizes))
	for class := range classes {
		classes[class] = class
	}
	var mean []float64
	for class, ranking := range s.Rank(x, classes...) {
		share, values := 1/float64(len(sizes)), f(ranking)
		if m.Average == "weighted" {
			share = float64(sizes[class]) / float64(s.Len())
		}
		if mean == nil {
			mean = make([]float64, len(values))
		}
		if share > 0 {
			portable.Combine(mean, share, values, 1, mean)
		}
	}
	return mean
}

func (in *instance) picture(p Picture, x []float64) []float64 {
	switch p.Kind {
	case "confusion":
		return in.machine.Test.Confusion(x).RawMatrix().Data
	case "roc":
		rates := make([]float64, 101)
		for rate := range rates {
			rates[rate] = float64(rate)
		}
		return in.overClasses(p.Measure, x, func(r elm.Ranking) []float64 { return r.Curve(rates) })
	}
	if in.seed > 1 {
		return nil
	}
	return slices.Concat(x, in.known)
}

// counted evaluates a measure that is a function of counts.
func counted(m Measure, c elm.Counts) float64 {
	var score func(elm.Binary) float64
	switch m.Score {
	case "accuracy":
		return c.Accuracy()
	case "balanced_accuracy":
		return c.Macro(elm.Binary.Recall)
	case "precision":
		score = elm.Binary.Precision
	case "recall":
		score = elm.Binary.Recall
	case "specificity":
		score = elm.Binary.Specificity
	case "npv":
		score = elm.Binary.NPV
	default:
		score = elm.Binary.F1
	}
	switch m.Average {
	case "macro":
		return c.Macro(score)
	case "weighted":
		return c.Weighted(score)
	}
	return score(c.Class(m.Class))
}

func (in *instance) majority(m Measure) elm.Counts {
	sizes := in.machine.Train.ClassSizes()
	return in.sample(m).Constant(slices.Index(sizes, slices.Max(sizes)))
}

// sumUp evaluates a measure of a run's whole history. gradients[i] is the count
// after the iteration of history[i].
func (s *Series) sumUp(m Measure, history []float64, gradients []int) float64 {
	if len(history) == 0 {
		return math.NaN()
	}
	if !m.Duration {
		return slices.Max(history)
	}
	last, from := history[len(history)-1], len(history)
	within := func(v float64) bool { return math.Abs(v-last) <= s.stableTolerance+1e-12 }
	if m.Of == "gap" {
		within = func(v float64) bool { return math.Abs(v) < s.gapTolerance }
	}
	for from > 0 && within(history[from-1]) {
		from--
	}
	switch {
	case from == len(history):
		return math.Inf(1)
	case m.Name == m.InGradients:
		return float64(gradients[from])
	}
	return float64(from + 1)
}
