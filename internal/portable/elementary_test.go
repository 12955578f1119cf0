package portable

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

func near(got, want, tolerance float64) bool {
	return got == want || math.Abs(got-want) <= tolerance*math.Abs(want) || math.IsNaN(got) && math.IsNaN(want)
}

func TestElementaryFunctionsMatchTheStandardLibrary(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for _, x := range append(draws(r, 5000, false), 0, 1, -1, 700, -700, 1e300, math.Inf(1), math.Inf(-1), math.NaN()) {
		check := func(name string, got, want, tolerance float64) {
			if !near(got, want, tolerance) {
				t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
		check("Exp", Exp(x), math.Exp(x), 1e-15)
		check("Log", Log(x), math.Log(x), 1e-15)
		v := []float64{x, x}
		Sigmoid(v[:1])
		Tanh(v[1:])
		check("Sigmoid", v[0]+1e-290, 1/(1+math.Exp(-x))+1e-290, 1e-15)
		check("Tanh", v[1]+2, math.Tanh(x)+2, 1e-15)
		for _, y := range []float64{0, 2, -3, 0.01, -1.5, 1025, 1e20} {
			if !math.IsInf(x, -1) {
				check("Pow", Pow(x, y)+1e-290, math.Pow(x, y)+1e-290, 1e-12)
			}
		}
	}
}

func TestReductionsMatchGonum(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for n := 1; n < 40; n++ {
		x, y := draws(r, n, false), draws(r, n, false)
		if !near(Dot(x, y), floats.Dot(x, y), 1e-11) || !near(Sum(x), floats.Sum(x), 1e-11) || !near(Norm1(x), floats.Norm(x, 1), 1e-14) {
			t.Errorf("a reduction of %v differs", x)
		}
		for _, size := range []float64{0, 1e-300, 1, 1e300} {
			Scale(y, size, x)
			if want := size * floats.Norm(x, 2); !near(Norm(y), want, 1e-14) || !Finite(y) {
				t.Errorf("Norm(%v) = %v, want %v; finite: %v", y, Norm(y), want, Finite(y))
			}
		}
		x[r.IntN(n)] = []float64{math.NaN(), math.Inf(-1)}[n%2]
		if Finite(x) {
			t.Errorf("%v is called finite", x)
		}
	}
}

func TestDrawsFollowTheirLaws(t *testing.T) {
	const n = 4000
	// One draw from each of many seeds: that is how a report uses them.
	for name, law := range map[string]func(*Rand) float64{
		"uniform": (*Rand).Float64,
		"normal":  func(r *Rand) float64 { return distuv.UnitNormal.CDF(r.Normal()) },
		"perm":    func(r *Rand) float64 { return float64(slices.Index(r.Perm(200), 0)) / 200 },
	} {
		sample, grid := make([]float64, n), floats.Span(make([]float64, n), 0, 1)
		for seed := range sample {
			sample[seed] = law(NewRand(uint64(seed), name))
		}
		if c := stat.Correlation(sample[1:], sample[:n-1], nil); math.Abs(c) > 0.06 {
			t.Errorf("%s: neighbouring seeds have correlation %v", name, c)
		}
		slices.Sort(sample)
		if d := stat.KolmogorovSmirnov(sample, nil, grid, nil); d > 0.035 {
			t.Errorf("%s: Kolmogorov–Smirnov distance %v", name, d)
		}
	}
}
