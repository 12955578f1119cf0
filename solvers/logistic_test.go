package solvers_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/solvers"
)

// drawLogistic returns a weighted loss on random rows, and a random point.
func drawLogistic(t testing.TB, rows, unknowns, outputs int) (*solvers.Logistic, []float64) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, uint64(outputs)))
	normals := func(n int) []float64 {
		values := make([]float64, n)
		for i := range values {
			values[i] = random.NormFloat64()
		}
		return values
	}
	weights := []float64{0.5, 2, 1, 3}[:max(outputs, 2)]
	classes := make([]int, rows)
	for i := range classes {
		classes[i] = random.IntN(len(weights))
	}
	a := mat.NewDense(rows, unknowns, normals(rows*unknowns))
	loss, err := solvers.NewLogistic(a, classes, weights, outputs)
	if err != nil {
		t.Fatal(err)
	}
	return loss, normals(loss.Dim())
}

func TestLogisticGradientIsTheSlopeAndLBoundsItsChange(t *testing.T) {
	for outputs := 1; outputs <= 4; outputs++ {
		loss, x := drawLogistic(t, 2000, 9, outputs)
		gradient := make([]float64, len(x))
		loss.Grad(gradient, x)
		for j, want := range gradient {
			const h = 1e-5
			x[j] += h
			above := loss.Value(x)
			x[j] -= 2 * h
			slope := (above - loss.Value(x)) / (2 * h)
			x[j] += h
			if !(math.Abs(slope-want) < 1e-5) {
				t.Errorf("%d outputs: entry %d is %v, and the slope %v", outputs, j, want, slope)
			}
		}
		// The curvature is greatest at 0, where power iteration finds it.
		atZero := make([]float64, len(x))
		loss.Grad(atZero, make([]float64, len(x)))
		for range 200 {
			floats.Scale(1e-4/floats.Norm(x, 2), x)
			loss.Grad(gradient, x)
			floats.SubTo(x, gradient, atZero)
		}
		share := floats.Norm(x, 2) / 1e-4 / loss.Lipschitz()
		if !(share < 1+1e-6 && share > 0.99*min(2/float64(outputs), 1)) {
			t.Errorf("%d outputs: the curvature is %v of L", outputs, share)
		}
	}
}

func TestLogisticKeepsItsDigitsAtLargeMargins(t *testing.T) {
	for _, c := range []struct {
		x            []float64
		value, slope float64
	}{
		{[]float64{1e9}, 1e9, 1},
		{[]float64{-100}, math.Exp(-100), math.Exp(-100)},
		{[]float64{1e9, 1e9 - 100}, math.Exp(-100), -math.Exp(-100)},
		{[]float64{-1e9, 1e9, 0}, 2e9, -1},
		{[]float64{100, 0, 0}, 2 * math.Exp(-100), -2 * math.Exp(-100)},
	} {
		weights := []float64{1, 1, 1}[:max(len(c.x), 2)]
		loss, err := solvers.NewLogistic(mat.NewDense(1, 1, []float64{1}), []int{0}, weights, len(c.x))
		if err != nil {
			t.Fatal(err)
		}
		gradient := make([]float64, len(c.x))
		loss.Grad(gradient, c.x)
		value := loss.Value(c.x)
		if !(math.Abs(value/c.value-1)+math.Abs(gradient[0]/c.slope-1) < 1e-14) {
			t.Errorf("at %v: got %v and %v, want %v and %v", c.x, value, gradient[0], c.value, c.slope)
		}
	}
}

func BenchmarkLogisticGradient(b *testing.B) {
	loss, x := drawLogistic(b, 56553, 10, 1)
	gradient := make([]float64, len(x))
	for b.Loop() {
		loss.Grad(gradient, x)
	}
}
