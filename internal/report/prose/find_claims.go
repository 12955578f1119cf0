package prose

import (
	"math"

	"example.com/reproduce/internal/results"
)

func (s *summary) claim(it *results.Item) {
	clauses, worst := s.verdicts(it, "holds")
	if clauses == nil || s.told[claimKey(it)] != nil {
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
	found := s.addAbout(importance, it, "", introduce("The "+claimName(it)+" ", clauses))
	if isUnmet(worst) || worst == results.Reproduced {
		found.details = append(found.details, s.why(it)...)
	}
	if importance == rankClaimFails {
		found.headline = "A claim does not hold"
	}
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
