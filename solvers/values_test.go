package solvers

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestObjectivesHaveTheBitsOfObjective(t *testing.T) {
	r := rand.New(rand.NewPCG(21, 22))
	draws := func(n int, zeros float64) []float64 {
		x := make([]float64, n)
		for i := range x {
			if r.Float64() >= zeros {
				x[i] = r.NormFloat64()
			}
		}
		return x
	}
	for trial := range 40 {
		// Some are wide, and some are large enough for sparse points to take another way.
		rows, unknowns, outputs := 1+r.IntN(60), 1+r.IntN(40), 1+r.IntN(3)
		if trial%10 == 0 {
			rows, unknowns = 200, 260
		}
		a := mat.NewDense(rows, unknowns, draws(rows*unknowns, 0))
		smooth, err := NewLeastSquares(a, mat.NewDense(rows, outputs, draws(rows*outputs, 0)), 0.5)
		if err != nil {
			t.Fatal(err)
		}
		p := Problem{Smooth: smooth, Penalty: L1{Lambda: 0.3}}
		dim := unknowns * outputs
		got := make([]float64, 1+r.IntN(120))
		points := draws(len(got)*dim, 0.9*float64(trial%20/10))
		points[r.IntN(len(points))] = 1e300
		p.Objectives(got, points)
		for i, value := range got {
			if want := p.Objective(points[i*dim:][:dim]); math.Float64bits(value) != math.Float64bits(want) {
				t.Fatalf("trial %d, point %d: got %v, want %v", trial, i, value, want)
			}
		}
	}
}
