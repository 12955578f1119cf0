package portable

// This file has the inner loops of filters and of the Haar transform.

import "math"

// The vector kernels take this many outputs of a filter, or pixels of a row, at a time.
const (
	tapsGroup = 32
	haarGroup = 8
)

// Taps sets dst[i] to the sum over k of weights[k]·src[i+offsets[k]], as a chain of fused
// multiply-adds in the order of k. No offset is negative, and dst does not overlap what is read.
func Taps(dst, src []float64, offsets []int, weights []float64) {
	weights = weights[:len(offsets)]
	if len(dst) < tapsGroup || len(offsets) == 0 {
		tapsPlain(dst, src, offsets, weights)
		return
	}
	// The vector kernels check no bounds, so the ends of each tap are checked here.
	for _, offset := range offsets {
		_, _ = src[offset], src[offset+len(dst)-1]
	}
	active.taps(dst[:len(dst)-len(dst)%tapsGroup], src, offsets, weights)
	if len(dst)%tapsGroup > 0 {
		last := len(dst) - tapsGroup // This group overlaps the one before.
		active.taps(dst[last:], src[last:], offsets, weights)
	}
}

func tapsPlain(dst, src []float64, offsets []int, weights []float64) {
	clear(dst)
	for k, offset := range offsets {
		weight := weights[k]
		for i, v := range src[offset:][:len(dst)] {
			dst[i] = math.FMA(weight, v, dst[i])
		}
	}
}

// HaarSplit turns each square of 2 × 2 pixels in two rows into four orthonormal coefficients: its
// sum, and its differences from left to right, from top to bottom and across. Each band gets one.
func HaarSplit(bands [4][]float64, top, bottom []float64) {
	overSquares(active.haarSplit, haarSplitPlain, bands, top, bottom)
}

// HaarMerge is the inverse of [HaarSplit]: it sets top and bottom.
func HaarMerge(bands [4][]float64, top, bottom []float64) {
	overSquares(active.haarMerge, haarMergePlain, bands, top, bottom)
}

// overSquares gives whole groups of pixels to one kernel, and the rest to another.
func overSquares(
	groups, rest func([4][]float64, []float64, []float64), bands [4][]float64, top, bottom []float64,
) {
	bottom = bottom[:len(top)]
	whole := len(top) - len(top)%haarGroup
	var ends [4][]float64
	for i, band := range bands {
		ends[i] = band[whole/2 : len(top)/2]
	}
	if whole > 0 {
		groups(bands, top[:whole], bottom[:whole])
	}
	rest(ends, top[whole:], bottom[whole:])
}

func haarSplitPlain(bands [4][]float64, top, bottom []float64) {
	for j := range len(top) / 2 {
		bands[0][j], bands[1][j], bands[2][j], bands[3][j] = butterfly(
			top[2*j], top[2*j+1], bottom[2*j], bottom[2*j+1])
	}
}

func haarMergePlain(bands [4][]float64, top, bottom []float64) {
	for j := range len(top) / 2 {
		top[2*j], top[2*j+1], bottom[2*j], bottom[2*j+1] = butterfly(
			bands[0][j], bands[1][j], bands[2][j], bands[3][j])
	}
}

// butterfly is the orthonormal Haar transform of a square, which is its own inverse.
func butterfly(a, b, c, d float64) (sum, sideways, downward, across float64) {
	p, q := a+b, a-b
	r, s := c+d, c-d
	return (p + r) / 2, (q + s) / 2, (p - r) / 2, (q - s) / 2
}
