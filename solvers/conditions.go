package solvers

import "example.com/reproduce/internal/formula/probe"

// ConditionStatus is what numerical evidence says of a condition or a theorem.
// Its value is the word to show.
type ConditionStatus = probe.Status

// The statuses of a condition.
const (
	Holds        = probe.Holds
	Violated     = probe.Violated
	NotCheckable = probe.NotCheckable
)

// Theorem is a set of conditions under which a method converges. Any one
// theorem that holds is enough.
type Theorem struct {
	Name string
	// Status is Violated if any condition is, Holds if all do, and otherwise
	// NotCheckable.
	Status     ConditionStatus
	Conditions []Condition
}

// Condition is one condition of a theorem, held against the parameters in use.
type Condition struct {
	Math
	Status ConditionStatus
	// Evidence is a short phrase, such as "tends to 0.8" or "needs the iterates".
	Evidence string
}

// Conditions checks the method's theorems for a problem with the given
// Lipschitz constant, by evaluating the parameters at n up to 1e300. That is
// evidence and no proof.
func (m *Method) Conditions(lipschitz float64) []Theorem {
	prober, style := probe.New(positive(lipschitz)), m.style(nil)
	theorems := make([]Theorem, len(m.program.Theorems))
	for i, source := range m.program.Theorems {
		t := Theorem{Name: source.Name, Status: Holds}
		for _, condition := range source.Conditions {
			status, evidence := prober.Check(condition)
			t.Conditions = append(t.Conditions, Condition{style.Formula(condition.Expr), status, evidence})
			if status != Holds && t.Status != Violated {
				t.Status = status
			}
		}
		theorems[i] = t
	}
	return theorems
}
