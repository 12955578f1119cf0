package elm

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// Ranking holds how strongly a machine speaks for one class, on the rows of that
// class and on the others.
type Ranking struct{ positives, negatives []float64 }

// Rank scores the sample at the point x, with each of the classes as positive in
// turn. With two outputs the score is their difference, which is what decides
// the class.
func (s *Sample) Rank(x []float64, classes ...int) []Ranking {
	m, out := s.machine, s.Outputs(x)
	if m.outputs == 2 {
		portable.Combine(out.RawRowView(0), 1, out.RawRowView(1), -1, out.RawRowView(0))
	}
	rankings := make([]Ranking, len(classes))
	for c, class := range classes {
		row, sign := class, 1.0
		if m.outputs <= 2 {
			if row = 0; (class == 0) != (m.outputs == 1 && m.config.FirstPositive) {
				sign = -1
			}
		}
		// Positives fill the front and negatives the back, as in Folds.Split.
		scores, front, back := make([]float64, len(s.rows)), 0, len(s.rows)-1
		for k, v := range out.RawRowView(row) {
			scores[front], scores[back] = sign*v, sign*v
			positive := 0
			if int(m.data.labels[s.rows[k]]) == class {
				positive = 1
			}
			front, back = front+positive, back-1+positive
		}
		rankings[c] = Ranking{scores[:front], scores[front:]}
	}
	return rankings
}

// AUC is the area under the ROC curve, in percent: the chance that a positive
// row outranks a negative one, with ties counting half.
func (r Ranking) AUC() float64 {
	pairs := 2 * len(r.positives) * len(r.negatives)
	if len(r.positives) <= len(r.negatives) {
		return percent(pairs-outranks(r.negatives, r.positives), pairs)
	}
	return percent(outranks(r.positives, r.negatives), pairs)
}

// Curve returns the height of the ROC curve at each false positive rate, both in
// percent. Tied scores make a straight piece of the curve.
func (r Ranking) Curve(rates []float64) []float64 {
	sortScores(r.positives)
	sortScores(r.negatives)
	heights := make([]float64, len(rates))
	for i, rate := range rates {
		heights[i] = r.recall(rate)
	}
	return heights
}

func (r Ranking) recall(falsePositiveRate float64) float64 {
	n := len(r.negatives)
	if n == 0 || len(r.positives) == 0 {
		return math.NaN()
	}
	allowed := falsePositiveRate * float64(n) / 100
	if allowed >= float64(n) {
		return 100
	}
	cut := r.negatives[n-1-int(allowed)]
	count := func(sorted []float64) (above, tied float64) {
		below, equal := locate(sorted, cut)
		return float64(len(sorted) - below - equal), float64(equal)
	}
	tp, tiedPositives := count(r.positives)
	fp, tiedNegatives := count(r.negatives)
	return 100 * (tp + tiedPositives*(allowed-fp)/tiedNegatives) / float64(len(r.positives))
}
