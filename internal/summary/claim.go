package summary

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/verdict"
	"example.com/reproduce/internal/words"
)

// claimName is what a sentence calls a claim.
func claimName(it *results.Item) string {
	if it.Claim == "" {
		return "claim " + it.ID
	}
	return "claim “" + strings.TrimSuffix(words.Line(it.Claim), ".") + "”"
}

func (w *writer) claim(it *results.Item) {
	parts, worst := w.verdicts(it)
	if parts == nil {
		return
	}
	r, opening := claimNeedsChanges, "The "
	switch {
	case it.Ours:
		r, opening = extraClaim, "Our own "
	case worst == results.NotReproduced:
		r = claimFails
	case worst == results.Reproduced:
		r = claimHolds
	}
	text := lead(opening+claimName(it)+" holds ", parts)
	if blocks := w.real(it); len(blocks) == 1 && worst == results.NotReproduced {
		text += ": " + w.Phrase(blocks[0].Verdict.Reading) + ", " + blocks[0].Verdict.Account
	}
	w.add(r, it.ID, it.Anchor, text)
	if it.Kind == "best" {
		w.lead(it)
		w.equalGradients(it)
		w.baselines(it)
	}
}

// margin is the claimed method's mean lead over its nearest rival.
func margin(m *metric.Metric, v *results.View) float64 {
	least := math.Inf(1)
	for _, c := range v.Comparisons {
		if lead := float64(c.Difference); !c.Baseline && m.Percent {
			least = min(least, lead)
		} else if !c.Baseline {
			least = min(least, -lead)
		}
	}
	return least
}

// lead reports a repair that takes away most of a lead that holds as printed.
func (w *writer) lead(it *results.Item) {
	m := metric.Named(it.Columns[0].Metric)
	for _, repair := range w.Repairs {
		var parts []string
		for _, b := range w.real(it) {
			i := slices.IndexFunc(b.Views, func(v results.View) bool { return v.Reading == repair.Name })
			before, after := margin(m, &b.Views[0]), margin(m, &b.Views[i])
			if b.Views[0].Fits && before > 0 && after < before/2 {
				parts = append(parts, fmt.Sprintf("from %s to %s%s", words.Value(m, before), words.Value(m, after), w.on(b.Dataset)))
			}
		}
		if parts != nil {
			w.add(leadShrinks, it.ID+"-"+repair.Name, it.Anchor, fmt.Sprintf(
				"The repair %s takes away most of %s's lead: its mean margin in %s over the nearest rival falls %s",
				repair.Name+changes(repair), it.Method, it.Columns[0].Label, words.List(parts)))
		}
	}
}

// equalGradients reports the rivals that are behind only because an iteration
// of theirs costs less.
func (w *writer) equalGradients(it *results.Item) {
	var parts []string
	for _, b := range w.real(it) {
		for _, c := range b.Cited().Comparisons {
			if c.Baseline || c.Outcome.Outcome != verdict.Ahead || c.Equal.Outcome == verdict.Ahead {
				continue
			}
			m, equal, relation := metric.Named(c.Metric), metric.Named(c.Equal.Metric), "no longer ahead of"
			if c.Equal.Outcome == verdict.Behind {
				relation = "behind"
			}
			medians := func(m *metric.Metric, o results.Outcome) string {
				return words.Value(m, float64(o.Own.Median)) + " against " + words.Value(m, float64(o.Other.Median))
			}
			parts = append(parts, fmt.Sprintf("%s, %s is %s %s%s (median %s %s; %s %s)", w.Phrase(b.Cited().Reading), it.Method, relation,
				c.Rival, w.on(b.Dataset), equal.Label, medians(equal, c.Equal), map[bool]string{true: "in iterations", false: "in full runs"}[m.Duration], medians(m, c.Outcome)))
		}
	}
	r, opening := orderChanges, "At equal gradient count, "
	if it.Ours {
		r, opening = extraClaim, "In our own comparison at equal gradient count, "
	}
	w.add(r, it.ID+"-gradients", it.Anchor, lead(opening, parts))
}

// baselines reports our baselines that the claimed method is not ahead of, in a
// reading where the claim holds.
func (w *writer) baselines(it *results.Item) {
	var sets words.Groups
	for _, b := range w.real(it) {
		for _, c := range b.Cited().Comparisons {
			if !b.Cited().Fits || !c.Baseline || c.Outcome.Outcome == verdict.Ahead {
				continue
			}
			said := c.Rival
			if c.Cost > 1.05 {
				said += fmt.Sprintf(", though it takes %s times the gradients,", words.Digits(float64(c.Cost), 2))
			}
			sets.Add(b.Dataset, said)
		}
	}
	w.add(baselineKeepsUp, it.ID+"-baselines", it.Anchor,
		lead(fmt.Sprintf("In %s, %s is not ahead of our baseline ", it.Columns[0].Label, it.Method), w.byDataset(sets)))
}
