//go:build !linux

package portable

// Zeros returns n zeros.
func Zeros(n int) []float64 { return make([]float64, n) }
