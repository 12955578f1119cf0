package probe

import (
	"errors"
	"math"
	"math/big"
	"strconv"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/formula/syntax"
	"example.com/reproduce/internal/results"
)

// sample evaluates formulas at one n. Values are never changed once made.
type sample struct {
	*Prober
	n      *big.Int
	prec   uint                         // the bits of each value
	values map[*formula.Node]*big.Float // of parameters and arguments
	// ofLimits says that the sample compares limits of sequences, and not their terms.
	ofLimits bool
	// lostTerm says that some term at this n was too small or too large to hold.
	lostTerm bool
	// doubtful says that a comparison in the last formula was a tie after a term was lost.
	doubtful bool
	// lastFalse is the last comparison in that formula that was false, or nil.
	lastFalse *formula.Node
}

// guardBits are the last bits of a value, which rounding may have spoiled.
const guardBits = 48

func (p *Prober) newSample(n *big.Int) *sample {
	prec := uint(160 + 2*n.BitLen())
	return &sample{Prober: p, n: n, prec: prec, values: map[*formula.Node]*big.Float{}}
}

// at returns the sample at n, which remembers the parameters' values.
func (p *Prober) at(n *big.Int) *sample {
	key := string(n.Bytes())
	if p.samples[key] == nil {
		p.samples[key] = p.newSample(n)
	}
	return p.samples[key]
}

// failure carries an error out of an evaluation, as big.ErrNaN does.
type failure struct{ error }

func (s *sample) evaluate(n *formula.Node) (v *big.Float, err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case big.ErrNaN:
			err = errUndefined
		case failure:
			err = r.error
		default:
			panic(r)
		}
	}()
	s.doubtful = false
	s.lastFalse = nil
	return s.value(n), nil
}

func (s *sample) spend(work int) {
	s.work += work
	if s.work > maxWork {
		panic(failure{errTooLong})
	}
}

func (s *sample) new() *big.Float { return new(big.Float).SetPrec(s.prec) }

// decimal reads a float64 as the short decimal that it was typed as.
func (s *sample) decimal(v float64) *big.Float {
	f, ok := s.new().SetString(strconv.FormatFloat(v, 'g', -1, 64))
	if !ok {
		panic(failure{errUndefined})
	}
	return f
}

func truth(b bool) *big.Float {
	if b {
		return one
	}
	return zero
}

func (s *sample) value(n *formula.Node) *big.Float {
	s.spend(1)
	if n.Opaque() {
		return s.opaque(n)
	}
	switch n.Role {
	case formula.Counter:
		return s.new().SetInt(new(big.Int).Add(s.n, big.NewInt(int64(n.Shift))))
	case formula.Lipschitz:
		return s.decimal(s.lipschitz)
	case formula.Application:
		return s.value(n.Body)
	case formula.Shared, formula.Argument:
		if s.values[n.Body] == nil {
			s.values[n.Body] = s.value(n.Body)
		}
		return s.values[n.Body]
	}
	operand := func(i int) *big.Float { return s.value(n.Operands[i]) }
	switch n.Op {
	case syntax.Number:
		return s.decimal(n.Value)
	case syntax.Call:
		return s.call(n)
	case syntax.Compare:
		return truth(s.compare(n))
	case syntax.Choice:
		if operand(0).Sign() != 0 {
			return operand(1)
		}
		return operand(2)
	case syntax.Not:
		return truth(operand(0).Sign() == 0)
	case syntax.And:
		return truth(operand(0).Sign() != 0 && operand(1).Sign() != 0)
	case syntax.Or:
		return truth(operand(0).Sign() != 0 || operand(1).Sign() != 0)
	case syntax.Negate:
		return s.new().Neg(operand(0))
	}
	return s.binary(n.Op, operand(0), operand(1))
}

// opaque returns a constant that is more than arithmetic on scalars, such as opnorm(A).
func (s *sample) opaque(n *formula.Node) *big.Float {
	value, found := n.Known()
	if !found {
		panic(failure{errNeedsRun})
	}
	return s.decimal(value)
}

func (s *sample) call(n *formula.Node) *big.Float {
	if n.SpeaksOfSequence() {
		v, err := s.sequence(n)
		if err != nil {
			panic(failure{err})
		}
		return v
	}
	a := s.value(n.Operands[0])
	switch n.Name {
	case "abs":
		return s.new().Abs(a)
	case "sqrt":
		return s.new().Sqrt(a)
	case "exp":
		return s.exp(a)
	case "log":
		return s.log(a)
	case "nesterov":
		return s.nesterov(a)
	}
	wantLeast := n.Name == "min" // or else it is max
	for _, operand := range n.Operands[1:] {
		b := s.value(operand)
		if less := b.Cmp(a) < 0; less == wantLeast {
			a = b
		}
	}
	return a
}

// nesterov keeps 1 − weight, which is about 3/k, from vanishing in rounding.
func (s *sample) nesterov(k *big.Float) *big.Float {
	if float(k) > 1e9 {
		return s.new().Sub(one, s.new().Quo(big.NewFloat(3), k))
	}
	return s.decimal(formula.Nesterov(float(k)))
}

// compare evaluates a chain of comparisons, which is false if a side is a limit
// that does not exist.
func (s *sample) compare(n *formula.Node) bool {
	sides := make([]*big.Float, len(n.Operands))
	for i, operand := range n.Operands {
		if !s.ofLimits {
			sides[i] = s.value(operand)
			continue
		}
		v, err := s.evaluate(operand)
		if errors.Is(err, errNoLimit) {
			return false
		}
		if err != nil {
			panic(failure{err})
		}
		sides[i] = v
		if operand.Op != syntax.Number && !operand.SpeaksOfSequence() {
			s.observe(operand, results.Observation{Kind: results.SeenValue, Value: number(v)})
		}
	}
	for i, relation := range n.Relations {
		order := s.order(sides[i], sides[i+1])
		s.doubtful = s.doubtful || order == 0 && s.lostTerm
		if !syntax.Holds(relation, order) {
			s.lastFalse = n
			return false
		}
	}
	return true
}

// order compares two values, which are equal if they differ only by rounding
// or by the uncertainty of a limit.
func (s *sample) order(a, b *big.Float) int {
	if a.IsInf() || b.IsInf() {
		return a.Cmp(b)
	}
	difference := s.binary(syntax.Sub, a, b)
	if s.ofLimits && math.Abs(float(difference)) <= s.slack+float64(1e-13*math.Abs(float(a))) {
		return 0
	}
	return difference.Sign()
}
