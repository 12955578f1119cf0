package elm

import (
	"math"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Ranking holds how strongly a machine speaks for one class, sorted, on the
// rows of that class and on the others.
type Ranking struct{ positives, negatives []float64 }

// Rank scores the sample at the point x with the given class as positive. With
// two outputs the score is their difference, which is what decides the class.
func (s *Sample) Rank(x []float64, class int) Ranking {
	m, out := s.machine, s.Outputs(x)
	score := out.RawRowView(min(class, m.outputs-1))
	if m.outputs == 2 {
		portable.Combine(score, 1, score, -1, out.RawRowView(1-class))
	} else if m.outputs == 1 && (class == 0) != m.config.FirstPositive {
		portable.Scale(score, -1, score)
	}
	r := Ranking{make([]float64, 0, s.sizes[class]), make([]float64, 0, len(s.rows)-s.sizes[class])}
	for k, i := range s.rows {
		if int(m.data.y[i]) == class {
			r.positives = append(r.positives, score[k])
		} else {
			r.negatives = append(r.negatives, score[k])
		}
	}
	slices.Sort(r.positives)
	slices.Sort(r.negatives)
	return r
}

// AUC is the area under the ROC curve, in percent: the chance that a positive
// row outranks a negative one, with ties counting half.
func (r Ranking) AUC() float64 {
	var halves, below, notAbove int
	for _, v := range r.positives {
		for below < len(r.negatives) && r.negatives[below] < v {
			below++
		}
		for notAbove < len(r.negatives) && r.negatives[notAbove] <= v {
			notAbove++
		}
		halves += below + notAbove
	}
	return percent(halves, 2*len(r.positives)*len(r.negatives))
}

// Recall is the height of the ROC curve at a false positive rate, both in
// percent. Tied scores make a straight piece of the curve.
func (r Ranking) Recall(falsePositiveRate float64) float64 {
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
		first, _ := slices.BinarySearch(sorted, cut)
		after, _ := slices.BinarySearch(sorted, math.Nextafter(cut, math.Inf(1)))
		return float64(len(sorted) - after), float64(after - first)
	}
	tp, tiedPositives := count(r.positives)
	fp, tiedNegatives := count(r.negatives)
	return 100 * (tp + tiedPositives*(allowed-fp)/tiedNegatives) / float64(len(r.positives))
}
