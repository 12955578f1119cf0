package portable

import "math"

// TopEigenvalue returns the largest eigenvalue of a positive semidefinite
// n×n matrix, given as apply: dst = Ax. It runs the Lanczos process from a
// fixed random vector until the estimate stops rising.
func TopEigenvalue(n int, apply func(dst, x []float64)) float64 {
	return TopEigenvalueUpTo(math.Inf(1), n, apply)
}

// TopEigenvalueUpTo is [TopEigenvalue] that also stops once its estimate, which rises toward the
// eigenvalue, has reached enough.
func TopEigenvalueUpTo(enough float64, n int, apply func(dst, x []float64)) float64 {
	const maxSteps = 1000
	previous, v, w := make([]float64, n), make([]float64, n), make([]float64, n)
	random := NewRand(0, "eigenvalue")
	for i := range v {
		v[i] = random.Float64() - 0.25
	}
	Scale(v, 1/Norm(v), v)
	var diagonal, below []float64 // the tridiagonal matrix that the process builds
	var top, beta float64
	for settled := 0; settled < 2 && len(diagonal) < maxSteps; {
		apply(w, v)
		alpha := Dot(w, v)
		Combine(w, -alpha, v, 1, w)
		Combine(w, -beta, previous, 1, w)
		diagonal = append(diagonal, alpha)
		below = append(below, beta)
		next := topTridiagonal(diagonal, below, top)
		if next-top > 1e-15*next {
			settled = 0
		} else {
			settled++
		}
		top = next
		beta = Norm(w)
		if top >= enough || !(beta > 1e-15*top) {
			break
		}
		Scale(previous, 1/beta, w)
		previous, v = v, previous
	}
	return top
}

// topTridiagonal bisects for the largest eigenvalue of a symmetric tridiagonal
// matrix. low is that of the matrix without its last row and column.
func topTridiagonal(diagonal, below []float64, low float64) float64 {
	last := len(diagonal) - 1
	low = max(low, diagonal[last])
	high := low + below[last]
	for {
		middle := float64(low/2) + float64(high/2)
		if !(low < middle && middle < high) {
			return high
		}
		// middle is above every eigenvalue if middle·I − T has positive pivots.
		pivot := 1.0
		for i := 0; i <= last && pivot > 0; i++ {
			pivot = middle - diagonal[i] - float64(below[i]/pivot*below[i])
		}
		if pivot > 0 {
			high = middle
		} else {
			low = middle
		}
	}
}
