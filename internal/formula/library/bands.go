package library

import (
	"runtime"
	"sync"

	"example.com/reproduce/internal/portable"
)

// largeMatrix is the number of entries from which a product is shared among the cores. One core
// cannot read such a matrix as fast as the memory can deliver it. Each output is still worked out
// whole by one core, so the bits do not depend on how many there are.
const largeMatrix = 1 << 20

// inBands cuts the outputs 0 to n into a band for each core, and works on them all at once.
func inBands(n int, work func(from, to int)) {
	bands := min(runtime.GOMAXPROCS(0), n)
	var others sync.WaitGroup
	for band := 1; band < bands; band++ {
		others.Go(func() { work(n*band/bands, n*(band+1)/bands) })
	}
	work(0, n/bands)
	others.Wait()
}

// timesPoint sets dst = Ax.
func timesPoint(dst []float64, a portable.Matrix, x []float64) {
	if len(a.Data) < largeMatrix {
		portable.MulVec(dst, a, x)
		return
	}
	inBands(a.Rows, func(from, to int) {
		portable.MulVec(dst[from:to], a.Slice(from, to, 0, a.Cols), x)
	})
}

// timesMatrix sets c = ab. It cuts b into bands of columns, which also suits an a of one row.
func timesMatrix(c, a, b portable.Matrix) {
	if len(b.Data) < largeMatrix {
		portable.Mul(c, a, b)
		return
	}
	inBands(b.Cols, func(from, to int) {
		portable.Mul(c.Slice(0, c.Rows, from, to), a, b.Slice(0, b.Rows, from, to))
	})
}
