package portable

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBytesScaleAsTheirMatrixDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(17, 18))
	for cols := 1; cols < 40; cols++ {
		a := NewMatrix(1+r.IntN(50), cols)
		for i := range a.Data {
			a.Data[i] = float64(r.IntN(256))
		}
		rows := r.Perm(a.Rows)[r.IntN(a.Rows):]
		shift, scale := draws(r, cols, true), draws(r, cols, true)
		want := slices.Repeat([]float64{7}, len(rows)*cols+9)
		ScaleRows(want, a, rows, shift, scale)
		for _, set := range append(vectorKernels(), plain) {
			use(t, set)
			got := slices.Repeat([]float64{7}, len(want))
			if AsBytes(a).ScaleRows(got, rows, shift, scale); !sameBits(got, want) {
				t.Fatalf("%s, %d columns:\n got %v\nwant %v", set.name, cols, got, want)
			}
		}
	}
}

func TestOnlyBytesAreCopiedAsBytes(t *testing.T) {
	for _, v := range []float64{256, -1, 0.5, math.Copysign(0, -1), math.NaN(), math.Inf(1)} {
		if AsBytes(View(1, 2, []float64{1, v})) != nil {
			t.Errorf("%v was taken for a byte", v)
		}
	}
}
