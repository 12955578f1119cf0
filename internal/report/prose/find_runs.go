package prose

import (
	"fmt"
	"slices"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (s *summary) standIn() {
	for _, d := range s.Datasets {
		if d.StandIn {
			s.add(rankStandIn, "stand-in", "data", "The real table for "+d.Title+" was not at hand, "+
				"so every rerun on it uses a synthetic stand-in and says nothing about the paper")
		}
	}
}

// divergedSeries lists a reading's series on the paper's data in which a run diverged.
func (s *summary) divergedSeries(reading string) []results.Series {
	paperHasData := slices.ContainsFunc(s.Datasets, func(d results.Dataset) bool { return !d.Ours })
	return filter(s.Reading(reading).Series, func(series results.Series) bool {
		d := s.Dataset(series.Dataset)
		return series.Diverged > 0 && !d.StandIn && (!d.Ours || !paperHasData)
	})
}

// divergence reports the methods that diverge with no repair, and a repair that stops it.
func (s *summary) divergence() {
	diverged := s.divergedSeries(results.AsPrinted)
	if diverged == nil {
		return
	}
	methods := map[string]words.Groups{} // by data set
	var overflows []int
	for _, series := range diverged {
		when := fmt.Sprintf("in %d of %d runs", series.Diverged, series.Runs)
		if series.Diverged == series.Runs {
			when = "on every seed"
		}
		group := methods[series.Dataset]
		group.Add(series.Method, when)
		methods[series.Dataset] = group
		if series.Overflow > 0 {
			overflows = append(overflows, series.Overflow)
		}
	}
	var datasets words.Groups
	for _, d := range s.Datasets {
		group := methods[d.Name]
		datasets.Add(d.Name, words.List(group.Each(diverge)))
	}
	text := introduce(words.Capital(s.assuming(results.AsPrinted))+", ", s.byDataset(datasets))
	if overflows != nil {
		text += ", overflowing near iteration " +
			words.IntRange(slices.Min(overflows), slices.Max(overflows))
	}
	for _, repair := range s.Repairs {
		if s.divergedSeries(repair.Name) == nil {
			text += "; after the repair " + s.repairName(repair) + " no run diverges"
			break
		}
	}
	s.add(rankDiverges, "divergence", s.evidenceOfDivergence(diverged[0]), text)
}

// evidenceOfDivergence returns the anchor of the item that best shows a series diverge: the last
// figure with a logarithmic axis, or else the first table.
func (s *summary) evidenceOfDivergence(series results.Series) string {
	anchor := "methods"
	for _, it := range slices.Backward(s.Items) {
		if s.Conditions(&it) != "" || !slices.Contains(it.Methods, series.Method) {
			continue
		}
		for _, b := range it.Blocks {
			switch {
			case b.Dataset != series.Dataset:
			case len(b.Panels) > 0 && b.Panels[0].LogAxis:
				return s.Anchor(&it)
			case b.Views != nil:
				anchor = s.Anchor(&it)
			}
		}
	}
	return anchor
}

// endings reports the runs that did not use up their iterations. A fault is reported under any
// reading. A stop is expected, so only those of the reading as-printed are.
func (s *summary) endings() {
	var faults, stops []string
	for _, m := range s.Methods {
		for _, e := range m.Endings {
			switch {
			case e.Fault != "":
				faults = append(faults, s.ending(m.Name, e)+", because "+e.Fault)
			case !e.Varied:
				stops = append(stops, s.ending(m.Name, e))
			}
		}
	}
	const faulty = "A formula could not be evaluated, " +
		"so runs ended early and keep their last iterate: "
	s.add(rankEndsEarly, "ended-early", "methods", introduce(faulty, firstFew(faults)))
	s.add(rankStopsEarly, "stopped", "methods", introduce("A stop ended ", firstFew(stops)))
}

// ending words how many runs ended, and when.
func (s *summary) ending(method string, e results.Ending) string {
	text := fmt.Sprintf("%s of %s of %s%s",
		words.Int(e.Runs), words.Count(e.Of, "run"), method, s.on(e.Dataset))
	if e.Varied {
		text += " under other readings or settings"
	}
	when := words.IntRange(e.Least, e.Most)
	return text + " after " + when + words.Plural(e.Most, " iteration", " iterations")
}

// firstFew keeps a finding short. The page lists every case under its method.
func firstFew(cases []string) []string {
	const shown = 4
	if len(cases) <= shown {
		return cases
	}
	return append(cases[:shown:shown], fmt.Sprintf("and %d more, under Methods", len(cases)-shown))
}
