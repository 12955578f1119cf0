package portable

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

// bigPi is π to about 1,300 bits, by the iteration of Gauss and Legendre.
func bigPi() *big.Float {
	number := func(v float64) *big.Float { return big.NewFloat(v).SetPrec(1400) }
	a, b, t := number(1), number(0).Sqrt(number(0.5)), number(0.25)
	for k := range 11 {
		mean := number(0).Quo(number(0).Add(a, b), number(2))
		b.Sqrt(b.Mul(a, b))
		a.Sub(a, mean)
		t.Sub(t, a.SetMantExp(a.Mul(a, a), k))
		a = mean
	}
	return a.Quo(a.Mul(a, a), t)
}

// The standard library loses digits near the zeros of large arguments, so the oracle takes off the
// quarter turns exactly and asks it only about what is left.
func TestSineAndCosineAreAccurateAtEverySize(t *testing.T) {
	quarter := bigPi()
	quarter.SetMantExp(quarter, -1)
	r := rand.New(rand.NewPCG(13, 14))
	nearestToAQuarterTurn := math.Ldexp(6381956970095103, 797)
	angles := []float64{0, 1e-300, 1 << 30, 1e22, math.MaxFloat64, nearestToAQuarterTurn}
	for exponent := -30; exponent < 1024; exponent++ {
		angles = append(angles, math.Ldexp(1+r.Float64(), exponent), 10*r.Float64(),
			float64(r.IntN(1<<(1+r.IntN(30))))*math.Pi/2)
	}
	for _, x := range angles {
		turns := new(big.Float).Quo(big.NewFloat(x), quarter)
		k, _ := new(big.Float).Add(turns, big.NewFloat(0.5)).Int(nil)
		rest, _ := turns.Mul(turns.Sub(turns, new(big.Float).SetInt(k)), quarter).Float64()
		sin, cos := math.Sincos(rest)
		for range k.Bit(0) + 2*k.Bit(1) {
			sin, cos = cos, -sin
		}
		if !near(Sin(x), sin, 7e-16) || !near(Cos(x), cos, 7e-16) || Sin(-x) != -Sin(x) || Cos(-x) != Cos(x) {
			t.Errorf("at %v: got %v and %v, want %v and %v", x, Sin(x), Cos(x), sin, cos)
		}
	}
	for _, x := range []float64{math.Inf(1), math.Inf(-1), math.NaN()} {
		if !math.IsNaN(Sin(x)) || !math.IsNaN(Cos(x)) {
			t.Errorf("at %v: got %v and %v", x, Sin(x), Cos(x))
		}
	}
}
