package solvers

// This file takes the objective at many points in one pass over the Gram matrix.

import (
	"slices"

	"example.com/reproduce/internal/portable"
)

// pointsAtOnce is few enough for the points' products to stay in cache.
const pointsAtOnce = 4 * fullRows

// Objectives sets dst to [Problem.Objective] at each of the points, which lie one after another.
// It gives the same bits, and for least squares takes far less time.
func (p Problem) Objectives(dst, points []float64) {
	if len(dst) == 0 {
		return
	}
	xs := portable.View(len(dst), len(points)/len(dst), points)
	ls, isSquares := p.Smooth.(*LeastSquares)
	if !isSquares {
		for i := range dst {
			dst[i] = p.Objective(xs.Row(i))
		}
		return
	}
	penalty := p.penalty()
	for first := 0; first < len(dst); first += pointsAtOnce {
		last := min(first+pointsAtOnce, len(dst))
		ls.values(dst[first:last], points[first*xs.Cols:last*xs.Cols])
	}
	for i := range dst {
		dst[i] += penalty.Value(xs.Row(i))
	}
}

// values sets dst to Value at each of the points.
func (ls *LeastSquares) values(dst, points []float64) {
	xs := slices.AppendSeq(make([][]float64, 0, pointsAtOnce), slices.Chunk(points, ls.dim))
	f, hasGram := ls.form.(*gramForm)
	if !hasGram || slices.ContainsFunc(xs, f.isSparse) {
		for i, x := range xs {
			dst[i] = ls.Value(x)
		}
		return
	}
	work := borrow(2, len(points))
	defer scratch.Put(work)
	products, crosses := work.Row(0), work.Row(1)
	portable.MulRows(products, points, len(xs)*f.outputs, &f.gram)
	// One long sum is quicker than a short one for each point, which the CPU would have to wait for.
	for i := range xs {
		copy(crosses[i*ls.dim:], f.cross)
	}
	portable.Combine(products, 1, products, -2, crosses)
	for i, x := range xs {
		dst[i] = ls.weighted(portable.Dot(x, products[i*ls.dim:])+f.total, x)
	}
}
