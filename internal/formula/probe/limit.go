package probe

import (
	"errors"
	"math"
	"math/big"
	"strconv"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/results"
)

// ladder is four k, at whose n = 10ᵏ the tail of a sequence is sampled.
type ladder [4]int

// Along evenSteps a power of n is a geometric sequence, and along doublings a
// power of log n is. Formulas such as 2ⁿ/3ⁿ can be had only at nearSteps.
var (
	evenSteps = ladder{150, 200, 250, 300}
	doublings = ladder{36, 72, 144, 288}
	nearSteps = ladder{5, 6, 7, 8}
)

// terms are the values of a sequence along a ladder.
type terms [4]*big.Float

// climb samples a sequence along a ladder, at one remainder of n.
func (p *Prober) climb(n *formula.Node, l ladder, period, remainder int64) (terms, error) {
	var t terms
	for i, k := range l {
		term, err := p.at(near(k, period, remainder)).evaluate(n)
		if err != nil {
			return t, err
		}
		t[i] = term
	}
	return t, nil
}

// tail samples a sequence as far out as it can be computed.
func (p *Prober) tail(n *formula.Node, period, remainder int64) (terms, ladder, error) {
	t, err := p.climb(n, evenSteps, period, remainder)
	if errors.Is(err, errUndefined) && p.at(near(evenSteps[0], period, remainder)).lostTerm {
		t, err = p.climb(n, nearSteps, period, remainder)
		return t, nearSteps, err
	}
	return t, evenSteps, err
}

// limit evaluates lim, liminf or limsup from the limits of the subsequences at
// each remainder of n.
func (p *Prober) limit(kind string, n *formula.Node) (*big.Float, error) {
	period, err := p.period(n)
	if err != nil {
		return nil, err
	}
	low, high := math.Inf(1), math.Inf(-1)
	slack := 0.0
	for remainder := range period {
		e, err := p.settle(n, period, remainder)
		if err != nil {
			return nil, err
		}
		low = min(low, e.value)
		high = max(high, e.value)
		slack = max(slack, e.margin)
	}
	p.slack += slack
	if low == high || high-low <= 2*slack || high-low < 1e-13*math.Abs(high) {
		p.observe(n, results.Observation{Kind: results.SeenLimit, Value: results.Number(high)})
	} else {
		p.observe(n, results.Observation{
			Kind: results.SeenOscillation, Low: results.Number(low), High: results.Number(high),
		})
		if kind == "lim" {
			return nil, errNoLimit
		}
	}
	if kind == "liminf" {
		return big.NewFloat(low), nil
	}
	return big.NewFloat(high), nil
}

// estimate is a limit, give or take a margin.
type estimate struct{ value, margin float64 }

// settle finds the limit of one subsequence.
func (p *Prober) settle(n *formula.Node, period, remainder int64) (estimate, error) {
	t, l, err := p.tail(n, period, remainder)
	if err != nil {
		return estimate{}, err
	}
	// Terms that change by a factor of e⁷, about 1,000, at a rung tend to 0 or to infinity.
	const steep = 7
	last := float(t[3])
	growth := roughLog(t[3]) - roughLog(t[2])
	switch {
	case !ordinary(t[3]):
		return estimate{value: last}, nil
	case growth < -steep:
		return estimate{}, nil
	case growth > steep && roughLog(t[2])-roughLog(t[1]) > steep:
		return estimate{value: math.Inf(t[3].Sign())}, nil
	case last == float(t[2]) || math.Abs(last-float(t[2])) < 1e-14*math.Abs(last):
		return estimate{value: last}, nil
	}
	if e, ok := extrapolate(t, 1e-4); ok {
		return e, nil
	}
	if l != evenSteps {
		return estimate{}, errUnsettled
	}
	// The sequence may move as slowly as a power of log n.
	t, err = p.climb(n, doublings, period, remainder)
	if err != nil {
		return estimate{}, err
	}
	if e, ok := extrapolate(t, 0.05); ok {
		return e, nil
	}
	// Steps away from 0 that do not shrink add up to infinity.
	if d := t.differences(); d[1]/d[0] > 0.99 && d[2]/d[1] > 0.99 && d[2]*last > 0 {
		return estimate{value: math.Inf(t[3].Sign())}, nil
	}
	return estimate{}, errUnsettled
}

func (t terms) differences() (d [3]float64) {
	for i := range d {
		d[i] = float(t[i+1]) - float(t[i])
	}
	return d
}

// extrapolate sums the remaining differences as a geometric series (Aitken's
// method), from the first three terms and from the last three. The two must
// agree to within a share of the distance that is left.
func extrapolate(t terms, share float64) (estimate, bool) {
	d := t.differences()
	var limits [2]float64
	for i := range limits {
		ratio := d[i+1] / d[i]
		if !(ratio > 0 && ratio < 1-1e-6) {
			return estimate{}, false
		}
		limits[i] = float(t[i+2]) + d[i+1]*ratio/(1-ratio)
	}
	last := float(t[3])
	disagreement := math.Abs(limits[1] - limits[0])
	margin := float64(2*disagreement) + float64(1e-9*math.Abs(last))
	allowed := float64(share*math.Abs(last-limits[1])) + float64(1e-12*math.Abs(last))
	return estimate{simplest(limits[1], margin), margin}, disagreement <= allowed
}

// simplest returns the number with the fewest digits within margin of v.
func simplest(v, margin float64) float64 {
	short := 0.0
	for digits := 1; digits < 16; digits++ {
		if math.Abs(short-v) < margin && !math.IsInf(v, 0) {
			return short
		}
		rounded := strconv.FormatFloat(v, 'g', digits, 64)
		short, _ = strconv.ParseFloat(rounded, 64) // It cannot fail on what FormatFloat wrote.
	}
	return v
}
