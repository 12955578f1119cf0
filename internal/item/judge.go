package item

import (
	"cmp"
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/results"
)

// test is how a kind of item judges a block. Each function plans runs under a reading, and
// returns what reads them.
type test struct {
	// try plans the least that tells whether the reading fits. It is called for every reading.
	try func(*experiment.Reading) (func() trial, error)
	// show plans the whole view. It is called for the few readings that the page shows.
	show func(*experiment.Reading) (func() results.View, error)
}

// trial is how one reading fares on a block.
type trial struct {
	reading *experiment.Reading
	fits    bool
	// distance ranks readings that are otherwise equal, and less is nearer.
	distance float64
	fit      *results.Fit
}

// hearing is a block on its way to a verdict. Its slices follow the experiment's readings.
type hearing struct {
	*block
	test
	tries   []func() trial
	views   []func() results.View // These are nil for the readings that are not shown.
	trials  []trial
	verdict *results.Verdict
}

// judge tries a block under every reading. It shows as-printed, each repair alone, and the reading
// that the verdict cites.
func (b *block) judge(t test) (collector, error) {
	if b.keys.Repairs != nil {
		return nil, b.keys.At.Errorf(
			"an item with a verdict is tried under every repair; remove its repairs")
	}
	readings := b.paper.Readings
	h := &hearing{block: b, test: t, views: make([]func() results.View, len(readings))}
	for i, reading := range readings {
		try, err := t.try(reading)
		if err == nil && reading.Principal() {
			h.views[i], err = t.show(reading)
		}
		if err != nil {
			return nil, err
		}
		h.tries = append(h.tries, try)
	}
	b.paper.FollowUp(h.decide)
	return h.collect, nil
}

// decide reaches the verdict, and plans the view of the reading that it cites.
func (h *hearing) decide() error {
	for i, try := range h.tries {
		t := try()
		t.reading = h.paper.Readings[i]
		h.trials = append(h.trials, t)
	}
	printed, err := h.paper.AsPrinted(h.dataset)
	if err != nil {
		return err
	}
	if d := printed.Describe(); d.StandIn || d.Seeds < results.MinSeeds {
		h.verdict = &results.Verdict{
			Verdict: results.NotRun, Reading: results.AsPrinted, Tried: len(h.trials), Fitting: []string{},
		}
		return nil
	}
	cited := cite(h.trials)
	h.verdict = verdictOn(cited, h.trials)
	if i := slices.Index(h.paper.Readings, cited.reading); h.views[i] == nil {
		if h.views[i], err = h.show(cited.reading); err != nil {
			return err
		}
	}
	place, err := h.paper.Place(h.dataset, cited.reading, nil)
	if err != nil {
		return err
	}
	return place.List()
}

func (h *hearing) collect() results.Block {
	facts := results.Block{Verdict: h.verdict}
	for i, collectView := range h.views {
		if collectView == nil {
			continue
		}
		view := collectView()
		view.Fits = slices.Contains(h.verdict.Fitting, view.Reading)
		view.Fit = h.trials[i].fit
		facts.Views = append(facts.Views, view)
	}
	return facts
}

// grade is the verdict that the trial would give if it were the one cited.
func (t trial) grade() string {
	switch {
	case !t.fits:
		return results.NotReproduced
	case t.reading.Repaired():
		return results.AfterRepair
	case len(t.reading.Changes) > 0:
		return results.UnderAssumption
	}
	return results.Reproduced
}

// cite returns the trial with the best grade. Among those that fit it prefers the fewest changes,
// and then the nearest.
func cite(trials []trial) trial {
	return slices.MinFunc(trials, func(a, b trial) int {
		byGrade := slices.Index(results.Verdicts, a.grade()) - slices.Index(results.Verdicts, b.grade())
		byChanges := 0
		if a.fits {
			byChanges = len(a.reading.Changes) - len(b.reading.Changes)
		}
		return cmp.Or(byGrade, byChanges, cmp.Compare(a.distance, b.distance))
	})
}

func verdictOn(cited trial, trials []trial) *results.Verdict {
	v := &results.Verdict{
		Verdict: cited.grade(), Reading: cited.reading.Name,
		Tried: len(trials), Fitting: []string{}, Needed: cited.fits,
	}
	for _, t := range trials {
		if t.fits {
			v.Fitting = append(v.Fitting, t.reading.Name)
			v.Needed = v.Needed && t.reading.Has(cited.reading.Changes...)
			continue
		}
		// A verdict turns on whatever, changed alone, stops the cited reading from fitting.
		axes := differingAxes(cited.reading, t.reading)
		if cited.fits && len(axes) == 1 && !slices.Contains(v.Hinges, axes[0]) {
			v.Hinges = append(v.Hinges, axes[0])
		}
	}
	return v
}

// differingAxes names the assumptions and repairs in which two readings differ.
func differingAxes(a, b *experiment.Reading) []string {
	var axes []string
	for _, change := range slices.Concat(a.Changes, b.Changes) {
		if a.Has(change) != b.Has(change) && !slices.Contains(axes, change.Axis()) {
			axes = append(axes, change.Axis())
		}
	}
	return axes
}
