package metric

import (
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/problem"
	"example.com/reproduce/internal/results"
)

var aSolution = need{what: "a known signal or solution", offered: problem.Offers[problem.Reference]}

var meanSquaredError = &Metric{
	Metric: results.Metric{Name: "mse", Label: "mean squared error", Log: true},
	Doc:    "The mean squared distance from the known signal or solution.",
	Noise:  roundingNoise * roundingNoise,
	needs:  []need{aSolution},
	evaluator: ofPoint(func(_ Measure, in problem.Instance, x []float64) float64 {
		difference := errorOf(in, x)
		return portable.Dot(difference, difference) / float64(len(x))
	}),
}

// errorOf returns x less the instance's known solution.
func errorOf(in problem.Instance, x []float64) []float64 {
	difference := make([]float64, len(x))
	portable.Combine(difference, 1, x, -1, in.(problem.Reference).Solution())
	return difference
}
