package runner

import (
	"context"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/dataset"
	"example.com/reproduce/internal/optimum"
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/solvers"
)

// wide is the ratio of columns to rows past which a gradient is cheaper without
// the Gram matrix. Up to it, the loss and the optimum share one.
const wide = 2

// instance is a group at one seed and fold. A worker reuses one for all its
// work.
type instance struct {
	group   *group
	seed    uint64
	machine elm.Machine // if the group has a table
	a, b    *mat.Dense  // nil where the Gram form serves
	known   []float64

	gram, cross   *mat.Dense // nil until needed
	targetSquares []float64
	losses        map[float64]*solvers.LeastSquares // by weight
	optima        map[*problem]optimum.Solution
}

func (in *instance) reset(g *group, run int) error {
	seed, _ := g.place(run)
	same := in.group == g && g.data.A != nil // a bare LASSO does not depend on the seed
	if in.group, in.seed = g, uint64(seed); same {
		return nil
	}
	in.a, in.b, in.known, in.gram = g.data.A, g.data.B, g.data.Known, nil
	in.losses, in.optima = map[float64]*solvers.LeastSquares{}, map[*problem]optimum.Solution{}
	if s := g.data.Signal; s != nil {
		a, b, signal := dataset.SparseSignal(in.seed, s.Measurements, s.Length, s.Nonzeros, s.Noise)
		in.a, in.b, in.known = mat.NewDense(s.Measurements, s.Length, a), mat.NewDense(s.Measurements, 1, b), signal
	}
	if g.view == nil {
		return nil
	}
	config := g.config
	if config.Seed = in.seed; g.weights != nil {
		config.Given = g.weights[seed-1]
	}
	if err := in.machine.Reset(g.view.Learn, g.split(run), config); err != nil {
		return err
	}
	if nodes := in.machine.Nodes(); nodes > wide*in.machine.Train.Len() || nodes > maxUnknowns {
		in.a, in.b = in.machine.Problem()
	}
	return nil
}

// size is the length of a point.
func (in *instance) size() int {
	if in.a == nil {
		return in.machine.Nodes() * in.machine.Outputs()
	}
	return in.a.RawMatrix().Cols * in.b.RawMatrix().Cols
}

func (in *instance) needGram() {
	switch {
	case in.gram != nil:
	case in.a == nil:
		in.gram, in.cross, in.targetSquares = in.machine.Gram()
	default:
		gram, cross, squares := portable.NormalForm(portable.Matrix(in.a.RawMatrix()), portable.Matrix(mat.DenseCopyOf(in.b.T()).RawMatrix()))
		in.gram, in.cross, in.targetSquares = gram.Dense(), cross.Dense(), squares
	}
}

func (in *instance) objective(p *problem) (_ solvers.Problem, err error) {
	loss := in.losses[p.weight]
	switch {
	case loss != nil:
	case in.a != nil && in.a.RawMatrix().Cols > wide*in.a.RawMatrix().Rows:
		loss, err = solvers.NewLeastSquares(in.a, in.b, p.weight)
	default:
		in.needGram()
		loss, err = solvers.NewGramLeastSquares(in.gram, in.cross, in.targetSquares, p.weight)
	}
	if err != nil {
		return solvers.Problem{}, err
	}
	in.losses[p.weight] = loss
	return solvers.Problem{Smooth: loss, Penalty: p.penaltyTerm()}, nil
}

func (in *instance) optimum(ctx context.Context, p *problem) (optimum.Solution, error) {
	if solution, found := in.optima[p]; found {
		return solution, nil
	}
	in.needGram()
	lasso := optimum.Problem{
		Gram: portable.Matrix(in.gram.RawMatrix()), Cross: portable.Matrix(in.cross.RawMatrix()),
		TargetSquares: in.targetSquares, Weight: p.weight, Lambda: p.lambda, Lambda2: p.lambda2,
	}
	if p.penalty == "l1-ball" {
		lasso.L1Radius = p.radius
	} else {
		lasso.L2Radius = p.radius
	}
	solution, err := optimum.Solve(ctx, lasso)
	in.optima[p] = optimum.Solution{Objective: solution.Objective, DualityGap: solution.DualityGap}
	return solution, err
}

// gapUnit is what a gap is relative to: the optimum, or 1 where that is zero to
// rounding.
func (in *instance) gapUnit(best optimum.Solution) float64 {
	if best.Objective <= 1e-12*portable.Sum(in.targetSquares) {
		return 1
	}
	return best.Objective
}

// solve runs a series' method on this instance.
func (in *instance) solve(ctx context.Context, s *Series, p solvers.Problem, observe func(k, gradients int, x []float64)) (solvers.Result, error) {
	return solvers.Solve(p, s.Method, solvers.Settings{
		Start: in.start(s), Iterations: s.iterations, Budget: s.budget, Observe: observe, Context: ctx,
	})
}

func (in *instance) start(s *Series) []float64 {
	x := make([]float64, in.size())
	s.start.Fill(x, in.seed, "start")
	return x
}
