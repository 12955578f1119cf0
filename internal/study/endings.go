package study

import (
	"maps"
	"slices"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/solvers"
)

// endings counts every run of a method that stopped or ended early.
func (s *Study) endings(method string) []results.Ending {
	var all []results.Ending
	for _, dataset := range s.in.Datasets.Keys() {
		printed := s.of(place{dataset: dataset, reading: s.in.Readings[0]}, method)
		if printed != nil {
			all = append(all, countEndings(results.Ending{Dataset: dataset}, printed)...)
		}
		// Requests that come to the same computation share a series, which counts once.
		varied := map[*runner.Series]bool{}
		for _, r := range s.requests {
			if r.method == method && r.dataset == dataset && s.series[r] != printed {
				varied[s.series[r]] = true
			}
		}
		others := slices.Collect(maps.Keys(varied))
		all = append(all, countEndings(results.Ending{Dataset: dataset, Varied: true}, others...)...)
	}
	return all
}

// countEndings fills in a copy of ending for each reason that some runs ended for.
func countEndings(ending results.Ending, all ...*runner.Series) []results.Ending {
	iterations := map[string][]int{} // by fault
	for _, series := range all {
		ending.Of += len(series.Runs)
		for _, run := range series.Runs {
			switch run.Status {
			case solvers.Stopped:
				iterations[""] = append(iterations[""], run.Iterations)
			case solvers.EndedEarly:
				iterations[run.Fault.Reason] = append(iterations[run.Fault.Reason], run.Iterations)
			}
		}
	}
	var endings []results.Ending
	for _, fault := range slices.Sorted(maps.Keys(iterations)) {
		done := iterations[fault]
		slices.Sort(done)
		ending.Fault = fault
		ending.Runs = len(done)
		ending.Least = done[0]
		ending.Median = done[len(done)/2]
		ending.Most = done[len(done)-1]
		endings = append(endings, ending)
	}
	return endings
}
