package metric

import (
	"math"

	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/problem"
	"example.com/reproduce/internal/results"
)

var signalToNoise = &Metric{
	Metric: results.Metric{Name: "snr", Label: "SNR (dB)", HigherIsBetter: true},
	Doc: "20 log₁₀(‖s‖ / ‖x − s‖) in decibels, for the known signal or solution s. It is at most " +
		"240, where the error is rounding, and undefined where s is 0.",
	Noise: roundingNoise,
	needs: []need{aSolution},
	evaluator: ofPoint(func(_ Measure, in problem.Instance, x []float64) float64 {
		size := portable.Norm(in.(problem.Reference).Solution())
		if size == 0 {
			return math.NaN()
		}
		relativeError := max(portable.Norm(errorOf(in, x))/size, roundingNoise)
		return 0 - float64(20*portable.Log(relativeError))/math.Ln10
	}),
}
