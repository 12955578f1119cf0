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
	inGroups(len(dst), src, offsets, func(from, to int) {
		active.taps(dst[from:to], src[from:], offsets, weights)
	})
}

// TapsRows is the number of rows that [RowTaps] fills.
const TapsRows = 4

// RowTaps is [Taps] for each of the TapsRows rows of dst, which share the offsets. The weights of
// one offset lie together, one for each row.
func RowTaps(dst Matrix, src []float64, offsets []int, weights []float64) {
	weights = weights[:TapsRows*len(offsets)]
	_ = dst.Row(TapsRows - 1)
	if dst.Cols < tapsGroup || len(offsets) == 0 {
		rowTapsPlain(dst.Row(0), dst.Stride, src, offsets, weights)
		return
	}
	inGroups(dst.Cols, src, offsets, func(from, to int) {
		active.rowTaps(dst.Data[from:to], dst.Stride, src[from:], offsets, weights)
	})
}

// inGroups covers some outputs with ranges that hold whole groups.
func inGroups(outputs int, src []float64, offsets []int, filter func(from, to int)) {
	// The vector kernels check no bounds, so the ends of each tap are checked here.
	for _, offset := range offsets {
		_, _ = src[offset], src[offset+outputs-1]
	}
	filter(0, outputs-outputs%tapsGroup)
	if outputs%tapsGroup > 0 {
		filter(outputs-tapsGroup, outputs) // This group overlaps the one before.
	}
}

func tapsPlain(dst, src []float64, offsets []int, weights []float64) {
	spacedTaps(dst, src, offsets, weights, 1)
}

func rowTapsPlain(dst []float64, stride int, src []float64, offsets []int, weights []float64) {
	for i := range TapsRows {
		row := dst[i*stride : i*stride+len(dst)]
		spacedTaps(row, src, offsets, weights[min(i, len(weights)):], TapsRows)
	}
}

// spacedTaps is [Taps] with weights that lie some places apart.
func spacedTaps(dst, src []float64, offsets []int, weights []float64, spacing int) {
	clear(dst)
	for k, offset := range offsets {
		weight := weights[k*spacing]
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
