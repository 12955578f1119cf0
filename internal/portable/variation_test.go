package portable

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestVariationKernelsMatchPlainOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	for _, set := range vectorKernels() {
		for n := 1; n < 70; n++ {
			// The memory holds seven rows, each with room to show a write past its end.
			width := n + 9
			memory := draws(r, 7*width, n%3 == 0)
			if n%10 == 0 {
				clear(memory) // The projection then divides by a length of zero.
			}
			with := func(set kernels) []float64 {
				use(t, set)
				m := View(7, width, slices.Clone(memory))
				dual := DualRow{m.Row(0), m.Row(1)}
				ahead := DualRow{m.Row(2), m.Row(3)}
				AscendDual(dual, ahead, m.Row(4), m.Row(5)[:n], 0.9, 0.3)
				SubtractDivergence(m.Row(6)[:n], m.Row(5), ahead.Down, dual.Down, ahead.Right)
				return m.Data
			}
			if got, want := with(set), with(plain); !sameBits(got, want) {
				t.Fatalf("%s, %d pixels:\n got %v\nwant %v", set.name, n, got, want)
			}
		}
	}
}
