package solvers

import (
	"cmp"

	"example.com/reproduce/internal/formula/probe"
	"example.com/reproduce/internal/results"
)

type (
	// Theorem is a set of Conditions under which a method converges, with a Name
	// and a Status. Any one theorem that holds is enough.
	Theorem = results.Theorem
	// Condition is one formula of a theorem, with its Status and the Evidence for that.
	Condition = results.Condition
	// ConditionStatus is what numerical evidence says of a condition or a theorem.
	ConditionStatus = results.ConditionStatus
	// Observation is one piece of evidence, such as the Kind "limit" with the Value 0.8.
	Observation = results.Observation
)

// The statuses of a condition or a theorem.
const (
	Holds        = results.Holds
	Violated     = results.Violated
	NotCheckable = results.NotCheckable
)

// Conditions checks the method's theorems for a problem with the given
// Lipschitz constant, by evaluating the parameters at n up to 1e300. That is
// evidence and no proof.
func (m *Formulas) Conditions(lipschitz float64) []Theorem {
	prober := probe.New(cmp.Or(lipschitz, 1))
	var theorems []Theorem
	for _, source := range m.program.Theorems {
		theorem := Theorem{Name: source.Name}
		for i, node := range source.Conditions {
			condition := Condition{Label: source.Labels[i], Math: m.style(nil).Formula(node.Expr)}
			condition.Status, condition.Evidence = prober.Check(node)
			theorem.Conditions = append(theorem.Conditions, condition)
		}
		theorem.Settle()
		theorems = append(theorems, theorem)
	}
	return theorems
}
