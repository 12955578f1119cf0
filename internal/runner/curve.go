package runner

import (
	"math"
	"slices"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/solvers"
)

// spent measures the gradients taken so far.
var spent = Measure{Metric: metric.Named("gradients")}

// WantCurve asks for a measure along each run.
func (s *Series) WantCurve(m Measure) error {
	if s.checkpoints == nil {
		s.checkpoints = checkpoints(s.iterations, len(s.Runs))
	}
	wanted := []Measure{m}
	if _, fixed := s.Method.Cost(); !fixed {
		wanted = append(wanted, spent)
	}
	for _, m := range wanted {
		if err := s.Want(m); err != nil {
			return err
		}
		if find(s.curves, m) == nil {
			s.curves, s.pending = append(s.curves, &record{Measure: m}), true
		}
	}
	return nil
}

// checkpoints returns the iterations that a curve keeps: all of up to 500, and
// otherwise enough to draw, closest at the start. Very many runs get fewer, which
// bounds the memory. Steps are odd, so that alternating iterates still alternate.
func checkpoints(iterations, runs int) []int {
	points, widest := min(max(200_000/runs, 25), 500), 1
	if iterations > points {
		widest = 3 * iterations / (2 * points)
	}
	var kept []int
	for k := 1; k < iterations; k += min(20*k/points, widest) | 1 {
		kept = append(kept, k)
	}
	return append(kept, iterations)
}

// Checkpoints returns the iterations of the curves, up to the longest run's end.
func (s *Series) Checkpoints() []int {
	longest := 0
	for _, run := range s.Runs {
		longest = max(longest, run.Iterations)
	}
	before, _ := slices.BinarySearch(s.checkpoints, longest)
	return append(s.checkpoints[:before:before], longest)
}

// Across appends to dst a measure at the i-th checkpoint, for each seed that is
// not left out. A run that has ended keeps its last value; one that overflowed
// has +Inf.
func (s *Series) Across(dst []float64, m Measure, i int, leftOut []bool) []float64 {
	curve, final := find(s.curves, m).values, s.Values(m)
	pooled := s.Pooled(m)
	for seed := range s.Seeds {
		if leftOut[seed] {
			continue
		}
		if pooled {
			dst = append(dst, s.pooledAt(m, seed, i))
			continue
		}
		first := len(dst)
		for run := seed * s.Folds; run < (seed+1)*s.Folds; run++ {
			switch r := &s.Runs[run]; {
			case s.checkpoints[i] < r.Iterations || s.checkpoints[i] == r.Iterations && !r.NonFinite:
				dst = append(dst, curve[run*len(s.checkpoints)+i])
			case m == spent:
				dst = append(dst, float64(r.Gradients))
			case r.Status == solvers.Diverged:
				dst = append(dst, math.Inf(1))
			default:
				dst = append(dst, final[run])
			}
		}
		value := overFolds(dst[first:])
		if m.Row != (Row{}) && s.Folds > 1 && slices.ContainsFunc(dst[first:], math.IsNaN) {
			value = s.pooledAt(m, seed, i) // An early iterate can leave undefined what the last does not.
		}
		dst = append(dst[:first], value)
	}
	return dst
}

// Spent is Across for the gradients taken by iteration k, the i-th checkpoint.
func (s *Series) Spent(dst []float64, i, k int, leftOut []bool) []float64 {
	if cost, fixed := s.Method.Cost(); fixed {
		return append(dst, float64(cost*k))
	}
	return s.Across(dst, spent, i, leftOut)
}
