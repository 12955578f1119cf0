package solvers

import "example.com/reproduce/internal/portable"

// fusedStep returns the forward-backward step of a LASSO in few passes over the point, with the
// bits of Grad and Prox. It returns nil for any other penalty.
func (p Problem) fusedStep() func(dst, x, work []float64, step float64) {
	// A type that embeds one of ours may compute something else, so no interface will do here.
	lasso, isLasso := p.Penalty.(L1)
	if !isLasso {
		return nil
	}
	if ls, f := withGram(p.Smooth); f != nil {
		scale := 2 * ls.weight
		penalty := p.Penalty
		return func(dst, x, work []float64, step float64) {
			f.multiply(work, x)
			f.stepFrom(dst, x, work, scale, step, penalty)
		}
	}
	smooth := p.Smooth
	return func(dst, x, work []float64, step float64) {
		threshold := float64(step * lasso.Lambda)
		smooth.Grad(work, x)
		portable.ShrinkSum(dst, x, -step, work, threshold)
	}
}

// stepFrom sets dst to T(step, x), given the product XᵀAᵀA, which it overwrites, and twice the
// weight of the squares.
func (f *gramForm) stepFrom(dst, x, product []float64, scale, step float64, penalty Penalty) {
	if lasso, isLasso := penalty.(L1); isLasso {
		threshold := float64(step * lasso.Lambda)
		portable.ShrinkNested(dst, x, -step, scale, product, -scale, f.cross, threshold)
		return
	}
	portable.CombineTwice(product, 1, x, -step, scale, product, -scale, f.cross)
	penalty.Prox(dst, product, step)
}
