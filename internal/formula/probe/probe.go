// Package probe gathers numerical evidence on the conditions of a convergence
// theorem, by evaluating the parameters at values of n up to 1e300.
//
// It computes with as many bits as each n needs. In float64, n² would overflow,
// n/(n+1) would be 1, and every n from 2⁵³ on would be even.
package probe

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/formula/syntax"
)

// Status is what the probes say of a condition.
type Status string

// The statuses.
const (
	Holds        Status = "holds"
	Violated     Status = "violated"
	NotCheckable Status = "not checkable"
)

// Limits on the probing of one method.
const (
	maxWork   = 500_000 // operations, with a logarithm or an exponential as several
	maxPeriod = 1_000   // the least common multiple of the moduli after %
)

// Prober checks the conditions of one method at one L.
type Prober struct {
	lipschitz float64
	work      int
	samples   map[string]*sample // by n
	sequences map[*formula.Node]outcome
	// These belong to the condition at hand.
	notes []note
	slack float64 // the uncertainty of its limits
}

// outcome is a value, or the reason that there is none.
type outcome struct {
	value *big.Float
	err   error
}

// note is one piece of evidence.
type note struct{ subject, finding string }

// New returns a Prober for a problem whose gradient has the given constant.
func New(lipschitz float64) *Prober {
	return &Prober{lipschitz: lipschitz, samples: map[string]*sample{}, sequences: map[*formula.Node]outcome{}}
}

// Check judges a condition, and gives the evidence in a short phrase. One that
// depends on n must hold for every n.
func (p *Prober) Check(condition *formula.Node) (status Status, evidence string) {
	if condition.Needs&formula.NeedsIterates != 0 {
		return NotCheckable, "needs the iterates"
	}
	displaced := ""
	walk(condition, func(n *formula.Node) {
		if n.Parameter != nil && n.Parameter.Displaced && displaced == "" {
			displaced = n.Name
		}
	})
	if displaced != "" {
		return NotCheckable, displaced + " is not used with these parameters"
	}
	p.notes, p.slack = nil, 0
	holds, err := p.judge(condition)
	switch {
	case err != nil:
		return NotCheckable, err.Error()
	case holds:
		return Holds, p.evidence()
	}
	return Violated, p.evidence()
}

func (p *Prober) judge(condition *formula.Node) (bool, error) {
	overSequences := false
	condition.Walk(func(e *syntax.Expr) { overSequences = overSequences || e.IsCall(sequenceFunctions...) })
	if condition.Needs&formula.NeedsN != 0 || !overSequences {
		return p.always(condition)
	}
	s := p.newSample(big.NewInt(1))
	s.summary = true
	v, err := s.evaluate(condition)
	return err == nil && v.Sign() != 0, err
}

var sequenceFunctions = []string{"lim", "liminf", "limsup", "summable", "always"}

// sequence evaluates a function of a whole sequence, once.
func (p *Prober) sequence(n *formula.Node) (*big.Float, error) {
	o, done := p.sequences[n]
	if !done {
		var holds bool
		switch n.Name {
		case "always":
			holds, o.err = p.always(n.Operands[0])
			o.value = truth(holds)
		case "summable":
			holds, o.err = p.summable(n.Operands[0])
			o.value = truth(holds)
		default:
			o.value, o.err = p.limit(n.Name, n.Operands[0])
		}
		p.sequences[n] = o
	}
	return o.value, o.err
}

func (p *Prober) note(subject *formula.Node, format string, args ...any) {
	n := note{finding: fmt.Sprintf(format, args...)}
	if subject != nil {
		n.subject = subject.String()
	}
	if !slices.Contains(p.notes, n) {
		p.notes = append(p.notes, n)
	}
}

// evidence joins the notes, and names their subjects if there are several.
func (p *Prober) evidence() string {
	phrases := make([]string, len(p.notes))
	for i, n := range p.notes {
		if phrases[i] = n.finding; len(p.notes) > 1 && n.subject != "" {
			phrases[i] = n.subject + " " + n.finding
		}
	}
	return strings.Join(phrases, "; ")
}

// walk visits a formula and the formulas of its parameters, each node once.
func walk(n *formula.Node, visit func(*formula.Node)) {
	seen := map[*formula.Node]bool{}
	var descend func(*formula.Node)
	descend = func(n *formula.Node) {
		if n == nil || seen[n] {
			return
		}
		seen[n] = true
		visit(n)
		for _, operand := range n.Operands {
			descend(operand)
		}
		descend(n.Body)
	}
	descend(n)
}

// period returns an even number after which the formula's signs and
// remainders repeat.
func (p *Prober) period(n *formula.Node) (period int64, err error) {
	period = 2
	walk(n, func(n *formula.Node) {
		if n.Op != syntax.Mod || err != nil {
			return
		}
		var modulus *big.Float
		if !n.Operands[1].Needs.Varies() {
			modulus, _ = p.at(big.NewInt(1)).evaluate(n.Operands[1])
		}
		if modulus == nil || !modulus.IsInt() || modulus.Sign() <= 0 || float(modulus) > maxPeriod {
			err = errPeriod
			return
		}
		for step := period; period%int64(float(modulus)) != 0; {
			period += step
		}
		if period > maxPeriod {
			err = errPeriod
		}
	})
	return period, err
}

var (
	errPeriod    = fmt.Errorf("does not repeat within %d iterations", maxPeriod)
	errTooLong   = errors.New("is too long to probe")
	errUndefined = errors.New("is undefined at some n")
	errUnsettled = errors.New("has not settled by n = 1e300")
	errNoLimit   = errors.New("has no limit")
)

// near returns the n that leaves a given remainder on division by the period,
// at about 10ᵏ.
func near(k int, period, remainder int64) *big.Int {
	n := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(k)), nil)
	n.Sub(n, new(big.Int).Mod(n, big.NewInt(period)))
	return n.Add(n, big.NewInt(remainder))
}

// show writes a value to six digits.
func show(v *big.Float) string {
	return strings.NewReplacer("+Inf", "∞", "Inf", "∞").Replace(syntax.FormatNumber(float(v), 6))
}
