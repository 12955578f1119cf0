package audit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/words"
)

// sharedBudget bounds the search for a test set that suits all rows.
const sharedBudget = 4_000_000

// SharedResult says whether the rows of a table can come from one test set.
type SharedResult struct {
	// Status is Impossible where the rows need different test sets. It is Unchecked where fewer
	// than two rows take part, or the search was cut short.
	Status Status `json:"status"`
	// Rows has an entry for each row given.
	Rows []SharedRow `json:"rows"`
	// Size and Positives describe a test set that suits all rows, if Status is Possible.
	Size      int `json:"size,omitempty"`
	Positives int `json:"positives,omitempty"`
	// Conflict indexes rows that cannot share a test set, none of which can be left out.
	Conflict []int `json:"conflict,omitempty"`
}

// SharedRow is one row's part in a SharedResult.
type SharedRow struct {
	// TakesPart is false for a row that cannot be checked, or is impossible and has no culprit.
	TakesPart bool `json:"takes_part"`
	// Without is the culprit that was left out of an impossible row.
	Without string `json:"without,omitempty"`
	// MinPositives and MaxPositives bound the positives that the row allows, for two classes.
	MinPositives int `json:"min_positives"`
	MaxPositives int `json:"max_positives"`
}

// Shared decides whether the rows can come from test sets with the same size and positives.
// Rows that Check refuses take no part.
func Shared(rows [][]Score, s Sample) SharedResult {
	result := SharedResult{Status: Unchecked, Rows: make([]SharedRow, len(rows))}
	spans, err := s.spans()
	if err != nil {
		return result
	}
	t := table{spans: spans, searches: make([]*search, len(rows)), budget: new(budget(sharedBudget))}
	var members []int
	for i, scores := range rows {
		printed, err := parseRow(scores, s.classes())
		if err != nil {
			continue
		}
		r, own := printed.counted(), check(printed, s, spans)
		culprit := own.Culprit
		if culprit != "" {
			r = r.without(culprit)
			own = check(r, s, spans)
		}
		if own.Status == Possible {
			result.Rows[i] = SharedRow{true, culprit, own.MinPositives, own.MaxPositives}
			t.searches[i] = newSearch(r, t.budget)
			members = append(members, i)
		}
	}
	if len(members) < 2 {
		return result
	}
	if n, p, ok := t.common(members); ok {
		result.Status, result.Size = Possible, int(n)
		if s.classes() <= 2 {
			result.Positives = int(p)
		}
	} else if !t.budget.spent() {
		result.Status, result.Conflict = Impossible, t.conflict(members)
	}
	return result
}

// A table holds a search for each row that takes part.
type table struct {
	spans    []span
	searches []*search
	budget   *budget
}

// common returns a test set that suits all the member rows. They take turns to raise the
// positives to the next count that they allow, until all agree.
func (t table) common(members []int) (n, p int64, ok bool) {
	for _, in := range t.spans {
		p, agreed := in.lo, 0
		for turn := 0; agreed < len(members); turn++ {
			c, ok := t.searches[members[turn%len(members)]].scan(in.n, p, in.hi)
			if !ok {
				break
			}
			if next := int64(c.Positives()); next > p {
				p, agreed = next, 0
			}
			agreed++
		}
		if agreed == len(members) {
			return in.n, p, true
		}
	}
	return 0, 0, false
}

// conflict drops members, the last first, for as long as the rest still share no test set.
func (t table) conflict(members []int) []int {
	for i := len(members) - 1; i >= 0 && len(members) > 2; i-- {
		rest := slices.Delete(slices.Clone(members), i, i+1)
		if _, _, ok := t.common(rest); !ok && !t.budget.spent() {
			members = rest
		}
	}
	return members
}

// Reason words the result, with no capital or full stop. names has a name for each row.
func (r SharedResult) Reason(names []string) string {
	var text string
	switch r.Status {
	case Unchecked:
		return "whether the rows share a test set was not decided"
	case Possible:
		text = "the rows can come from one test set of " + words.Int(r.Size) + " rows"
	case Impossible:
		text = r.conflictReason(names)
	}
	var omitted []string
	for i, entry := range r.Rows {
		if entry.Without != "" && (r.Status == Possible || slices.Contains(r.Conflict, i)) {
			omitted = append(omitted, fmt.Sprintf("the %s of %s", metrics[slices.Index(Metrics(), entry.Without)].label, names[i]))
		}
	}
	if len(omitted) > 0 {
		text += " (leaving out " + words.List(omitted) + ")"
	}
	return text
}

func (r SharedResult) conflictReason(names []string) string {
	var who, needs []string
	lo, hi := 0, MaxRows
	for _, i := range r.Conflict {
		entry := r.Rows[i]
		lo, hi = max(lo, entry.MinPositives), min(hi, entry.MaxPositives)
		who = append(who, names[i])
		needs = append(needs, fmt.Sprintf("%s needs %s positives", names[i], words.Range(words.Int(entry.MinPositives), words.Int(entry.MaxPositives))))
	}
	if lo <= hi {
		needs = []string{"no one size and number of positives suits them together"}
	}
	return words.List(who) + " used different test sets: " + strings.Join(needs, ", and ")
}
