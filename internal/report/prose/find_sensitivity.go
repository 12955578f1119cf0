package prose

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/results"
)

// sensitivity reports the assumption that moves a result most. The scores behind the verdicts come
// first, and each sentence speaks only of the data set that its numbers are from.
func (s *summary) sensitivity() {
	text, evidence := s.largestVariation()
	if text == "" {
		text = s.largestShift()
		evidence = "sensitivity"
	}
	s.add(rankAssumptionMatters, "assumptions", evidence, text)
}

// variedScore is one move of a score behind a verdict.
type variedScore struct {
	results.Move
	item      *results.Item
	block     *results.Block
	variation results.Variation
}

// turns reports whether the change decides if the block fits.
func (v variedScore) turns() bool { return v.variation.Fits != v.block.Cited().Fits }

func (v variedScore) size() float64 {
	return moveSize(v.Unit, v.Before.Median, v.After.Median-v.Before.Median)
}

// moveSize makes moves comparable: in points for a percentage or a similarity, and otherwise in
// percent of the larger value, since other metrics have a scale of each data set's own. Decibels
// are a ratio already, so they move as far as the error behind them does.
func moveSize(unit results.Unit, before, move results.Number) float64 {
	size := math.Abs(float64(move))
	switch unit {
	case results.Percent:
		return size
	case results.Similarity:
		return 100 * size
	case results.Decibels:
		return 100 * (1 - portable.Exp(-size*math.Ln10/20))
	}
	return 100 * size / max(math.Abs(float64(before)), math.Abs(float64(before+move)))
}

// variedScores lists what a change of one assumption does to the scores behind an item's verdicts.
func (s *summary) variedScores(it *results.Item) []variedScore {
	var scores []variedScore
	for _, b := range s.realBlocks(it) {
		for _, variation := range b.Variations {
			isAxis := func(a results.Assumption) bool { return a.Name == variation.Axis }
			if !slices.ContainsFunc(s.Assumptions, isAxis) {
				continue
			}
			for _, move := range variation.Moves {
				scores = append(scores, variedScore{move, it, &b, variation})
			}
		}
	}
	return filter(scores, func(v variedScore) bool {
		return v.size() > 0 && Value(v.Unit, v.Before.Median) != Value(v.Unit, v.After.Median)
	})
}

// largestVariation words the largest move among those that turn a verdict, or else among all.
func (s *summary) largestVariation() (text, evidence string) {
	var scores []variedScore
	for _, it := range s.Items {
		if !it.Ours {
			scores = append(scores, s.variedScores(&it)...)
		}
	}
	if scores == nil {
		return "", ""
	}
	if turning := filter(scores, variedScore.turns); turning != nil {
		scores = turning
	}
	v := slices.MaxFunc(scores, func(a, b variedScore) int { return cmp.Compare(a.size(), b.size()) })
	name := itemName(v.item) + s.on(v.block.Dataset)
	assumed := s.AssumptionTitle(v.variation.Axis)
	opening := "Our choice of " + assumed + " moves the scores behind " + name
	if v.turns() {
		opening = "Our verdict on " + name + " turns on our choice of " + assumed
	}
	text = fmt.Sprintf("%s: the median %s of %s is %s %s, and %s %s", opening, Label(v.Column),
		v.Method, Value(v.Unit, v.Before.Median), s.Phrase(v.block.Verdict.Reading),
		Value(v.Unit, v.After.Median), s.Phrase(v.variation.Reading))
	return text, s.EvidenceAnchor(v.item, v.block, VariationsEvidence)
}

// largestShift words the largest move on the data sets where nothing is judged.
func (s *summary) largestShift() string {
	var text string
	var largest float64
	for _, table := range s.Sensitivity {
		for _, shift := range table.Shifts {
			size := moveSize(table.Unit, table.Shifts[0].Stats[shift.Moved].Mean, shift.Move)
			if shift.Assumption != "" && size > largest && !s.Dataset(table.Dataset).StandIn {
				largest = size
				text = s.shift(table, shift)
			}
		}
	}
	return text
}

// shift words the move that an assumption makes. It is empty if the digits shown do not change.
func (s *summary) shift(table results.Sensitivity, shift results.Shift) string {
	base := table.Shifts[0]
	before := Value(table.Unit, base.Stats[shift.Moved].Mean)
	after := Value(table.Unit, shift.Stats[shift.Moved].Mean)
	if before == after {
		return ""
	}
	assumed := s.AssumptionTitle(shift.Assumption)
	opening := "Of the assumptions, " + assumed + " matters most"
	if max(shift.Move, -shift.Move) > base.Between {
		opening = "Our choice of " + assumed + " matters more than the method"
	}
	text := fmt.Sprintf("%s%s: %s, the %s of %s goes from %s to %s", opening, s.on(table.Dataset),
		s.Phrase(shift.Change), MeanOf(table.Metric), table.Methods[shift.Moved], before, after)
	if !math.IsNaN(float64(base.Between)) {
		text += ", where the methods are " + Value(table.Unit, base.Between) +
			distanceUnit(table.Unit) + " apart"
	}
	return text
}
