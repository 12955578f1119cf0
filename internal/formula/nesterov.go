package formula

import (
	"math"
	"sync"

	"example.com/reproduce/internal/portable"
)

// keptWeights is how many of Nesterov's weights come straight from the recurrence.
const keptWeights = 1 << 14

// nesterovTable holds the weights below keptWeights, and t at keptWeights.
var nesterovTable = sync.OnceValues(func() ([]float64, float64) {
	weights := make([]float64, keptWeights)
	t := 1.0
	for k := 1; k < keptWeights; k++ {
		next := (1 + math.Sqrt(1+float64(4*t*t))) / 2
		weights[k] = (t - 1) / next
		t = next
	}
	return weights, t
})

// Nesterov returns (tₖ − 1)/tₖ₊₁, where t₁ = 1 and tₖ₊₁ = (1 + √(1 + 4tₖ²))/2.
// It is 0 at k = 0, and NaN where k is not a whole number.
func Nesterov(k float64) float64 {
	weights, last := nesterovTable()
	switch {
	case k < 0 || k != math.Trunc(k):
		return math.NaN()
	case k < keptWeights:
		return weights[int(k)]
	}
	// Each step adds ½ to t − ¼ log t, up to a term in 1/t³.
	t := last + float64((k-keptWeights)/2)
	t += float64(portable.Log(t/last) / 4)
	return (t - 1) / (t + 0.5 + 0.125/t)
}
