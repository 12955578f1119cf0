package elm

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/confusion"
	"example.com/reproduce/internal/logit"
	"example.com/reproduce/internal/portable"
)

// Ranking holds how strongly a machine speaks for one class, on the rows of that
// class and on the others.
type Ranking struct{ positives, negatives []float64 }

// Rank scores the sample at the point x, with each of the classes as positive in
// turn. With two outputs the score is their difference, which is what decides
// the class.
func (s *Sample) Rank(x []float64, classes ...int) []Ranking {
	return s.rank(s.Outputs(x), classes)
}

// RankSoftmax is [Sample.Rank] for outputs that are log-odds. Adding one number to all the outputs
// of a row changes nothing then, so among three or more classes the score is the probability.
func (s *Sample) RankSoftmax(x []float64, classes ...int) []Ranking {
	outputs := s.Outputs(x)
	if s.machine.outputs > 2 {
		logit.Probabilities(portable.Matrix(outputs.RawMatrix()))
	}
	return s.rank(outputs, classes)
}

func (s *Sample) rank(outputs *mat.Dense, classes []int) []Ranking {
	m := s.machine
	first := outputs.RawRowView(0)
	if m.outputs == 2 {
		portable.Combine(first, 1, outputs.RawRowView(1), -1, first)
	}
	// With two classes, the first row speaks for one of them and against the other.
	favoured := 1
	if m.outputs == 1 && m.config.FirstPositive {
		favoured = 0
	}
	rankings := make([]Ranking, len(classes))
	for i, class := range classes {
		switch {
		case m.outputs > 2:
			rankings[i] = s.ranking(outputs.RawRowView(class), 1, class)
		case class == favoured:
			rankings[i] = s.ranking(first, 1, class)
		default:
			rankings[i] = s.ranking(first, -1, class)
		}
	}
	return rankings
}

// ranking divides sign × outputs between the rows of a class and the others.
func (s *Sample) ranking(outputs []float64, sign float64, class int) Ranking {
	// Positives fill the front and negatives the back. Writing each score to both ends avoids a
	// branch that no CPU could predict.
	scores := make([]float64, len(outputs))
	front, back := 0, len(scores)-1
	labels := s.machine.data.labels
	for k, v := range outputs {
		scores[front] = sign * v
		scores[back] = sign * v
		positive := oneIf(int(labels[s.rows[k]]) == class)
		front += positive
		back -= 1 - positive
	}
	return Ranking{scores[:front], scores[front:]}
}

// AUC is the area under the ROC curve, in percent: the chance that a positive
// row outranks a negative one, with ties counting half.
func (r Ranking) AUC() float64 {
	pairs := 2 * len(r.positives) * len(r.negatives)
	if len(r.positives) <= len(r.negatives) {
		return confusion.Percent(pairs-outranks(r.negatives, r.positives), pairs)
	}
	return confusion.Percent(outranks(r.positives, r.negatives), pairs)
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
