package solvers_test

import (
	"fmt"
	"log"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/solvers"
)

// A LASSO, solved by a built-in method.
func Example() {
	a := mat.NewDense(3, 2, []float64{1, 0, 0, 2, 1, 1})
	b := mat.NewVecDense(3, []float64{1, 0, 1})
	smooth, err := solvers.NewLeastSquares(a, b, 0.5)
	if err != nil {
		log.Fatal(err)
	}
	def, err := solvers.Builtin("fista")
	if err != nil {
		log.Fatal(err)
	}
	method, err := solvers.Compile(def.SetString("c", "0.9 / L"))
	if err != nil {
		log.Fatal(err)
	}
	problem := solvers.Problem{Smooth: smooth, Penalty: solvers.L1{Lambda: 0.5}}
	result, err := solvers.Solve(problem, method, solvers.Settings{Iterations: 200})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: x = %.3f\n", result.Status, result.X)
	// Output: completed: x = [0.750 0.000]
}

// bowl is f(x) = ½(x₀ − 1)² + ½(x₁ − 2)²/100.
type bowl struct{}

func (bowl) Value(x []float64) float64 { return (x[0]-1)*(x[0]-1)/2 + (x[1]-2)*(x[1]-2)/200 }
func (bowl) Grad(dst, x []float64)     { dst[0], dst[1] = x[0]-1, (x[1]-2)/100 }
func (bowl) Lipschitz() float64        { return 1 }

// A method of your own, on a smooth term of your own.
func ExampleParseDefinition() {
	def, err := solvers.ParseDefinition("heavy-ball.yaml", []byte(`
with:
  beta: 0.7
steps: |
  x[n+1] = x[n] - grad(x[n]) / L + beta * (x[n] - x[n-1])
stop: norm(grad(x[n+1])) < 1e-9
`))
	if err != nil {
		log.Fatal(err)
	}
	method, err := solvers.Compile(def)
	if err != nil {
		log.Fatal(err)
	}
	settings := solvers.Settings{Start: []float64{0, 0}, Iterations: 1000}
	result, err := solvers.Solve(solvers.Problem{Smooth: bowl{}}, method, settings)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: x = %.3f\n", result.Status, result.X)
	// Output: stopped: x = [1.000 2.000]
}

// barzilaiBorwein is gradient descent whose step fits the curvature along the last move.
type barzilaiBorwein struct{}

func (barzilaiBorwein) Start(oracle *solvers.Oracle, start []float64) solvers.Stepper {
	return &barzilaiBorweinRun{
		oracle: oracle,
		step:   1 / oracle.L(),
		grad:   make([]float64, len(start)),
	}
}

// barzilaiBorweinRun holds what changes during one run.
type barzilaiBorweinRun struct {
	oracle   *solvers.Oracle
	step     float64
	grad     []float64
	lastGrad []float64 // empty in the first iteration
}

func (r *barzilaiBorweinRun) Step(next, x []float64) (stop bool, err error) {
	if err := r.oracle.Grad(r.grad, x); err != nil {
		return false, err
	}
	if len(r.lastGrad) > 0 {
		square := floats.Dot(r.lastGrad, r.lastGrad)
		r.step *= square / (square - floats.Dot(r.lastGrad, r.grad))
	}
	r.lastGrad = append(r.lastGrad[:0], r.grad...)
	floats.AddScaledTo(next, x, -r.step, r.grad)
	return floats.Norm(r.grad, 2) < 1e-9, nil
}

// A method written in Go.
func ExampleMethod() {
	settings := solvers.Settings{Start: []float64{0, 0}, Budget: 50}
	result, err := solvers.Solve(solvers.Problem{Smooth: bowl{}}, barzilaiBorwein{}, settings)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: x = %.3f\n", result.Status, result.X)
	// Output: stopped: x = [1.000 2.000]
}

func ExampleFormulas_Conditions() {
	def, err := solvers.Builtin("big-sam")
	if err != nil {
		log.Fatal(err)
	}
	method, err := solvers.Compile(def.SetString("gamma", "0.8"))
	if err != nil {
		log.Fatal(err)
	}
	for _, c := range method.Conditions(10)[0].Conditions {
		if c.Status == solvers.Violated {
			fmt.Printf("%s: the %s is %v\n", c.Text, c.Evidence[0].Kind, c.Evidence[0].Value)
		}
	}
	// Output: lim(gamma) == 0: the limit is 0.8
}

func ExampleFormulas_Typeset() {
	def, err := solvers.Builtin("proximal-gradient")
	if err != nil {
		log.Fatal(err)
	}
	method, err := solvers.Compile(def)
	if err != nil {
		log.Fatal(err)
	}
	algorithm := method.Typeset()
	fmt.Println(algorithm.Steps[0].TeX)
	fmt.Println(algorithm.Parameters[0].TeX)
	// Output:
	// x_{n + 1} = T_{c} ( x_{n} )
	// c = \frac{1}{L}
}
