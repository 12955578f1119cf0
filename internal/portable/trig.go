package portable

import (
	"math"
	"math/bits"
)

// π/2 in three parts, each the nearest float64 to what the parts before it leave.
const (
	halfPiHigh   = 0x1.921fb54442d18p0
	halfPiMiddle = 0x1.1a62633145c07p-54
	halfPiLow    = math.Pi/2 - halfPiHigh - halfPiMiddle
)

// twoOverPi holds the binary digits of 2/π. The first word is its whole part.
var twoOverPi = [...]uint64{
	0x0000000000000000, 0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
	0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e,
	0xe88235f52ebb4484, 0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b,
	0x1ff897ffde05980f, 0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
	0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab,
}

// sinSeries holds 1/17!, −1/15!, …, −1/3!.
var sinSeries = [...]float64{
	1.0 / 355687428096000, -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800,
	1.0 / 362880, -1.0 / 5040, 1.0 / 120, -1.0 / 6,
}

// cosSeries holds 1/16!, −1/14!, …, −1/2!.
var cosSeries = [...]float64{
	1.0 / 20922789888000, -1.0 / 87178291200, 1.0 / 479001600, -1.0 / 3628800,
	1.0 / 40320, -1.0 / 720, 1.0 / 24, -1.0 / 2,
}

// Sin returns the sine of x, to a few units in the last place however large x is.
func Sin(x float64) float64 {
	if math.Signbit(x) {
		return -shiftedSine(-x, 0)
	}
	return shiftedSine(x, 0)
}

// Cos returns the cosine of x, as accurately as [Sin].
func Cos(x float64) float64 { return shiftedSine(math.Abs(x), 1) }

// shiftedSine returns sin(x + shift·π/2) for x ≥ 0.
func shiftedSine(x float64, shift uint64) float64 {
	switch {
	case math.IsNaN(x):
		return x
	case math.IsInf(x, 0):
		return math.NaN()
	}
	quadrant, r := reduceAngle(x)
	quadrant += shift
	series, first := &sinSeries, r
	if quadrant&1 == 1 {
		series, first = &cosSeries, 1
	}
	square := float64(r * r)
	tail := 0.0
	for _, c := range series {
		tail = math.FMA(tail, square, c)
	}
	value := math.FMA(tail, float64(square*first), first)
	if quadrant&2 == 2 {
		return -value
	}
	return value
}

// reduceAngle writes x ≥ 0 as quadrant·π/2 + r, up to whole turns, with |r| ≤ π/4.
func reduceAngle(x float64) (quadrant uint64, r float64) {
	if x >= 1<<30 {
		return reduceLargeAngle(x)
	}
	k := math.RoundToEven(float64(x * (2 / math.Pi)))
	r = math.FMA(-k, halfPiHigh, x)
	r = math.FMA(-k, halfPiMiddle, r)
	return uint64(k), math.FMA(-k, halfPiLow, r)
}

// reduceLargeAngle is Payne and Hanek's reduction. It multiplies x by 192 digits of 2/π in whole
// numbers. Earlier digits add only whole turns, and later ones are too small to matter.
func reduceLargeAngle(x float64) (quadrant uint64, r float64) {
	fraction, exponent := math.Frexp(x)
	mantissa := uint64(fraction * (1 << 53))
	// The window begins at the digit that the mantissa's last bit turns into two quadrants.
	first := uint(exponent - 53 + 62)
	var window [3]uint64
	for i := range window {
		words := twoOverPi[first/64+uint(i):]
		window[i] = words[0]<<(first%64) | words[1]>>(64-first%64)
	}
	carried, bottom := bits.Mul64(mantissa, window[2])
	top, middle := bits.Mul64(mantissa, window[1])
	middle, carry := bits.Add64(middle, carried, 0)
	top += mantissa*window[0] + carry

	// The first two bits count quadrants, and the rest is a fraction of one.
	quadrant = top >> 62
	high := top<<2 | middle>>62
	low := middle<<2 | bottom>>62
	unit := math.Pi / 2 * 0x1p-64
	if high >= 1<<63 { // The next quadrant is nearer.
		quadrant++
		high, low = ^high, ^low
		unit = -unit
	}
	return quadrant, float64(math.FMA(float64(low), 0x1p-64, float64(high)) * unit)
}
