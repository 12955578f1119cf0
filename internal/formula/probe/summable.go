package probe

import (
	"errors"
	"math"
	"math/big"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/results"
)

// summable reports whether the sum of the terms' sizes is finite.
func (p *Prober) summable(n *formula.Node) (bool, error) {
	period, err := p.period(n)
	if err != nil {
		return false, err
	}
	for k := range int64(firstTerms) {
		v, err := p.at(big.NewInt(k + 1)).evaluate(n)
		if errors.Is(err, errUndefined) || err == nil && v.IsInf() {
			p.observe(n, results.Observation{Kind: results.SeenNotFinite, N: results.Number(k + 1)})
			return false, nil
		}
	}
	slowest := decay{power: math.Inf(1)}
	for remainder := range period {
		t, l, err := p.tail(n, period, remainder)
		if err != nil {
			return false, err
		}
		d := fitDecay(t, l)
		finite, err := d.summable()
		if !finite {
			p.observe(n, d.observation())
			return false, err
		}
		if d.power < slowest.power {
			slowest = d
		}
	}
	p.observe(n, slowest.observation())
	return true, nil
}

// decay describes terms like 1/(n^power · log(n)^logPower). Each exponent is
// fitted to the first three and the last three samples, and its error is the
// difference.
type decay struct {
	power, logPower           float64
	powerError, logPowerError float64
	slope                     float64 // the power that the last two samples alone give
}

func fitDecay(t terms, l ladder) decay {
	switch {
	case t[3].Sign() == 0:
		return decay{power: math.Inf(1), slope: math.Inf(1)}
	case t[3].IsInf() || !ordinary(t[2]):
		return decay{power: math.Inf(-1), slope: math.Inf(-1)}
	}
	// From one rung to the next, fall = power·step + logPower·stretch.
	var fall, stretch [3]float64
	step := float64(float64(l[1]-l[0]) * math.Ln10)
	for i := range fall {
		fall[i] = roughLog(t[i]) - roughLog(t[i+1])
		stretch[i] = portable.Log(float64(l[i+1]) / float64(l[i]))
	}
	var power, logPower [2]float64
	for i := range power {
		logPower[i] = (fall[i] - fall[i+1]) / (stretch[i] - stretch[i+1])
		power[i] = (fall[i] - float64(logPower[i]*stretch[i])) / step
	}
	return decay{
		power: power[1], powerError: math.Abs(power[1] - power[0]),
		logPower: logPower[1], logPowerError: math.Abs(logPower[1] - logPower[0]),
		slope: fall[2] / step,
	}
}

// fits reports whether the terms follow the model well enough to quote it.
func (d decay) fits() bool { return d.powerError < 1e-3 }

// harmonic reports whether the power of n cannot be told from 1.
func (d decay) harmonic() bool { return math.Abs(d.power-1) <= float64(10*d.powerError)+1e-9 }

func (d decay) summable() (bool, error) {
	switch {
	case d.fits() && !d.harmonic():
		return d.power > 1, nil
	case d.slope <= 1+1e-9 || d.fits() && d.logPower <= 1+1e-6:
		return false, nil
	case d.slope > 1.1 || d.fits() && d.logPower > 1+min(0.4, float64(100*d.logPowerError)):
		return true, nil
	}
	return false, errBorderline
}

// observation gives the exponents to as many digits as the fit supports.
func (d decay) observation() results.Observation {
	if !d.fits() {
		d.power = d.slope
		d.logPower = 0
	} else if d.harmonic() {
		d.power = 1
	}
	power := results.Number(simplest(d.power, math.Abs(d.power-1)/1e4+1e-9))
	logPower := results.Number(math.Round(d.logPower*100) / 100)
	switch {
	case power > 1e3:
		return results.Observation{Kind: results.SeenFastDecay}
	case power < 0 || power == 0 && logPower <= 0:
		return results.Observation{Kind: results.SeenNoDecay}
	}
	return results.Observation{Kind: results.SeenDecay, Power: power, LogPower: logPower}
}
