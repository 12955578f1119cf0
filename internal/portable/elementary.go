package portable

import "math"

const (
	// ln 2 in two parts; the first has few enough bits to multiply exactly.
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
	// Adding rounder rounds to a whole k, and leaves k's biased exponent in the
	// low bits of the sum.
	rounder = 0x1.8p52 + 1023
	// sigmoidRange keeps 2ᵏ a normal number.
	sigmoidRange = 708
)

// expSeries holds 1/13!, 1/12!, …, 1/0!.
var expSeries = [...]float64{
	1.0 / 6227020800, 1.0 / 479001600, 1.0 / 39916800, 1.0 / 3628800, 1.0 / 362880,
	1.0 / 40320, 1.0 / 5040, 1.0 / 720, 1.0 / 120, 1.0 / 24, 1.0 / 6, 1.0 / 2, 1, 1,
}

// sigmoidConstants is read by the vector kernels, in this order.
//
//nolint:unused // only assembly refers to it
var sigmoidConstants = [...]float64{
	sigmoidRange, -sigmoidRange, math.Log2E, rounder, -ln2High, -ln2Low,
}

// logSeries holds 2/21, 2/19, …, 2/3.
var logSeries = [...]float64{
	2.0 / 21, 2.0 / 19, 2.0 / 17, 2.0 / 15, 2.0 / 13, 2.0 / 11, 2.0 / 9, 2.0 / 7, 2.0 / 5, 2.0 / 3,
}

// expReduced writes eˣ as p·2ᵏ, and returns p and k + rounder.
func expReduced(x float64) (p, shifted float64) {
	shifted = math.FMA(x, math.Log2E, rounder)
	k := shifted - rounder
	r := math.FMA(k, -ln2Low, math.FMA(k, -ln2High, x))
	p = expSeries[0]
	for _, c := range expSeries[1:] {
		p = math.FMA(p, r, c)
	}
	return p, shifted
}

// Exp returns eˣ.
func Exp(x float64) float64 {
	if math.IsNaN(x) {
		return x
	}
	p, shifted := expReduced(clamp(x, 800))
	return math.Ldexp(p, int(shifted-rounder))
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case x < 0:
		return math.NaN()
	case !(x <= math.MaxFloat64):
		return x
	}
	m, e := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m += m
		e--
	}
	// log m = 2 atanh s = 2(s + s³/3 + s⁵/5 + …), with |s| < 0.172.
	s := (m - 1) / (m + 1)
	square := float64(s * s)
	tail := 0.0
	for _, c := range &logSeries {
		tail = math.FMA(tail, square, c)
	}
	k := float64(e)
	small := math.FMA(tail, float64(square*s), float64(k*ln2Low))
	return math.FMA(k, ln2High, (s+s)+small)
}

// Pow returns xʸ. Whole powers up to 1024 are repeated products, so small ones
// are exact where they can be.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	switch {
	case x == 1:
		return 1
	case y == 0.5:
		return math.Sqrt(x)
	case whole && y < 0 && y >= -1024:
		return 1 / Pow(x, -y)
	case whole && y >= 0 && y <= 1024:
		result := 1.0
		for n := int(y); n > 0; n >>= 1 {
			if n&1 == 1 {
				result *= x
			}
			x *= x
		}
		return result
	case whole && x < 0 && math.Abs(math.Mod(y, 2)) == 1:
		return -Pow(-x, y)
	case whole && x < 0:
		return Pow(-x, y)
	}
	return Exp(y * Log(x))
}
