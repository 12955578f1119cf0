package formula

import (
	"errors"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/results"
)

// Definitions is what a data set gives to its formulas, as it was typed.
type Definitions struct {
	Space  decode.Text             // R(m), L2(a, b), L2(a, b, cells); or empty, for another kind of problem
	Dim    int                     // the length of a point where Space is empty, or 0 if only a run knows it
	Define decode.Map[decode.Text] // keys such as m, PC(v), prox(c, v)
	// Metrics are formulas in x and previous, and Measured names further scalars that the
	// Host measures. A stop can name both.
	Metrics  decode.Map[decode.Text]
	Measured []string
	Read     func(name decode.Text) (*mat.Dense, error) // for read("A.csv")
}

// Host is what a problem with no space offers to formulas. No dst overlaps x.
type Host struct {
	Dim    int // the length of a point, if the Definitions gave none
	Smooth interface {
		Value(x []float64) float64
		Grad(dst, x []float64)
	}
	Penalty interface {
		Prox(dst, x []float64, step float64)
	}
	OuterGrad func(dst, x []float64)
	L         float64
	Objective func(x []float64) float64
	// Measure returns one of the Measured scalars at x.
	Measure func(name string, x []float64) float64
}

// Property is a theorem's condition such as contraction(S) or lipschitz(F, 2 * L).
type Property struct {
	Theorem, Condition int    // its place among the method's theorems
	Name               string // such as contraction
	// Arguments are the maps, and for lipschitz then the constant, which takes no arguments.
	Arguments []*Function
}

type (
	// Scope is checked Definitions.
	Scope struct{}
	// Function is a compiled formula of a Scope.
	Function struct{}
	// Env is a Scope for one seed.
	Env struct{}
)

var errNotYet = errors.New("scopes are not written yet")

func NewScope(Definitions) (*Scope, error)                                    { return nil, errNotYet }
func (s *Scope) Key() string                                                  { return "" }
func (s *Scope) Dim() int                                                     { return 0 }
func (s *Scope) Has(string) bool                                              { return false }
func (s *Scope) Random() bool                                                 { return false }
func (s *Scope) Bytes() int                                                   { return 0 }
func (s *Scope) Typeset() []results.Parameter                                 { return nil }
func (s *Scope) Point(decode.Text) (*Function, error)                         { return nil, errNotYet }
func (s *Scope) Scalar(decode.Text) (*Function, error)                        { return nil, errNotYet }
func (s *Scope) Map(decode.Text) (*Function, error)                           { return nil, errNotYet }
func (s *Scope) Metric(string) *Function                                      { return nil }
func (s *Scope) Bind(uint64, *Host) (*Env, error)                             { return nil, errNotYet }
func (f *Function) Random() bool                                              { return false }
func (f *Function) UsesPrevious() bool                                        { return false }
func (f *Function) Dims() (arguments []int, result int)                       { return nil, 0 }
func (e *Env) Dot(u, v []float64) float64                                     { return 0 }
func (e *Env) Calls() map[string]int                                          { return nil }
func (e *Env) Point(f *Function, dst []float64, arguments ...[]float64) error { return errNotYet }
func (e *Env) Scalar(f *Function, arguments ...[]float64) (float64, error)    { return 0, errNotYet }
