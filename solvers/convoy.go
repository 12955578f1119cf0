package solvers

import (
	"slices"

	"example.com/reproduce/internal/portable"
)

// A matrix up to quickToRead bytes stays in the first cache, and is as quick to read again as to
// share. Beyond that, the product reaches its full speed with fullRows rows.
const (
	quickToRead = 40 << 10
	fullRows    = 12
)

// Convoy steps runs on one [LeastSquares] together, so that one pass over its Gram matrix gives all
// their gradients. Each run has the bits that it would have alone. The zero value is empty.
type Convoy struct {
	// smooth is that of the paused runs, which each wait for a gradient.
	smooth *LeastSquares
	form   *gramForm
	paused []*Run
	// left holds the runs that have ended, or that gain nothing from company.
	left []*Run
	work portable.Matrix
}

// HasRoom reports whether it pays to add a run before the next call of Next.
func (c *Convoy) HasRoom() bool {
	return len(c.left) == 0 && (len(c.paused) == 0 || (len(c.paused)+1)*c.form.outputs <= fullRows)
}

// Add takes any run that has just begun.
func (c *Convoy) Add(r *Run) {
	if len(c.paused) == 0 {
		c.smooth, c.form = withGram(r.problem.Smooth)
	}
	isAlike := c.form != nil && r.problem.Smooth == Smooth(c.smooth)
	if !isAlike || !c.form.isWorthSharing() || r.machine == nil {
		c.left = append(c.left, r)
		return
	}
	r.machine.PauseAtGradients()
	if !c.leaves(r) {
		c.paused = append(c.paused, r)
	}
}

// isWorthSharing reports whether the matrix is large and the outputs are few.
func (f *gramForm) isWorthSharing() bool {
	return 8*f.gram.Rows*f.gram.Rows > quickToRead && 2*f.outputs <= fullRows
}

// Next removes a run that is ready for [Run.Finish], or returns nil if the convoy is empty.
func (c *Convoy) Next() *Run {
	for len(c.left) == 0 {
		if len(c.paused) == 0 {
			*c = Convoy{work: c.work} // This lets go of the matrix.
			return nil
		}
		c.serve()
		c.paused = slices.DeleteFunc(c.paused, c.leaves)
	}
	r := c.left[0]
	c.left = slices.Delete(c.left, 0, 1)
	return r
}

// leaves lets a run proceed, and sets it aside if it has then ended.
func (c *Convoy) leaves(r *Run) bool {
	r.proceed()
	if r.ended {
		c.left = append(c.left, r)
	}
	return r.ended
}

// serve meets the request of every paused run.
func (c *Convoy) serve() {
	dim := c.smooth.dim
	scale := 2 * c.smooth.weight
	c.work.Resize(2, len(c.paused)*dim)
	products := c.work.Row(0)
	c.multiply(products, c.work.Row(1))
	for i, r := range c.paused {
		request := r.machine.Request()
		product := products[i*dim:][:dim]
		if request.IsStep {
			c.form.stepFrom(request.Dst, request.X, product, scale, request.Step, r.problem.Penalty)
			continue
		}
		portable.Combine(request.Dst, scale, product, -scale, c.form.cross)
	}
}

// multiply sets products to each paused run's point times the Gram matrix, one after another.
func (c *Convoy) multiply(products, stacked []float64) {
	f := c.form
	dim := c.smooth.dim
	// Sparse points may together pick out fewer rows than one pass reads.
	isDense := func(r *Run) bool {
		x := r.machine.Request().X
		return !f.isSparse(x) || !mostlyZero(x, f.gram.Rows/len(c.paused))
	}
	if len(c.paused) == 1 || !slices.ContainsFunc(c.paused, isDense) {
		for i, r := range c.paused {
			f.multiply(products[i*dim:][:dim], r.machine.Request().X)
		}
		return
	}
	for i, r := range c.paused {
		copy(stacked[i*dim:], r.machine.Request().X)
	}
	portable.MulRows(products, stacked, len(c.paused)*f.outputs, &f.gram)
}
