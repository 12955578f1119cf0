package item

import (
	"slices"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/results"
)

// printedRow is the scores of one method on one part of the rows that the audit can check.
type printedRow struct {
	part   results.Part
	cells  []cell
	scores []audit.Score
}

// printedRows has the training rows first.
type printedRows []printedRow

// checkableRows groups the cells that are functions of one confusion matrix of two classes. It
// also counts the scores that it leaves out because they rest on more classes or on an average.
func (b *block) checkableRows(printed []cell, classes int) (rows printedRows, overClasses int) {
	for _, part := range []results.Part{results.Train, results.Test} {
		current := -1
		for _, c := range printed {
			query := b.queries[c.column]
			m := query.Metric
			if m.Score == "" || m.Part != part {
				continue
			}
			averaged := m.PerClass && query.Average.Value != "" && query.Average.Value != results.Binary
			if m.Score != "accuracy" && (classes != 2 || averaged) {
				overClasses++
				continue
			}
			if b.rowOf(c) != current {
				current = b.rowOf(c)
				rows = append(rows, printedRow{part: part})
			}
			row := &rows[len(rows)-1]
			row.cells = append(row.cells, c)
			row.scores = append(row.scores, audit.Score{Metric: m.Score, Printed: c.digits})
		}
	}
	return rows, overClasses
}

func (rows printedRows) scores(part results.Part) [][]audit.Score {
	var scores [][]audit.Score
	for _, row := range rows {
		if row.part == part {
			scores = append(scores, row.scores)
		}
	}
	return scores
}

// counted is what whole counts say of a block's rows at one split.
type counted struct {
	// audits follows the rows.
	audits   []results.Audit
	statuses map[cell]results.Possibility
}

// count checks each row at the division of its variant. Printed cells in no row are unchecked.
func (rows printedRows) count(printed []cell, divisions []division) counted {
	found := counted{statuses: map[cell]results.Possibility{}}
	for _, c := range printed {
		found.statuses[c] = results.Unchecked
	}
	for _, row := range rows {
		found.audits = append(found.audits, row.check(divisions[row.variant()], found.statuses))
	}
	return found
}

func (c counted) anyImpossible() bool {
	isImpossible := func(a results.Audit) bool { return a.Status == results.Impossible }
	return slices.ContainsFunc(c.audits, isImpossible)
}

func (c counted) allPossible() bool {
	isDoubtful := func(a results.Audit) bool { return a.Status != results.Possible }
	return !slices.ContainsFunc(c.audits, isDoubtful)
}

func (r printedRow) variant() int { return r.cells[0].variant }

// check searches the row and sets its cells' statuses. In an impossible row, a cell is impossible
// if it is so alone, or if it is to blame for the conflict.
func (r printedRow) check(d division, statuses map[cell]results.Possibility) results.Audit {
	answer := d.search(r.scores, r.part)
	blamed := answer.Conflict
	if answer.Culprit != "" {
		blamed = []string{answer.Culprit}
	}
	if answer.Culprit != "" && len(r.scores) > 1 {
		isCulprit := func(s audit.Score) bool { return s.Metric == answer.Culprit }
		rest := d.search(slices.DeleteFunc(slices.Clone(r.scores), isCulprit), r.part)
		answer.Constant = rest.Constant
		answer.Swapped = rest.Swapped
		answer.ClassSizes = rest.ClassSizes
	}
	for i, c := range r.cells {
		statuses[c] = answer.Status
		if answer.Status == results.Impossible && !slices.Contains(blamed, r.scores[i].Metric) {
			statuses[c] = d.search(r.scores[i:i+1], r.part).Status
		}
	}
	return answer
}

// fittingSplits returns some splits at which every row is possible, the nearest to those of the
// division first, and whether there are no others.
func (rows printedRows) fittingSplits(d division) (fitting []results.Split, complete bool) {
	const mostTried, mostShown = 200, 5
	var candidates []results.Split
	complete = len(d.totals) > 0
	for _, total := range d.totals {
		found, all := audit.FittingSplits(total, rows.scores(results.Train), rows.scores(results.Test))
		candidates = append(candidates, found...)
		complete = complete && all
	}
	slices.SortStableFunc(candidates, func(x, y results.Split) int {
		return d.distanceTo(x) - d.distanceTo(y)
	})
	// That search does not know the sizes of the classes, which can still rule a split out.
	for i, split := range candidates {
		if len(fitting) == mostShown || i == mostTried {
			return fitting, false
		}
		d.splits = []results.Split{split}
		fails := func(r printedRow) bool { return d.search(r.scores, r.part).Status != results.Possible }
		if !slices.ContainsFunc(rows, fails) {
			fitting = append(fitting, split)
		}
	}
	return fitting, complete
}

// distanceTo counts the test rows between a split and the nearest of the division's.
func (d division) distanceTo(split results.Split) int {
	least := results.MaxAuditRows
	for _, own := range d.splits {
		least = min(least, max(split.Test-own.Test, own.Test-split.Test))
	}
	return least
}
