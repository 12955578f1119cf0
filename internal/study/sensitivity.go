package study

import (
	"math"
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/internal/verdict"
)

// sensitivity makes each change alone, and sets how far it moves a data set's
// main metric beside how far the methods are from each other.
func (s *Study) sensitivity() []results.Sensitivity {
	var all []results.Sensitivity
	for _, d := range s.in.Datasets {
		if d.Value.Ours || len(s.in.Readings) == 1 {
			continue
		}
		dataset := d.Key.Value
		base := s.steadiest(dataset)
		out := results.Sensitivity{Dataset: dataset, Metric: s.main(dataset).Name, Methods: s.theirs()}
		out.Shifts = append(out.Shifts, s.shift(dataset, base, base))
		for _, r := range s.in.Readings {
			if len(r.Changes) != 1 || r == base {
				continue
			}
			change := r.Changes[0]
			shift := s.shift(dataset, base, s.in.Reading(append(slices.Clone(base.Changes), change)...))
			if shift.Change = change.Name; change.Assumption != nil {
				shift.Assumption = change.Assumption.Name
			}
			out.Shifts = append(out.Shifts, shift)
		}
		all = append(all, out)
	}
	return all
}

// steadiest is as-printed, unless a repair alone has fewer seeds diverge.
func (s *Study) steadiest(dataset string) *experiment.Reading {
	diverged := func(r *experiment.Reading) (n int) {
		for _, method := range s.theirs() {
			n += countTrue(s.of(place{dataset: dataset, reading: r}, method).Diverged())
		}
		return n
	}
	principal := slices.DeleteFunc(slices.Clone(s.in.Readings), func(r *experiment.Reading) bool { return !r.Principal() })
	return slices.MinFunc(principal, func(a, b *experiment.Reading) int { return diverged(a) - diverged(b) })
}

func (s *Study) shift(dataset string, base, changed *experiment.Reading) results.Shift {
	m := runner.Measure{Metric: s.main(dataset)}
	shift := results.Shift{Change: changed.Name, Between: results.Number(math.NaN())}
	var means []float64
	for i, method := range s.theirs() {
		before := stat(s.of(place{dataset: dataset, reading: base}, method), m)
		after := stat(s.of(place{dataset: dataset, reading: changed}, method), m)
		if move := after.Mean - before.Mean; math.Abs(float64(move)) > math.Abs(float64(shift.Move)) {
			shift.Move, shift.Moved = move, i
		}
		shift.Stats, means = append(shift.Stats, after), append(means, float64(after.Mean))
	}
	if means = verdict.Scored(means); len(means) > 1 {
		shift.Between = results.Number(means[len(means)-1] - means[0])
	}
	return shift
}
