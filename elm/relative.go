package elm

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// RelativeErrors sets the errors of a regression against its targets.
type RelativeErrors struct {
	// R2 is 1 less the squared errors over those of the sample's own mean. It is NaN if the
	// targets are all equal.
	R2 float64
	// MAPE is the mean of |error / target|, in percent. It is NaN if a target is 0.
	MAPE float64
}

// RelativeErrors measures the sample of a regression at the point x.
func (s *Sample) RelativeErrors(x []float64) RelativeErrors {
	var squares, shares float64
	var outputs portable.Matrix
	s.eachPanel(func(p *panel) {
		outputs.Resize(1, len(p.rows))
		portable.Mul(outputs, portable.View(1, s.machine.Nodes(), x), p.h)
		for k, output := range outputs.Row(0) {
			target := s.machine.data.y[p.rows[k]]
			miss := output - target
			squares = math.FMA(miss, miss, squares)
			shares += math.Abs(ratio(miss, target))
		}
	})
	return RelativeErrors{
		R2:   1 - ratio(squares, s.targetSpread()),
		MAPE: 100 * shares / float64(len(s.rows)),
	}
}

// targetSpread sums the squared distances of the targets from their mean. It measures from the
// first target, so that equal targets give exactly 0.
func (s *Sample) targetSpread() float64 {
	y := s.machine.data.y
	var sum, spread float64
	for _, row := range s.rows {
		sum += y[row] - y[s.rows[0]]
	}
	mean := sum / float64(len(s.rows))
	for _, row := range s.rows {
		distance := y[row] - y[s.rows[0]] - mean
		spread = math.FMA(distance, distance, spread)
	}
	return spread
}

// ratio is NaN, and never infinite, where the whole is 0.
func ratio(part, whole float64) float64 {
	if whole == 0 {
		return math.NaN()
	}
	return part / whole
}
