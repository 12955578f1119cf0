package solvers

import "example.com/reproduce/internal/formula"

// ProblemOf returns the problem of an Env: the one that its space and definitions make, or else
// its host. A part that is not defined gives NaN.
func ProblemOf(env *formula.Env) Problem {
	host := env.Host()
	problem := Problem{OuterGrad: host.OuterGrad, Env: env}
	if smooth, complete := host.Smooth.(Smooth); complete {
		problem.Smooth = smooth
	} else {
		problem.Smooth = hosted{host}
	}
	if penalty, complete := host.Penalty.(Penalty); complete {
		problem.Penalty = penalty
	} else {
		problem.Penalty = hostedPenalty{host}
	}
	return problem
}

// hosted is the smooth term of a problem that formulas define.
type hosted struct{ host *formula.Host }

func (h hosted) Value(x []float64) float64 { return h.host.Smooth.Value(x) }
func (h hosted) Grad(dst, x []float64)     { h.host.Smooth.Grad(dst, x) }
func (h hosted) Lipschitz() float64        { return h.host.L }
func (h hosted) Dim() int                  { return h.host.Dim }

// hostedPenalty is its penalty, which is known only as what the objective adds to f.
type hostedPenalty struct{ host *formula.Host }

func (h hostedPenalty) Prox(dst, x []float64, step float64) { h.host.Penalty.Prox(dst, x, step) }

func (h hostedPenalty) Value(x []float64) float64 {
	return h.host.Objective(x) - h.host.Smooth.Value(x)
}

// hasObjective reports whether Objective means anything. A fixed-point problem has none.
func (p Problem) hasObjective() bool {
	_, defined := p.Smooth.(hosted)
	return !defined || p.Env.Scope().Has("f") || p.Env.Scope().Has("objective")
}

// Host returns the problem as the formulas of a scope with no space see it. The caller adds
// Measure, if the scope has Measured names.
func (p Problem) Host() *formula.Host {
	host := &formula.Host{
		Smooth:          p.Smooth,
		Penalty:         p.penalty(),
		OuterGrad:       p.OuterGrad,
		L:               p.L(),
		Objective:       p.Objective,
		ForwardBackward: p.fusedStep(),
	}
	if sized, ok := p.Smooth.(interface{ Dim() int }); ok {
		host.Dim = sized.Dim()
	}
	return host
}

// Properties lists the conditions such as contraction(S), which Conditions calls not checkable.
// An Env of the method's scope evaluates their arguments.
func (m *Formulas) Properties() []formula.Property { return m.program.Properties() }

// runsOn reports whether a problem has the values of the names that the method may use.
func (m *Formulas) runsOn(p Problem) bool {
	return m.scope == nil || p.Env != nil && p.Env.Scope() == m.scope
}
