package portable

// This file has the inner loops of total variation's proximal map.

import "math"

// DualRow is a row of a field of vectors in the plane, by its two components.
type DualRow struct{ Down, Right []float64 }

// AscendDual takes a step of fast gradient projection on one row. To each vector of ahead it adds
// an eighth of the falls from a pixel of row to the one below and to the one on its right, and
// shortens the sum to at most radius. That is the new dual. The new ahead lies beyond it, by
// momentum times its move. The row has one more pixel than the others, at its right end.
func AscendDual(dual, ahead DualRow, row, below []float64, radius, momentum float64) {
	// The vector kernels check no bounds, so the ends are checked here.
	last := len(below) - 1
	_, _, _, _, _ = dual.Down[last], dual.Right[last], ahead.Down[last], ahead.Right[last], row[last+1]
	active.ascendDual(dual.Down, dual.Right, ahead.Down, ahead.Right, row, below, radius, momentum)
}

func ascendDualPlain(p, q, r, s, row, below []float64, radius, momentum float64) {
	for j, under := range below {
		down := math.FMA(0.125, row[j]-under, r[j])
		right := math.FMA(0.125, row[j]-row[j+1], s[j])
		factor := min(1, radius/math.Sqrt(math.FMA(down, down, float64(right*right))))
		down = float64(down * factor)
		right = float64(right * factor)
		r[j] = math.FMA(momentum, down-p[j], down)
		s[j] = math.FMA(momentum, right-q[j], right)
		p[j] = down
		q[j] = right
	}
}

// SubtractDivergence sets dst[j] to src[j] − (down[j] − above[j]) − (right[j+1] − right[j]).
func SubtractDivergence(dst, src, down, above, right []float64) {
	last := len(dst) - 1
	_, _, _, _ = src[last], down[last], above[last], right[last+1]
	active.subtractDivergence(dst, src, down, above, right)
}

func subtractDivergencePlain(dst, src, down, above, right []float64) {
	for j := range dst {
		dst[j] = src[j] - (down[j] - above[j]) - (right[j+1] - right[j])
	}
}
