package study

import (
	"maps"
	"slices"

	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/solvers"
)

// endings counts the runs of a method that stopped or ended early, on each data set: first those
// of the reading as-printed, and then all others.
func (s *Study) endings(all []*lab.Series) []results.Ending {
	var endings []results.Ending
	for _, dataset := range s.lab.Datasets {
		// Requests for the same computation share their runs, which count once. The first request
		// on a data set is that of as-printed.
		var distinct []*runner.Series
		seen := map[*runner.Series]bool{}
		for _, series := range all {
			if series.At.Dataset == dataset && !seen[series.Series] {
				seen[series.Series] = true
				distinct = append(distinct, series.Series)
			}
		}
		printed := results.Ending{Dataset: dataset.Name}
		varied := results.Ending{Dataset: dataset.Name, Varied: true}
		endings = slices.Concat(endings, byCause(printed, distinct[:1]), byCause(varied, distinct[1:]))
	}
	return endings
}

// byCause fills in a copy of an ending for each reason that some of the runs ended for.
func byCause(ending results.Ending, all []*runner.Series) []results.Ending {
	iterations := map[string][]int{} // The key is the fault, and empty for a stop.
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
		done := slices.Sorted(slices.Values(iterations[fault]))
		ending.Fault = fault
		ending.Runs = len(done)
		ending.Least = done[0]
		ending.Median = done[len(done)/2]
		ending.Most = done[len(done)-1]
		endings = append(endings, ending)
	}
	return endings
}
