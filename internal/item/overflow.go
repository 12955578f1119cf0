package item

import (
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/problem"
	"example.com/reproduce/internal/results"
)

// overflowCheck asks whether the printed values are what overflowed weights score when nothing
// checks them. If so, the authors may have run just what they state. No verdict depends on it.
type overflowCheck struct {
	*printedTest
	hearing *hearing
	// candidates are in the order of the readings, so as-printed comes before any repair.
	candidates []unchecked
}

// unchecked is a block under one reading, with its overflowed runs scored.
type unchecked struct {
	scoring scoring
	grid    *grid
}

// checkOverflow plans the check, to follow the hearing's verdict.
func (p *printedTest) checkOverflow(h *hearing) *overflowCheck {
	o := &overflowCheck{printedTest: p, hearing: h}
	p.paper.FollowUp(o.plan)
	return o
}

func (o *overflowCheck) plan() error {
	if o.hearing.verdict.Verdict == results.NotRun || !o.overflows(o.paper.Readings[0]) {
		return nil
	}
	for _, t := range o.hearing.trials {
		if !t.reading.Principal() || t.ruledOut || t.hasTooFewSeeds() || !o.overflows(t.reading) {
			continue
		}
		s, err := o.planScoring(t.reading, results.OverflowUnchecked)
		if err != nil {
			return err
		}
		g, err := o.planGridUnder(t.reading, results.OverflowUnchecked, false)
		if err != nil {
			return err
		}
		o.candidates = append(o.candidates, unchecked{s, g})
	}
	return nil
}

// overflows reports whether a printed score of classes rests on a run that overflowed.
func (o *overflowCheck) overflows(reading *experiment.Reading) bool {
	return slices.ContainsFunc(o.scorings[reading][0].reruns, isOfOverflowedClassifier)
}

func isOfOverflowedClassifier(s lab.Scores) bool {
	return s.Measure.Score != "" && s.Series.Overflowed()
}

// collect returns the first candidate that the printed values fit, or nil.
func (o *overflowCheck) collect() *results.Overflow {
	for _, c := range o.candidates {
		table := o.table(c.scoring)
		if !table.Fit().Fits {
			continue
		}
		view := c.grid.viewWithPrinted(o.printed, o.arithmetic.statusesAt(c.grid.reading))
		view.Fit = o.describe(table)
		overflowed := c.scoring.reruns[slices.IndexFunc(c.scoring.reruns, isOfOverflowedClassifier)]
		labelled := overflowed.Series.At.Problem.(problem.Labelled)
		return &results.Overflow{Answer: labelled.Classes()[labelled.ClassOfNaN()], View: view}
	}
	return nil
}
