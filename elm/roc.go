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
		if int(m.data.labels[i]) == class {
			r.positives = append(r.positives, score[k])
		} else {
			r.negatives = append(r.negatives, score[k])
		}
	}
	sortScores(r.positives, score)
	sortScores(r.negatives, score)
	return r
}

// sortScores sorts x, using spare. On many rows a radix sort is several times
// as fast as comparing, and sorting is most of what an AUC costs.
func sortScores(x, spare []float64) {
	const digitBits, digits = 11, 6 // an even number of passes ends in x
	if len(x) < 1<<digitBits {
		slices.Sort(x)
		return
	}
	key := func(v float64) uint64 { // orders as v does
		bits := math.Float64bits(v)
		return bits ^ (uint64(int64(bits)>>63) | 1<<63)
	}
	spare = spare[:len(x)]
	for shift := 0; shift < digits*digitBits; shift += digitBits {
		var next [1 << digitBits]int32
		for _, v := range x {
			next[key(v)>>(shift&63)%(1<<digitBits)]++
		}
		var before int32
		for digit, n := range next {
			next[digit], before = before, before+n
		}
		for _, v := range x {
			place := &next[key(v)>>(shift&63)%(1<<digitBits)]
			spare[*place] = v
			*place++
		}
		x, spare = spare, x
	}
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
