package runner

import (
	"math"
	"slices"
	"strings"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/solvers"
)

// Pooled reports whether a seed's value of the measure comes from the sum of its folds' counts.
// A mean over the folds in which a score happens to be defined would be biased: with one row to
// a fold, F1 is defined only where that row is a positive or a mistake.
func (s *Series) Pooled(m Measure) bool {
	for run, counts := range find(s.finals, m).counts {
		scored := m.Majority || s.Runs[run].Status != solvers.Diverged
		if scored && m.Row.undefinedAt(counts) {
			return true
		}
	}
	return false
}

func (r Row) undefinedAt(counts elm.Counts) bool {
	for score := range strings.FieldsSeq(r.Scores) {
		m := Measure{Metric: metric.Named("test_" + score), Class: r.Class, Average: r.Average}
		if math.IsNaN(counted(m, counts)) {
			return true
		}
	}
	return false
}

func (s *Series) newRecord(m Measure, length int) *record {
	r := &record{Measure: m, values: make([]float64, length)}
	if m.Row != (Row{}) && s.Folds > 1 {
		r.counts = make([]elm.Counts, length)
	}
	return r
}

func (r *record) setCounts(i int, counts elm.Counts) {
	r.values[i] = counted(r.Measure, counts)
	if r.counts != nil {
		r.counts[i] = counts
	}
}

// BySeed is Values with each seed's folds combined. It is NaN where one diverged.
func (s *Series) BySeed(m Measure) []float64 {
	final := find(s.finals, m)
	pooled := s.Pooled(m)
	values := make([]float64, s.Seeds)
	for seed, diverged := range s.Diverged() {
		first := seed * s.Folds
		switch {
		case diverged && !m.Majority:
			values[seed] = math.NaN()
		case pooled:
			values[seed] = counted(m, elm.Pool(final.counts[first:first+s.Folds]))
		default:
			values[seed] = overFolds(final.values[first : first+s.Folds])
		}
	}
	return values
}

// pooledAt scores the sum of a seed's counts at the i-th checkpoint.
func (s *Series) pooledAt(m Measure, seed, i int) float64 {
	curve := find(s.curves, m)
	folds := slices.Clone(find(s.finals, m).counts[seed*s.Folds:][:s.Folds])
	for fold := range folds {
		run := seed*s.Folds + fold
		if s.checkpoints[i] <= s.Runs[run].Iterations {
			folds[fold] = curve.counts[run*len(s.checkpoints)+i]
		}
	}
	return counted(m, elm.Pool(folds))
}
