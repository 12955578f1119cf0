package prose

import (
	"fmt"
	"math"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (s *summary) claim(it *results.Item) {
	clauses, worst := s.verdicts(it)
	if clauses == nil {
		return
	}
	importance := rankClaimNeedsChanges
	article := "The "
	switch {
	case it.Ours:
		importance = rankExtraClaim
		article = "Our own "
	case worst == results.NotReproduced:
		importance = rankClaimFails
	case worst == results.Reproduced:
		importance = rankClaimHolds
	}
	text := introduce(article+claimName(it)+" holds ", clauses)
	if blocks := s.realBlocks(it); len(blocks) == 1 && worst == results.NotReproduced {
		text += ": " + s.account(it, blocks[0].Cited())
	}
	s.addAbout(importance, it, "", text)
	if it.Shape == results.ComparisonShape {
		s.shrinkingLead(it)
		s.equalGradients(it)
		s.baselines(it)
	}
}

// leadOverNearest is the claimed method's mean lead over its nearest rival.
func leadOverNearest(view *results.View) results.Number {
	least := results.Number(math.Inf(1))
	for _, c := range view.Comparisons {
		lead := c.Difference
		if !c.HigherIsBetter {
			lead = -lead
		}
		if !c.Baseline {
			least = min(least, lead)
		}
	}
	return least
}

// shrinkingLead reports a repair that takes away most of a lead that holds as printed.
func (s *summary) shrinkingLead(it *results.Item) {
	column := it.Columns()[0]
	for _, repair := range s.Repairs {
		var falls []string
		for _, b := range s.realBlocks(it) {
			before := leadOverNearest(&b.Views[0])
			after := leadOverNearest(b.View(repair.Name))
			if b.Views[0].Fits && before > 0 && after < before/2 {
				falls = append(falls, fmt.Sprintf("from %s to %s%s",
					Value(column.Unit, before), Value(column.Unit, after), s.on(b.Dataset)))
			}
		}
		if falls != nil {
			s.addAbout(rankLeadShrinks, it, "-"+repair.Name, fmt.Sprintf(
				"The repair %s takes away most of %s's lead: "+
					"its mean margin in %s over the nearest rival falls %s",
				s.repairName(repair), it.Method, Label(column), words.List(falls)))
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
			relation := "no longer ahead of"
			if c.Equal.Standing == results.Behind {
				relation = "behind"
			}
			asRun := "in full runs"
			if c.Unit.IsDuration() {
				asRun = "in iterations"
			}
			clauses = append(clauses, fmt.Sprintf("%s, %s is %s %s%s (median %s %s; %s %s)",
				s.Phrase(b.Cited().Reading), it.Method, relation, c.Rival, s.on(b.Dataset),
				c.Equal.Label, bothMedians(c.Equal), asRun, bothMedians(c.Contest)))
		}
	}
	importance := rankOrderChanges
	opening := "At equal gradient count, "
	if it.Ours {
		importance = rankExtraClaim
		opening = "In our own comparison at equal gradient count, "
	}
	s.addAbout(importance, it, "-gradients", introduce(opening, clauses))
}

func bothMedians(c results.Contest) string {
	return Value(c.Unit, c.Own.Median) + " against " + Value(c.Unit, c.Other.Median)
}

// baselines reports our baselines that the claimed method is not ahead of, in a reading where the
// claim holds.
func (s *summary) baselines(it *results.Item) {
	const notableCost = 1.05
	var datasets words.Groups
	for _, b := range s.realBlocks(it) {
		for _, c := range b.Cited().Comparisons {
			if !b.Cited().Fits || !c.Baseline || c.Standing == results.Ahead {
				continue
			}
			said := c.Rival
			if c.Cost > notableCost {
				said += ", though it takes " + words.Digits(float64(c.Cost), 2) + " times the gradients,"
			}
			datasets.Add(b.Dataset, said)
		}
	}
	opening := "In " + Label(it.Columns()[0]) + ", " + it.Method + " is not ahead of our baseline "
	s.addAbout(rankBaselineKeepsUp, it, "-baselines", introduce(opening, s.byDataset(datasets)))
}
