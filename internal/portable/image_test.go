package portable

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTapsAreAChainOfFusedProducts(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, set := range append(vectorKernels(), plain) {
		use(t, set)
		for n := range 140 {
			src := draws(r, n+20, n%5 == 0)
			offsets := r.Perm(21)[:r.IntN(12)]
			weights := draws(r, len(offsets), false)
			// The longer slices show a write past the end.
			got, want := slices.Repeat([]float64{7}, n+9), slices.Repeat([]float64{7}, n+9)
			Taps(got[:n], src, offsets, weights)
			for i := range n {
				want[i] = 0
				for k, offset := range offsets {
					want[i] = math.FMA(weights[k], src[i+offset], want[i])
				}
			}
			if !sameBits(got, want) {
				t.Fatalf("%s, %d outputs:\n got %v\nwant %v", set.name, n, got, want)
			}
		}
	}
}

func TestHaarKernelsMatchPlainOnes(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for _, set := range vectorKernels() {
		for squares := range 30 {
			// The memory holds four bands and two rows, each with room to show a write past its end.
			width := 2*squares + 5
			memory := draws(r, 6*width, true)
			for _, run := range []func([4][]float64, []float64, []float64){HaarSplit, HaarMerge} {
				with := func(set kernels) []float64 {
					use(t, set)
					m := slices.Clone(memory)
					bands := [4][]float64{m, m[width:], m[2*width:], m[3*width:]}
					run(bands, m[4*width:][:2*squares], m[5*width:][:2*squares])
					return m
				}
				if got, want := with(set), with(plain); !sameBits(got, want) || squares > 0 && sameBits(got, memory) {
					t.Fatalf("%s, %d squares:\n got %v\nwant %v", set.name, squares, got, want)
				}
			}
		}
	}
}

func TestEachRowOfRowTapsHasTheBitsOfTaps(t *testing.T) {
	r := rand.New(rand.NewPCG(15, 16))
	for width := 1; width < 140; width++ {
		src := draws(r, width+50, width%4 == 0)
		offsets := r.Perm(50)[:r.IntN(20)]
		weights := draws(r, TapsRows*len(offsets), false)
		for _, set := range append(vectorKernels(), plain) {
			use(t, set)
			got := NewMatrix(TapsRows, width)
			RowTaps(got, src, offsets, weights)
			want := NewMatrix(TapsRows, width)
			for i := range TapsRows {
				var own []float64
				for k := range offsets {
					own = append(own, weights[k*TapsRows+i])
				}
				Taps(want.Row(i), src, offsets, own)
			}
			if !sameBits(got.Data, want.Data) {
				t.Fatalf("%s, %d wide:\n got %v\nwant %v", set.name, width, got.Data, want.Data)
			}
		}
	}
}
