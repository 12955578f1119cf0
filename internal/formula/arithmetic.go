package formula

import (
	"math"
	"sync"

	"example.com/reproduce/internal/portable"
)

// remainder has the sign of b, so that (n - 2) % 2 is 1 at n = 1.
func remainder(a, b float64) float64 {
	// Whole numbers, such as n % 2, are much quicker as integers.
	if a >= 0 && a < 1<<53 && b >= 1 && b < 1<<53 && a == math.Trunc(a) && b == math.Trunc(b) {
		return float64(uint64(a) % uint64(b))
	}
	r := math.Mod(a, b)
	if r != 0 && (r < 0) != (b < 0) {
		r += b
	}
	return r
}

var scalarFunctions = map[string]func(float64) float64{
	"abs": math.Abs, "sqrt": math.Sqrt,
	"exp": portable.Exp, "log": portable.Log, "nesterov": Nesterov,
}

// tabulated is how many of Nesterov's weights come straight from the recurrence.
const tabulated = 1 << 14

// nesterovTable holds the weights below tabulated, and t at tabulated.
var nesterovTable = sync.OnceValues(func() ([]float64, float64) {
	weights := make([]float64, tabulated)
	t := 1.0
	for k := 1; k < tabulated; k++ {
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
	case k < tabulated:
		return weights[int(k)]
	}
	// Each step adds ½ to t − ¼ log t, up to a term in 1/t³.
	t := last + float64((k-tabulated)/2)
	t += float64(portable.Log(t/last) / 4)
	return (t - 1) / (t + 0.5 + 0.125/t)
}
