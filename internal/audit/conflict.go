package audit

import (
	"math/bits"
	"slices"
)

// explanationBudget bounds each search that only improves the account of a settled verdict.
// Where it runs out, a conflict is still a proved one, though perhaps not the smallest.
const explanationBudget = 300_000

// refute builds the result for a row that fits none of the spans.
func refute(r row, s Sample, spans []span) Result {
	conflict := smallestConflict(r, spans)
	result := Result{Status: Impossible, Culprit: culprit(r, conflict, spans)}
	for _, c := range conflict {
		result.Conflict = append(result.Conflict, c.name)
	}
	result.Reason = conflictReason(conflict, result.Culprit, s)
	return result
}

// decide says whether r fits one of the spans, or Unchecked if the budget runs out first.
func decide(r row, spans []span, b *budget) Status {
	if r.contradictory() {
		return Impossible
	}
	if _, ok := newSearch(r, b).within(spans); ok {
		return Possible
	}
	if b.spent() {
		return Unchecked
	}
	return Impossible
}

// smallestConflict returns a smallest impossible part of the impossible row r.
func smallestConflict(r row, spans []span) row {
	b := new(budget(explanationBudget))
	for size := 1; size < len(r); size++ {
		var found row
		for members := range uint(1) << len(r) {
			if bits.OnesCount(members) != size {
				continue
			}
			var part row
			for i, c := range r {
				if members>>i&1 == 1 {
					part = append(part, c)
				}
			}
			if part.isIdentity() && part.contradictory() {
				return part // the plainest account, since it holds at any size
			}
			if found == nil && decide(part, spans, b) == Impossible {
				found = part
			}
		}
		if found != nil {
			return found
		}
	}
	return r
}

// isIdentity reports whether r is a composite score and its two parts.
func (r row) isIdentity() bool {
	return len(r) == 3 && parts[r[2].metric] == [2]*metric{r[0].metric, r[1].metric}
}

// culprit returns Result.Culprit. Only a member of the conflict can be one.
func culprit(r, conflict row, spans []span) string {
	b := new(budget(explanationBudget))
	found := ""
	for i, c := range slices.Backward(conflict) {
		switch status := decide(r.without(c.name), spans, b); {
		case status == Impossible:
		case status == Unchecked || found != "":
			return ""
		case conflict.isIdentity() && i == 2:
			return c.name
		default:
			found = c.name
		}
	}
	return found
}
