package study

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/verdict"
	"example.com/reproduce/internal/words"
)

// trial is how one reading fares on a block.
type trial struct {
	reading *experiment.Reading
	fits    bool
	// distance ranks readings that are otherwise equal; less is nearer.
	distance float64
	// account says what was found, as a clause.
	account string
}

func (s *Study) try(b block, r *experiment.Reading) trial {
	var t trial
	switch {
	case b.Best != nil:
		t = s.tryBest(b, r)
	case b.Bound != nil:
		t = s.tryBound(b, r)
	default:
		t = s.tryPrinted(b, r)
	}
	t.reading = r
	return t
}

// judge gives each block its verdict, and plans the view of the reading cited.
func (s *Study) judge() error {
	for _, it := range s.in.Items {
		for _, b := range s.blocks(it) {
			if !s.judged(b) {
				continue
			}
			var trials []trial
			for _, r := range s.in.Readings {
				trials = append(trials, s.try(b, r))
			}
			var cited *experiment.Reading
			s.verdicts[b], cited = s.decide(b, trials)
			if err := cmp.Or(s.wantView(b, cited), s.list(place{dataset: b.dataset, reading: cited})); err != nil {
				return err
			}
		}
	}
	return nil
}

// decide takes a trial of each reading, as-printed first.
func (s *Study) decide(b block, trials []trial) (*results.Verdict, *experiment.Reading) {
	printed := trials[0]
	v := &results.Verdict{Verdict: results.NotRun, Reading: experiment.AsPrinted, Tried: len(trials), Fitting: []string{}}
	if s.in.Data[b.dataset].Absent != nil {
		v.Reason = "The real data was not at hand, so these numbers come from a synthetic stand-in and say nothing about the paper."
		return v, printed.reading
	}
	if seeds := s.setups[b.at(printed.reading, 0)].Seeds; seeds < verdict.MinSeeds {
		v.Reason = fmt.Sprintf("A verdict needs at least %d seeds, and there %s %d.", verdict.MinSeeds, words.Plural(seeds, "was", "were"), seeds)
		return v, printed.reading
	}
	cited := cite(trials)
	v.Needed = cited.fits
	for _, t := range trials {
		if t.fits {
			v.Fitting = append(v.Fitting, t.reading.Name)
			v.Needed = v.Needed && t.reading.Has(cited.reading.Changes...)
		}
	}
	v.Reading, v.Account, v.Hinges = cited.reading.Name, cited.account, hinges(cited, trials)
	first, then := "As printed, "+printed.account+".", " "+words.Capital(cited.reading.Phrase())+", "+cited.account+"."
	switch {
	case printed.fits:
		v.Verdict, v.Reason = results.Reproduced, first
	case !cited.fits && len(trials) == 1:
		v.Verdict, v.Reason = results.NotReproduced, first
	case !cited.fits:
		v.Verdict, v.Reason = results.NotReproduced, first+fmt.Sprintf(" None of the %d readings fits.", len(trials))
		if cited.reading != printed.reading {
			v.Reason += " In the nearest, " + cited.reading.Phrase() + ", " + cited.account + "."
		}
	case cited.reading.Repaired():
		v.Verdict, v.Reason = results.AfterRepair, first+then
	default:
		v.Verdict, v.Reason = results.UnderAssumption, first+then
	}
	return v, cited.reading
}

// cite returns the fitting reading with the fewest changes, then the nearest. One
// without a repair comes first, since the paper as stated then fits. If none
// fits, it returns the nearest of all.
func cite(trials []trial) trial {
	rank := func(t trial) (class, changes int) {
		switch {
		case !t.fits:
			return 2, 0
		case t.reading.Repaired():
			return 1, len(t.reading.Changes)
		}
		return 0, len(t.reading.Changes)
	}
	return slices.MinFunc(trials, func(a, b trial) int {
		classA, changesA := rank(a)
		classB, changesB := rank(b)
		return cmp.Or(classA-classB, changesA-changesB, cmp.Compare(a.distance, b.distance))
	})
}

// axis names the assumption that a change varies, or the repair that it is.
func axis(c *experiment.Change) string {
	if c.Assumption != nil {
		return c.Assumption.Name
	}
	return c.Name
}

// hinges names each assumption or repair that, changed alone, would stop the
// cited reading from fitting.
func hinges(cited trial, trials []trial) []string {
	var names []string
	for _, t := range trials {
		var differing []string
		for _, c := range slices.Concat(cited.reading.Changes, t.reading.Changes) {
			if slices.Contains(cited.reading.Changes, c) != slices.Contains(t.reading.Changes, c) && !slices.Contains(differing, axis(c)) {
				differing = append(differing, axis(c))
			}
		}
		if cited.fits && !t.fits && len(differing) == 1 && !slices.Contains(names, differing[0]) {
			names = append(names, differing[0])
		}
	}
	return names
}

// joint finds the reading with the fewest changes that fits every printed block
// of the items. It is nil unless there are several, and all were judged.
func (s *Study) joint(items ...*experiment.Item) *results.Joint {
	fitted, blocks := map[string]int{}, 0
	for _, it := range items {
		for _, b := range s.blocks(it) {
			v := s.verdicts[b]
			if v == nil || it.Table == "" {
				continue
			} else if v.Verdict == results.NotRun {
				return nil
			}
			blocks++
			for _, name := range v.Fitting {
				fitted[name]++
			}
		}
	}
	if blocks < 2 || len(s.in.Readings) < 2 {
		return nil
	}
	for _, r := range s.in.Readings {
		if fitted[r.Name] == blocks {
			return &results.Joint{Reading: r.Name}
		}
	}
	return new(results.Joint)
}

// divergence words which of the methods diverge at a place, or is empty.
func (s *Study) divergence(p place, methods []string) string {
	var always, clauses []string
	for _, method := range methods {
		series := s.of(p, method)
		if n := countTrue(series.Diverged()); n == series.Seeds {
			always = append(always, method)
		} else if n > 0 {
			clauses = append(clauses, fmt.Sprintf("%s diverges on %d of %d seeds", method, n, series.Seeds))
		}
	}
	if always != nil {
		clauses = append([]string{words.List(always) + words.Plural(len(always), " diverges", " diverge") + " on every seed"}, clauses...)
	}
	return words.List(clauses)
}

func countTrue(flags []bool) (n int) {
	for _, set := range flags {
		if set {
			n++
		}
	}
	return n
}
