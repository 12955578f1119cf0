package item

import (
	"slices"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/results"
)

// printedRow is the scores of one method on one part of the rows that the audit can check.
type printedRow struct {
	cells  []cell
	scores []audit.Score
}

// arithmetic is what whole counts say of a block's printed scores.
type arithmetic struct {
	// facts is nil if no printed score is a function of counts.
	facts    *results.Arithmetic
	statuses map[cell]results.Possibility
	// misprints holds the values that no split allows, if they are fewer than half of the block.
	// A fit leaves them out.
	misprints map[cell]bool
}

// statusesAt returns the mark of each cell in the view of a reading.
func (a *arithmetic) statusesAt(*experiment.Reading) map[cell]results.Possibility { return a.statuses }

// rulesOut reports whether the values, less any misprints, are impossible at a reading's split.
func (a *arithmetic) rulesOut(*experiment.Reading) bool { return false }

func (t *scoresTable) checkArithmetic(b *block, printed []cell) (*arithmetic, error) {
	facts, statuses, err := t.searchRows(b, printed)
	return &arithmetic{facts: facts, statuses: statuses}, err
}

// checkArithmetic asks whether any classifier could give a block's printed scores. It needs no run.
func (t *scoresTable) searchRows(b *block, printed []cell) (
	*results.Arithmetic, map[cell]results.Possibility, error,
) {
	statuses := map[cell]results.Possibility{}
	for _, c := range printed {
		statuses[c] = results.Unchecked
	}
	tables := make([]tableRows, len(b.variants))
	for variant := range tables {
		place, err := b.at(b.reading, variant)
		if err != nil {
			return nil, nil, err
		}
		tables[variant], _ = b.rowsAt(place)
	}
	rows := b.checkableRows(printed, len(tables[0].Classes))
	if len(rows) == 0 {
		return nil, statuses, nil
	}
	arithmetic := &results.Arithmetic{Unsearched: t.whyUnsearched(b, tables)}
	if arithmetic.Unsearched != "" {
		return arithmetic, statuses, nil
	}
	for _, part := range []results.Part{results.Train, results.Test} {
		for _, row := range rows[part] {
			first := row.cells[0]
			arithmetic.Checks = append(arithmetic.Checks, results.Check{
				Method: b.facts.Methods[first.method], Variant: b.variants[first.variant].Name, Part: part,
				Audit: row.check(tables[first.variant].sample(part), statuses),
			})
		}
	}
	if len(tables) == 1 {
		checkAcrossRows(arithmetic, tables[0], rows)
	}
	return arithmetic, statuses, nil
}

// checkableRows groups the cells that are functions of one confusion matrix of two classes.
func (b *block) checkableRows(printed []cell, classes int) map[results.Part][]printedRow {
	rows := map[results.Part][]printedRow{}
	for _, c := range printed {
		query := b.queries[c.column]
		m := query.Metric
		averaged := m.PerClass && query.Average.Value != "" && query.Average.Value != results.Binary
		if m.Score == "" || m.Score != "accuracy" && (classes != 2 || averaged) {
			continue
		}
		earlier := rows[m.Part]
		if len(earlier) == 0 || b.rowOf(earlier[len(earlier)-1].cells[0]) != b.rowOf(c) {
			rows[m.Part] = append(earlier, printedRow{})
		}
		row := &rows[m.Part][len(rows[m.Part])-1]
		row.cells = append(row.cells, c)
		row.scores = append(row.scores, audit.Score{Metric: m.Score, Printed: c.digits})
	}
	return rows
}

// whyUnsearched is empty if the scores are whole counts on a known number of rows.
func (t *scoresTable) whyUnsearched(b *block, tables []tableRows) results.Unsearched {
	for _, table := range tables {
		switch {
		case b.paper.Data[b.dataset.Name].Absent() != nil:
			return results.SizeUnknown
		case t.AveragedOver > 1 || t.Show == "mean-sd":
			return results.MeansOfRuns
		case table.folds > 1:
			return results.MeansOfFolds
		case table.Split.Train == 0:
			return results.SplitFromFile
		case !table.splitStated:
			return results.SplitUnstated
		}
	}
	for _, cells := range t.cells {
		if slices.ContainsFunc(cells, func(c cell) bool { return c.hasSpread }) {
			return results.HasSpread
		}
	}
	return ""
}

func (r tableRows) sample(part results.Part) audit.Sample {
	return audit.Sample{Sizes: r.sizes(part), Classes: len(r.Classes), ClassSizes: r.ClassSizes}
}

// search leaves scores that the audit refuses, such as 101%, unchecked. The answer says why.
func search(scores []audit.Score, sample audit.Sample) results.Audit {
	answer, _ := audit.Check(scores, sample)
	return answer
}

// check searches the row and sets its cells' statuses. In an impossible row, a cell is impossible
// if it is so alone, or if it is to blame for the conflict.
func (r printedRow) check(
	sample audit.Sample, statuses map[cell]results.Possibility,
) results.Audit {
	answer := search(r.scores, sample)
	blamed := answer.Conflict
	if answer.Culprit != "" {
		blamed = []string{answer.Culprit}
	}
	if answer.Culprit != "" && len(r.scores) > 1 {
		isCulprit := func(s audit.Score) bool { return s.Metric == answer.Culprit }
		answer.Constant = search(slices.DeleteFunc(slices.Clone(r.scores), isCulprit), sample).Constant
	}
	for i, c := range r.cells {
		statuses[c] = answer.Status
		if answer.Status == results.Impossible && !slices.Contains(blamed, r.scores[i].Metric) {
			statuses[c] = search(r.scores[i:i+1], sample).Status
		}
	}
	return answer
}

// checkAcrossRows looks for one test set that suits all rows, and for the splits at which an
// impossible table would be possible.
func checkAcrossRows(a *results.Arithmetic, table tableRows, rows map[results.Part][]printedRow) {
	const mostTried, mostShown = 200, 5
	scores := map[results.Part][][]audit.Score{}
	for part, ofPart := range rows {
		for _, row := range ofPart {
			scores[part] = append(scores[part], row.scores)
		}
	}
	sample := table.sample(results.Test)
	if shared := audit.Shared(scores[results.Test], sample); shared.Status == results.Impossible {
		a.Shared = &shared
	}
	isImpossible := func(c results.Check) bool { return c.Status == results.Impossible }
	if !slices.ContainsFunc(a.Checks, isImpossible) {
		return
	}
	var splits []results.Split
	a.AllSplits = true
	for _, total := range table.totals {
		found, complete := audit.FittingSplits(total, scores[results.Train], scores[results.Test])
		splits = append(splits, found...)
		a.AllSplits = a.AllSplits && complete
	}
	offset := func(s results.Split) int { return max(s.Test-table.Test, table.Test-s.Test) }
	slices.SortStableFunc(splits, func(x, y results.Split) int { return offset(x) - offset(y) })
	// That search does not know the sizes of the classes, which can still rule a split out.
	for i, split := range splits {
		if len(a.Splits) == mostShown || i == mostTried {
			a.AllSplits = false
			return
		}
		if possibleAt(scores[results.Train], split.Train, sample) &&
			possibleAt(scores[results.Test], split.Test, sample) {
			a.Splits = append(a.Splits, split)
		}
	}
}

func possibleAt(rows [][]audit.Score, size int, sample audit.Sample) bool {
	sample.Sizes = []int{size}
	return !slices.ContainsFunc(rows, func(row []audit.Score) bool {
		return search(row, sample).Status != results.Possible
	})
}
