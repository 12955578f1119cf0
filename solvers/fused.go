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
	if ls, isSquares := p.Smooth.(*LeastSquares); isSquares {
		if f, hasGram := ls.form.(*gramForm); hasGram {
			scale := 2 * ls.weight
			return func(dst, x, work []float64, step float64) {
				threshold := float64(step * lasso.Lambda)
				f.multiply(work, x)
				portable.ShrinkNested(dst, x, -step, scale, work, -scale, f.cross, threshold)
			}
		}
	}
	smooth := p.Smooth
	return func(dst, x, work []float64, step float64) {
		threshold := float64(step * lasso.Lambda)
		smooth.Grad(work, x)
		portable.ShrinkSum(dst, x, -step, work, threshold)
	}
}
