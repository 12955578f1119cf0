package solvers_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/solvers"
)

func flat(m mat.Matrix) []float64 { return mat.DenseCopyOf(m.T()).RawMatrix().Data }

func TestLeastSquaresAgreesWithGonum(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for trial := range 100 {
		rows, cols, outputs, weight := 1+r.IntN(12), 1+r.IntN(30), 1+r.IntN(4), 0.5*float64(1+r.IntN(2))
		zeros := 0
		if trial%20 == 0 { // a sparse point of a large problem
			cols, zeros = cols+260, 260
		}
		a, b, x := randomMatrix(r, rows, cols), randomMatrix(r, rows, outputs), randomMatrix(r, cols, outputs)
		for _, i := range r.Perm(cols)[:zeros] {
			clear(x.RawRowView(i))
		}
		var residual, grad, gram, cross mat.Dense
		residual.Mul(a, x)
		residual.Sub(&residual, b)
		grad.Mul(a.T(), &residual)
		grad.Scale(2*weight, &grad)
		gram.Mul(a.T(), a)
		cross.Mul(b.T(), a)
		squares := make([]float64, outputs)
		for k := range squares {
			squares[k] = mat.Dot(b.ColView(k), b.ColView(k))
		}
		var svd mat.SVD
		svd.Factorize(a, mat.SVDNone)
		want := append(flat(&grad),
			weight*math.Pow(mat.Norm(&residual, 2), 2), 2*weight*math.Pow(svd.Values(nil)[0], 2))
		for _, ls := range []*solvers.LeastSquares{
			must(solvers.NewLeastSquares(a, b, weight)),
			must(solvers.NewGramLeastSquares(&gram, &cross, squares, weight)),
		} {
			got := make([]float64, ls.Dim())
			ls.Grad(got, flat(x))
			if got = append(got, ls.Value(flat(x)), ls.Lipschitz()); !floats.EqualApprox(got, want, 1e-10) {
				t.Fatalf("%d×%d, %d outputs:\n got %v\nwant %v", rows, cols, outputs, got, want)
			}
		}
	}
}

func TestLeastSquaresIsNeverNegative(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range 50 {
		a, x := randomMatrix(r, 9, 4), randomMatrix(r, 4, 1)
		var b mat.Dense
		b.Mul(a, x)
		ls := must(solvers.NewLeastSquares(a, &b, 1))
		fit := ls.Value(flat(x))
		far := ls.Value([]float64{1e200, -1e200, 1e200, 0})
		if fit < 0 || fit > 1e-12 || !math.IsInf(far, 1) {
			t.Fatalf("%v at the solution and %v far from it", fit, far)
		}
	}
}

func TestLeastSquaresRefusesBadData(t *testing.T) {
	column := func(v ...float64) *mat.Dense { return mat.NewDense(len(v), 1, v) }
	refused := func(want string) func(*solvers.LeastSquares, error) {
		return func(_ *solvers.LeastSquares, err error) {
			t.Helper()
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
	refused("same rows")(solvers.NewLeastSquares(column(1, 2), column(1), 1))
	refused("empty")(solvers.NewLeastSquares(&mat.Dense{}, &mat.Dense{}, 1))
	refused("not finite")(solvers.NewLeastSquares(column(math.NaN()), column(1), 1))
	refused("not finite")(solvers.NewLeastSquares(column(1), column(math.Inf(1)), 1))
	refused("not finite")(solvers.NewLeastSquares(column(1e200, 1), column(1, 1), 1))
	refused("weight")(solvers.NewLeastSquares(column(1), column(1), 0))
	refused("do not fit")(solvers.NewGramLeastSquares(column(1, 2), column(1), []float64{1}, 1))
	refused("not finite")(solvers.NewGramLeastSquares(column(math.NaN()), column(1), []float64{1}, 1))
}

// No feasible point near the proximal one may do better than it.
func TestProximalMapsMinimise(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for range 300 {
		x, step, size := flat(randomMatrix(r, 1+r.IntN(8), 1)), r.Float64(), float64(r.IntN(4))*r.Float64()
		x = append(x, -x[0], 0)
		l1 := func(u []float64) float64 { return floats.Norm(u, 1) }
		l2 := func(u []float64) float64 { return floats.Norm(u, 2) }
		within := func(norm float64) float64 { return 1e3 * max(0, norm-size) }
		for penalty, g := range map[solvers.Penalty]func([]float64) float64{
			solvers.L1{Lambda: size}: func(u []float64) float64 { return size * l1(u) },
			solvers.ElasticNet{Lambda: size, Lambda2: 3}: func(u []float64) float64 {
				return size*l1(u) + 1.5*l2(u)*l2(u)
			},
			solvers.L1Ball{Radius: size}: func(u []float64) float64 { return within(l1(u)) / step },
			solvers.L2Ball{Radius: size}: func(u []float64) float64 { return within(l2(u)) / step },
		} {
			cost := func(u []float64) float64 { return step*g(u) + math.Pow(floats.Distance(u, x, 2), 2)/2 }
			best := make([]float64, len(x))
			penalty.Prox(best, x, step)
			if math.Abs(penalty.Value(best)-g(best)) > 1e-8 {
				t.Fatalf("%#v: value %v, want %v", penalty, penalty.Value(best), g(best))
			}
			for move := range 4 * len(x) * len(x) {
				u := slices.Clone(best)
				u[move/4%len(x)] += 1e-4 * float64(move&1*2-1)
				u[move/4/len(x)] += 1e-4 * float64(move&2-1)
				if cost(u) < cost(best)-1e-11 {
					t.Fatalf("%#v at %v with step %v: %v beats %v", penalty, x, step, u, best)
				}
			}
		}
	}
}

func TestMeasuresAllocateNothing(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	x := flat(randomMatrix(r, 20, 1))
	for _, rows := range []int{3, 30} {
		p := lasso(randomMatrix(r, rows, 20), randomMatrix(r, rows, 1), 1)
		for _, p.Penalty = range []solvers.Penalty{
			nil, p.Penalty, solvers.ElasticNet{}, solvers.L1Ball{Radius: 1}, solvers.L2Ball{Radius: 1},
		} {
			// The race detector makes pools forget at random, so take the best try.
			least := math.Inf(1)
			for range 200 {
				least = min(least, testing.AllocsPerRun(1, func() { p.Residual(x); p.Objective(x) }))
			}
			if least > 0 {
				t.Errorf("%d rows, %T: %v allocations", rows, p.Penalty, least)
			}
		}
	}
}
