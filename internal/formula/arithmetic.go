package formula

import (
	"math"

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
