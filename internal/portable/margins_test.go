package portable

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestOutsideMatchesPlain(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	for _, set := range vectorKernels() {
		for n := range 200 {
			a, b, slack, k := draws(r, n, true), draws(r, n, true), draws(r, n, true), draws(r, 3, true)
			masks := func(s kernels) []uint64 {
				use(t, s)
				both := slices.Repeat([]uint64{1<<63 | 99}, 10)
				Outside(both[:5], both[5:], a, b, slack, k[0], k[1]/8, k[2]/8)
				return both
			}
			if got, want := masks(set), masks(plain); !slices.Equal(got, want) {
				t.Fatalf("%s, %d elements: got %x, want %x", set.name, n, got, want)
			}
		}
	}
}

func TestKeepLargestTwoMatchesPlain(t *testing.T) {
	r := rand.New(rand.NewPCG(15, 16))
	for _, set := range vectorKernels() {
		for n := range 200 {
			start, x := draws(r, 2*(n+9), true), draws(r, n, true)
			kept := func(s kernels) []float64 {
				use(t, s)
				both := slices.Clone(start)
				KeepLargestTwo(both[:n], both[n+9:], x)
				return both
			}
			if got, want := kept(set), kept(plain); !sameBits(got, want) {
				t.Fatalf("%s, %d elements:\n got %v\nwant %v", set.name, n, got, want)
			}
		}
	}
}
