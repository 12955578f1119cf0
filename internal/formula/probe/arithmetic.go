package probe

import (
	"math"
	"math/big"

	"example.com/reproduce/internal/formula/syntax"
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/results"
)

var (
	zero = big.NewFloat(0)
	one  = big.NewFloat(1)
)

func float(v *big.Float) float64 {
	f, _ := v.Float64()
	return f
}

func number(v *big.Float) results.Number { return results.Number(float(v)) }

// ordinary reports whether v is neither zero nor infinite.
func ordinary(v *big.Float) bool { return v.Sign() != 0 && !v.IsInf() }

func exponent(v *big.Float) int { return v.MantExp(nil) }

// roughLog returns log |v| in float64, however large or small v is.
func roughLog(v *big.Float) float64 {
	var mantissa big.Float
	twos := v.MantExp(&mantissa)
	return portable.Log(math.Abs(float(&mantissa))) + float64(float64(twos)*math.Ln2)
}

func (s *sample) binary(op syntax.Op, a, b *big.Float) *big.Float {
	switch op {
	case syntax.Add:
		return s.add(a, b)
	case syntax.Sub:
		return s.add(a, s.new().Neg(b))
	case syntax.Mod:
		return s.remainder(a, b)
	case syntax.Pow:
		return s.pow(a, b)
	}
	v := s.new()
	if op == syntax.Mul {
		v.Mul(a, b)
	} else {
		v.Quo(a, b)
	}
	s.lostTerm = s.lostTerm || ordinary(a) && ordinary(b) && !ordinary(v)
	return v
}

// add returns a + b, or 0 where all that is left of them is rounding.
func (s *sample) add(a, b *big.Float) *big.Float {
	if !ordinary(a) || !ordinary(b) {
		return s.new().Add(a, b)
	}
	if exponent(a) < exponent(b) {
		a, b = b, a
	}
	floor := exponent(a) - int(s.prec) + guardBits
	if exponent(b) <= floor+1 {
		s.lostTerm = true
		return a
	}
	if sum := s.new().Add(a, b); exponent(sum) >= floor {
		return sum
	}
	return zero
}

// remainder returns a % b, which has the sign of b.
func (s *sample) remainder(a, b *big.Float) *big.Float {
	q := s.new().Quo(a, b)
	if q.IsInf() || exponent(q) > int(s.prec)-guardBits {
		s.lostTerm = true
		panic(failure{errUndefined})
	}
	whole, accuracy := q.Int(nil)
	if accuracy == big.Above {
		whole.Sub(whole, big.NewInt(1))
	}
	return s.binary(syntax.Sub, a, s.new().Mul(b, s.new().SetInt(whole)))
}

func (s *sample) pow(a, b *big.Float) *big.Float {
	switch k := float(b); {
	case k == 0.5:
		return s.new().Sqrt(a)
	case b.IsInt() && math.Abs(k) <= 16:
		v := one
		for range int(math.Abs(k)) {
			v = s.binary(syntax.Mul, v, a)
		}
		if k < 0 {
			return s.binary(syntax.Div, one, v)
		}
		return v
	case a.Sign() < 0 && b.IsInt():
		v := s.pow(s.new().Neg(a), b)
		if even := s.new().SetMantExp(b, -1).IsInt(); !even {
			return s.new().Neg(v)
		}
		return v
	}
	return s.exp(s.binary(syntax.Mul, b, s.log(a)))
}

// exp halves x until its series is short, and squares the sum as often.
func (s *sample) exp(x *big.Float) *big.Float {
	const limit = 1e9 // beyond it, the result's exponent does not fit
	if math.Abs(float(x)) > limit {
		s.lostTerm = s.lostTerm || !x.IsInf()
		return big.NewFloat(max(0, math.Inf(x.Sign())))
	}
	s.spend(int(s.prec) / 16)
	halvings := max(0, exponent(x)+int(math.Sqrt(float64(s.prec))))
	prec := s.prec + uint(halvings) + 16
	small := new(big.Float).SetMantExp(x, -halvings)
	sum := new(big.Float).SetPrec(prec).Set(one)
	term := new(big.Float).Copy(sum)
	divisor := new(big.Float)
	for k := int64(1); ; k++ {
		term.Quo(term.Mul(term, small), divisor.SetInt64(k))
		if term.Sign() == 0 || exponent(term) < -int(prec) {
			break
		}
		sum.Add(sum, term)
	}
	for range halvings {
		sum.Mul(sum, sum)
	}
	return s.new().Set(sum)
}

// log corrects the float64 logarithm y by the series for log(x/eʸ).
func (s *sample) log(x *big.Float) *big.Float {
	switch {
	case x.Sign() < 0, !ordinary(x) && s.lostTerm, ordinary(x) && math.Abs(roughLog(x)) > 1e9:
		panic(failure{errUndefined})
	case x.Sign() == 0:
		return big.NewFloat(math.Inf(-1))
	case x.IsInf():
		return x
	}
	sum := s.new().SetFloat64(roughLog(x))
	if math.Abs(float(sum)) < 1e-9 {
		sum.Set(zero)
	}
	rough := s.exp(sum)
	ratio := s.new().Quo(s.new().Sub(x, rough), s.new().Add(x, rough))
	square := s.new().Mul(ratio, ratio)
	term := s.new().Add(ratio, ratio)
	for k := 1.0; term.Sign() != 0 && exponent(term) > exponent(sum)-int(s.prec); k += 2 {
		sum.Add(sum, s.new().Quo(term, big.NewFloat(k)))
		term.Mul(term, square)
	}
	return sum
}
