package solvers

// This file takes the gradients of several runs in one pass over the Gram matrix.

import "example.com/reproduce/internal/portable"

// A matrix up to quickToRead bytes is as quick to read again as it is to pause a run and share it.
// Beyond that, the product reaches its full speed with fullRows rows.
const (
	quickToRead = 128 << 10
	fullRows    = 12
)

// BestTogether returns how many gradients [LeastSquares.Grads] should be given at once. It is 1
// where there is nothing to gain.
func (ls *LeastSquares) BestTogether() int {
	f, hasGram := ls.form.(*gramForm)
	if !hasGram || 8*f.gram.Rows*f.gram.Rows <= quickToRead {
		return 1
	}
	return max(fullRows/f.outputs, 1)
}

// Grads sets each of dsts to the gradient at the point of the same index, with the bits of Grad.
func (ls *LeastSquares) Grads(dsts, points [][]float64) {
	f, hasGram := ls.form.(*gramForm)
	if !hasGram || len(points) == 1 || f.areSparse(points) {
		for i, x := range points {
			ls.Grad(dsts[i], x)
		}
		return
	}
	n := f.gram.Rows
	rows := len(points) * f.outputs
	work := borrow(2, rows*n)
	defer scratch.Put(work)
	stacked, products := work.Row(0), work.Row(1)
	for i, x := range points {
		copy(stacked[i*ls.dim:], x[:ls.dim])
	}
	portable.MulRows(products, stacked, rows, &f.gram)
	for i, dst := range dsts {
		portable.Combine(dst, 2*ls.weight, products[i*ls.dim:], -2*ls.weight, f.cross)
	}
}

// areSparse reports whether all the points together pick out fewer rows than one pass reads.
func (f *gramForm) areSparse(points [][]float64) bool {
	for _, x := range points {
		if !f.isSparse(x) || !mostlyZero(x, f.gram.Rows/len(points)) {
			return false
		}
	}
	return true
}
