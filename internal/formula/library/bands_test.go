package library

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"example.com/reproduce/internal/portable"
)

func TestLargeProductsHaveTheSameBitsOnAnyNumberOfCores(t *testing.T) {
	const n = 1031
	r := rand.New(rand.NewPCG(1, 1))
	a := portable.View(n, n, make([]float64, n*n))
	for i := range a.Data {
		a.Data[i] = r.NormFloat64()
	}
	rows := a.Slice(0, 3, 0, n)
	want := make([]float64, 4*n)
	portable.MulVec(want[:n], a, a.Row(5))
	portable.Mul(portable.View(3, n, want[n:]), rows, a)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, cores := range []int{1, 2, 7} {
		runtime.GOMAXPROCS(cores)
		got := make([]float64, 4*n)
		timesPoint(got[:n], a, a.Row(5))
		timesMatrix(portable.View(3, n, got[n:]), rows, a)
		if !slices.Equal(got, want) {
			t.Errorf("%d cores give other bits", cores)
		}
	}
}
