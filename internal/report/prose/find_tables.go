package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (s *summary) table(it *results.Item) {
	if !slices.ContainsFunc(it.Blocks, func(b results.Block) bool { return b.Verdict != nil }) {
		s.unjudgedTable(it)
		return
	}
	s.impossibleValues(it)
	s.majority(it)
	s.oddRows(it)

	s.overflow(it)

	clauses, worst := s.verdicts(it, "fits the reruns")
	importance := rankTableMisses
	if worst == results.Reproduced {
		importance = rankTableFits
	}
	text := introduce(words.Capital(itemName(it))+" ", clauses)
	if len(clauses) > 1 && it.Joint != nil && it.Joint.Reading == "" {
		text += "; no one reading fits all of it"
	}
	s.addAbout(importance, it, "", text)
}

// overflow reports a table that runs would give if their overflowed weights were scored.
func (s *summary) overflow(it *results.Item) {
	for _, b := range s.realBlocks(it) {
		if b.Overflow == nil {
			continue
		}
		s.addAbout(rankDiverges, it, "-overflow", fmt.Sprintf(
			"Weights that overflow, if scored with no check, give every row the label %s; "+
				"scored that way, %s, the reruns fit %s%s",
			b.Overflow.Answer, s.Phrase(b.Overflow.View.Reading), itemName(it), s.on(b.Dataset)))
	}
}

// impossibleValues reports the printed values that cannot come from whole counts.
func (s *summary) impossibleValues(it *results.Item) {
	const mostReasons = 2
	printed := filter(s.Findings, func(f results.Finding) bool {
		return f.Item == it.ID && f.Printed != ""
	})
	impossible := countImpossible(printed)
	if impossible == 0 {
		return
	}
	var splits, reasons, means words.Groups
	where := " at the stated numbers of training and test rows"
	for _, b := range it.Blocks {
		a := b.Arithmetic
		if a == nil {
			continue
		}
		if a.Assumed && a.Fault != "" {
			where = " at each split that we tried without a repair"
		}
		switch {
		case a.MeanOf > 0:
			means.Add(b.Dataset, asMeans(a))
		case len(a.Splits) == 0:
			groupImpossible(&reasons, a.Checks, s.on(b.Dataset))
		case len(a.Splits) == 1 && a.AllSplits:
			splits.Add(splitSizes(a.Splits[0])+s.on(b.Dataset), "the only split that fits")
		default:
			splits.Add(splitSizes(a.Splits[0])+s.on(b.Dataset), "the nearest split that fits")
		}
	}
	clauses := splits.Each(func(sizes []string, which string) string {
		return which + " is " + words.List(sizes)
	})
	opening := fmt.Sprintf("In %s, %d of %s %s impossible", itemName(it), impossible,
		words.Count(len(printed), "value"), words.Plural(impossible, "is", "are"))
	clauses = append(clauses, s.byDataset(means)...)
	if clauses != nil {
		opening += where
	}
	why := reasons.Each(func(methods []string, reason string) string {
		return "for " + words.List(methods) + ", " + reason
	})
	clauses = append(clauses, why[:min(len(why), mostReasons)]...)
	s.addAbout(rankImpossible, it, "-impossible", introduce(opening+": ", clauses))
}

// oddRows reports rows that only a constant classifier has, that need the classes swapped, or that
// no one test set suits.
func (s *summary) oddRows(it *results.Item) {
	var constant, swapped, apart words.Groups
	for _, b := range it.Blocks {
		if b.Arithmetic == nil {
			continue
		}
		var methods []string
		for _, c := range b.Arithmetic.Checks {
			if c.Constant && !slices.Contains(methods, c.Method) {
				methods = append(methods, c.Method)
			}
		}
		constant.Add(b.Dataset, words.List(methods))
		swapped.Add(b.Dataset, swappedRows(b.Arithmetic))
		apart.Add(b.Dataset, Apart(b.Arithmetic))
	}
	opening := "Only a classifier that gives one answer to all or nearly all rows " +
		"has the scores that " + itemName(it) + " prints for "
	s.addAbout(rankConstant, it, "-constant", introduce(opening, s.byDataset(constant)))
	opening = "In " + itemName(it) + ", "
	s.addAbout(rankConstant, it, "-swapped", introduce(opening, s.byDataset(swapped)))
	s.addAbout(rankDifferentTestSets, it, "-test-sets", introduce(opening, s.byDataset(apart)))
}

// unjudgedTable gives the range of the main column of a table without printed values.
func (s *summary) unjudgedTable(it *results.Item) {
	columns := it.Columns()
	isMain := func(c results.Column) bool { return c.Part != results.Train }
	column := max(slices.IndexFunc(columns, isMain), 0)
	var clauses []string
	for _, b := range s.realBlocks(it) {
		rows := filter(b.Views[0].Rows, func(row results.Row) bool {
			return !row.Majority && row.Cells[column].Scored > 0
		})
		if papers := filter(rows, func(row results.Row) bool { return !row.Ours }); papers != nil {
			rows = papers
		}
		if rows != nil {
			clauses = append(clauses, centreRange(it, rows, column)+s.on(b.Dataset))
		}
	}
	opening := "the median " + Label(columns[column]) + " "
	if it.MeanSD {
		opening = "the " + MeanOf(results.Metric{Label: Label(columns[column])}) + " "
	}
	if conditions := s.Conditions(it); conditions != "" {
		opening = conditions + ", " + opening
	} else if len(s.Assumptions) > 0 {
		opening = s.unchanged() + ", " + opening
	}
	if it.Caption != "" {
		opening = unstopped(it.Caption) + ": " + opening
	}
	s.addAbout(rankExtraTable, it, "", introduce(words.Capital(opening), clauses))
}

// centreRange words the least and the greatest centre of a column, as a predicate.
func centreRange(it *results.Item, rows []results.Row, column int) string {
	unit := it.Columns()[column].Unit
	value := func(row results.Row) string { return Value(unit, centre(it, row.Cells[column].Stat)) }
	named := func(row results.Row) string {
		if row.Variant == "" {
			return fmt.Sprintf("%s (%s)", value(row), row.Method)
		}
		swept := strings.Join(it.Swept, ", ")
		return fmt.Sprintf("%s (%s at %s = %s)", value(row), row.Method, swept, row.Variant)
	}
	low := slices.MinFunc(rows, byCentre(it, column))
	high := slices.MaxFunc(rows, byCentre(it, column))
	if value(low) == value(high) {
		return "is " + value(low)
	}
	return "runs from " + named(low) + " to " + named(high)
}

// centre is the statistic that an item's table shows, and so the one that a finding may quote.
func centre(it *results.Item, stat results.Stat) results.Number {
	if it.MeanSD {
		return stat.Mean
	}
	return stat.Median
}

func byCentre(it *results.Item, column int) func(a, b results.Row) int {
	return func(a, b results.Row) int {
		return cmp.Compare(centre(it, a.Cells[column].Stat), centre(it, b.Cells[column].Stat))
	}
}

// sizes reports the printed sizes that the data does not have.
func (s *summary) sizes(it *results.Item) {
	var clauses []string
	for _, b := range s.realBlocks(it) {
		for _, fact := range b.Facts {
			if fact.Agreement == results.Differs {
				clauses = append(clauses, fmt.Sprintf("%s %s where the data has %s%s",
					words.Int(fact.Printed), fact.Name, words.Int(fact.Found), s.on(b.Dataset)))
			}
		}
	}
	s.addAbout(rankSizeDiffers, it, "", introduce(words.Capital(itemName(it))+" gives ", clauses))
}
