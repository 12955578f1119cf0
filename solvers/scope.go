package solvers

import "example.com/reproduce/internal/formula"

// CompileIn is Compile for a method that may use the names of a scope.
func CompileIn(_ *formula.Scope, def Definition, extraStop ...Text) (*Formulas, error) {
	return Compile(def, extraStop...)
}

// ProblemOf returns the problem that an Env defines.
func ProblemOf(env *formula.Env) Problem { return Problem{Env: env} }

// Host returns the problem as the formulas of a scope with no space see it. The caller adds
// Measure, if the scope has Measured names.
func (p Problem) Host() *formula.Host {
	host := &formula.Host{
		Smooth:    p.Smooth,
		Penalty:   p.penalty(),
		OuterGrad: p.OuterGrad,
		L:         p.L(),
		Objective: p.Objective,
	}
	if sized, ok := p.Smooth.(interface{ Dim() int }); ok {
		host.Dim = sized.Dim()
	}
	return host
}

// Properties lists the conditions such as contraction(S), which Conditions calls not checkable.
// An Env of the method's scope evaluates their arguments.
func (m *Formulas) Properties() []formula.Property { return nil }
