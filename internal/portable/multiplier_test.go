package portable

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestAMultiplierHasTheBitsOfTheProduct(t *testing.T) {
	r := rand.New(rand.NewPCG(19, 20))
	for range 300 {
		rows, terms, cols := 1+r.IntN(8), 1+r.IntN(2*termsPerPass), 1+r.IntN(150)
		a := draws(r, rows*terms, false)
		b := View(terms, cols+3, draws(r, terms*(cols+3), false)).Slice(0, terms, 0, cols)
		// The longer slices show a write past the end.
		want := slices.Repeat([]float64{7}, rows*cols+9)
		use(t, plain)
		MulRows(want, a, rows, &b)
		for _, set := range append(vectorKernels(), plain) {
			use(t, set)
			got := slices.Repeat([]float64{7}, len(want))
			NewMultiplier(rows, b).Mul(got, a)
			if !sameBits(got, want) {
				t.Fatalf("%s: %d×%d×%d has other bits", set.name, rows, terms, cols)
			}
		}
	}
}
