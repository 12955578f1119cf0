package prose

import (
	"fmt"
	"math"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (s *summary) claim(it *results.Item) {
	clauses, worst := s.verdicts(it, "holds")
	if clauses == nil {
		return
	}
	importance := rankClaimNeedsChanges
	switch {
	case it.Ours:
		importance = rankExtraClaim
	case worst == results.NotReproduced:
		importance = rankClaimFails
	case worst == results.Reproduced:
		importance = rankClaimHolds
	}
	text := introduce("The "+claimName(it)+" ", clauses)
	if blocks := s.realBlocks(it); len(blocks) == 1 && isUnmet(worst) {
		text += ": " + s.account(it, &blocks[0], blocks[0].Cited())
	}
	s.addAbout(importance, it, "", text)
	if it.Shape == results.ComparisonShape {
		s.shrinkingLead(it)
		s.equalGradients(it)
		s.baselines(it)
	}
}

// isUnmet reports whether a verdict found no reading in which its item holds.
func isUnmet(verdict string) bool {
	return verdict == results.NotReproduced || verdict == results.Inconclusive
}

// leadOverNearest is the claimed method's mean lead over its nearest rival.
func leadOverNearest(view *results.View) results.Number {
	least := results.Number(math.Inf(1))
	for _, c := range view.Comparisons {
		if !c.Baseline {
			least = min(least, lead(c.Contest))
		}
	}
	return least
}

// shrinkingLead reports a repair that takes away most of a lead that holds without it.
func (s *summary) shrinkingLead(it *results.Item) {
	column := it.Columns()[0]
	for _, repair := range s.Repairs {
		var falls []string
		for _, b := range s.realBlocks(it) {
			repaired := b.View(repair.Name)
			if repaired == nil {
				continue
			}
			before := leadOverNearest(&b.Views[0])
			after := leadOverNearest(repaired)
			if b.Views[0].Fits && before > 0 && after < before/2 {
				falls = append(falls, fmt.Sprintf("from %s to %s%s",
					Value(column.Unit, before), Value(column.Unit, after), s.on(b.Dataset)))
			}
		}
		if falls != nil {
			s.addAbout(rankLeadShrinks, it, "-"+repair.Name, fmt.Sprintf(
				"%s, the repair %s takes away most of %s's lead: "+
					"its mean margin in %s over the nearest rival falls %s",
				words.Capital(s.assuming(results.AsPrinted)), s.repairName(repair),
				it.Method, Label(column), words.List(falls)))
		}
	}
}

// equalGradients reports the rivals that are behind only because an iteration of theirs costs less.
func (s *summary) equalGradients(it *results.Item) {
	var clauses []string
	for _, b := range s.realBlocks(it) {
		for _, c := range b.Cited().Comparisons {
			if c.Baseline || c.Standing != results.Ahead || c.Equal.Standing == results.Ahead {
				continue
			}
			relation := relations[c.Equal.Standing]
			asRun := "in full runs"
			if c.Unit.IsDuration() {
				asRun = "in iterations"
			}
			clauses = append(clauses, fmt.Sprintf("%s, %s is %s %s%s (median %s %s; %s %s)",
				s.assuming(b.Cited().Reading), it.Method, relation, c.Rival, s.on(b.Dataset),
				c.Equal.Label, bothMedians(c.Equal), asRun, bothMedians(c.Contest)))
		}
	}
	importance := rankOrderChanges
	if it.Ours {
		importance = rankExtraClaim
	}
	s.addAbout(importance, it, "-gradients", introduce("At equal gradient count, ", clauses))
}

func bothMedians(c results.Contest) string {
	return Value(c.Unit, c.Own.Median) + " against " + Value(c.Unit, c.Other.Median)
}

// baselines reports our baselines that the claimed method is not ahead of, in a reading where the
// claim holds.
func (s *summary) baselines(it *results.Item) {
	const notableCost = 1.05
	byReading := map[string]words.Groups{}
	for _, b := range s.realBlocks(it) {
		view := b.Cited()
		datasets := byReading[view.Reading]
		for _, c := range view.Comparisons {
			if !view.Fits || !c.Baseline || c.Standing == results.Ahead {
				continue
			}
			said := c.Rival
			if c.Cost > notableCost {
				said += ", though it takes " + words.Digits(float64(c.Cost), 2) + " times the gradients,"
			}
			datasets.Add(b.Dataset, said)
		}
		byReading[view.Reading] = datasets
	}
	for _, reading := range s.Readings {
		opening := fmt.Sprintf("%s, in %s, %s is not clearly ahead of our baseline ",
			words.Capital(s.assuming(reading.Name)), Label(it.Columns()[0]), it.Method)
		clauses := s.byDataset(byReading[reading.Name])
		s.addAbout(rankBaselineKeepsUp, it, "-baselines", introduce(opening, clauses))
	}
}
