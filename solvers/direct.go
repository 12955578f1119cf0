package solvers

import (
	"fmt"
	"math"

	"example.com/reproduce/internal/formula/syntax"
)

// Direct names a model that is fitted in one go, and so takes the place of a method that iterates.
// The fitting is up to the caller.
type Direct struct {
	Name string
	// Value is that of the model's one parameter, and At is where it was written.
	Value float64
	At    Pos
}

// CompileDirect compiles a definition that has one parameter and no steps. The parameter is a
// formula like any other, and must come to a positive constant.
func CompileDirect(name string, def Definition) (*Formulas, error) {
	parameter := def.With[0]
	if len(def.With) > 1 {
		return nil, def.With[1].Key.Errorf("%s has no parameter %q; its only one is %s",
			name, def.With[1].Key.Value, parameter.Key.Value)
	}
	// One such step from 1 gives the parameter's value.
	def.Steps = Text{Value: "x[n+1] = " + parameter.Key.Value + " * x[n]", Pos: parameter.Value.Pos}
	m, err := Compile(def)
	if err != nil {
		return nil, err
	}
	varies := false
	m.program.Parameters[0].Formula.Walk(func(e *syntax.Expr) {
		varies = varies || e.Name == "n" || e.Name == "L" || e.Name == "x"
	})
	value := math.NaN()
	if !varies {
		value = m.firstStepFromOne()
	}
	if !(value > 0) {
		return nil, parameter.Value.Errorf("%s of %s must be a constant above 0, and is %s",
			parameter.Key.Value, name, parameter.Value.Value)
	}
	m.direct = &Direct{Name: name, Value: value, At: parameter.Value.Pos}
	m.key = fmt.Sprintf("direct %s %v", name, value)
	return m, nil
}

// firstStepFromOne returns x₂ for the scalar start 1, or NaN if there is none.
func (m *Formulas) firstStepFromOne() float64 {
	result, err := Solve(Problem{Smooth: flat{}}, m, Settings{Start: []float64{1}, Iterations: 1})
	if err != nil || result.Status != Completed {
		return math.NaN()
	}
	return result.X[0]
}

// flat is the function 0.
type flat struct{}

func (flat) Value([]float64) float64 { return 0 }
func (flat) Grad(dst, _ []float64)   { clear(dst) }
func (flat) Lipschitz() float64      { return 1 }

// Direct returns the model that m stands for, or nil if m iterates.
func (m *Formulas) Direct() *Direct { return m.direct }
