package elm_test

import (
	"fmt"
	"log"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/elm"
	"example.com/reproduce/solvers"
)

// A machine learns which points of a grid lie inside a circle.
func Example() {
	x, y := mat.NewDense(400, 2, nil), make([]float64, 400)
	for i := range y {
		u, v := i%20-10, i/20-10
		x.SetRow(i, []float64{float64(u), float64(v)})
		if u*u+v*v < 50 {
			y[i] = 1
		}
	}
	data, err := elm.NewData(x, y, 2)
	if err != nil {
		log.Fatal(err)
	}
	machine, err := elm.New(data, data.Holdout(1, 300, false), elm.Config{Seed: 1, Nodes: 30, Scaling: elm.ZScore})
	if err != nil {
		log.Fatal(err)
	}

	gram, cross, squares := machine.Gram()
	loss, err := solvers.NewGramLeastSquares(gram, cross, squares, 0.5)
	if err != nil {
		log.Fatal(err)
	}
	definition, err := solvers.Builtin("fista")
	if err != nil {
		log.Fatal(err)
	}
	method, err := solvers.Compile(definition)
	if err != nil {
		log.Fatal(err)
	}
	result, err := solvers.Solve(solvers.Problem{Smooth: loss, Penalty: solvers.L1{Lambda: 1e-3}}, method,
		solvers.Settings{Start: make([]float64, machine.Outputs()*machine.Nodes()), Iterations: 1000})
	if err != nil {
		log.Fatal(err)
	}

	counts := machine.Count(result.X, &machine.Test)[0].At(0)
	fmt.Println("accuracy above 90%:", counts.Accuracy() > 90)
	// Output: accuracy above 90%: true
}
