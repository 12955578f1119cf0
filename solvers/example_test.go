package solvers_test

import (
	"fmt"
	"log"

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

func ExampleMethod_Conditions() {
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
			fmt.Printf("%s: %s\n", c.Text, c.Evidence)
		}
	}
	// Output: lim(gamma) == 0: tends to 0.8
}

func ExampleMethod_Typeset() {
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
	fmt.Println(algorithm.Parameters[0].Equation.TeX)
	// Output:
	// x_{n + 1} = T_{c} ( x_{n} )
	// c = \frac{1}{L}
}
