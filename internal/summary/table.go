package summary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (w *writer) table(it *results.Item) {
	if !slices.ContainsFunc(it.Blocks, func(b results.Block) bool { return b.Verdict != nil }) {
		w.plainTable(it)
		return
	}
	w.impossible(it)
	w.majority(it)
	var constants, apart words.Groups
	for _, b := range it.Blocks {
		if b.Arithmetic == nil {
			continue
		}
		var names []string
		for _, c := range b.Arithmetic.Checks {
			if c.Constant && !slices.Contains(names, c.Method) {
				names = append(names, c.Method)
			}
		}
		constants.Add(b.Dataset, words.List(names))
		apart.Add(b.Dataset, b.Arithmetic.Apart)
	}
	w.add(constant, it.ID+"-constant", it.Anchor,
		lead("Only a classifier that gives one answer to all or nearly all rows has the scores that "+it.Name()+" prints for ", w.byDataset(constants)))
	w.add(differentTestSets, it.ID+"-test-sets", it.Anchor, lead("In "+it.Name()+", ", w.byDataset(apart)))

	parts, worst := w.verdicts(it)
	r := tableMisses
	if worst == results.Reproduced {
		r = tableFits
	}
	text := lead(words.Capital(it.Name())+" fits the reruns ", parts)
	if len(parts) > 1 && it.Joint != nil && it.Joint.Reading == "" {
		text += "; no one reading fits all of it"
	}
	w.add(r, it.ID, it.Anchor, text)
}

// verdicts words an item's verdicts, best first, to follow a verb. It also
// returns the worst.
func (w *writer) verdicts(it *results.Item) (parts []string, worst string) {
	blocks := slices.DeleteFunc(w.real(it), func(b *results.Block) bool { return b.Verdict == nil || b.Verdict.Verdict == results.NotRun })
	slices.SortStableFunc(blocks, func(a, b *results.Block) int {
		return slices.Index(results.Verdicts, a.Verdict.Verdict) - slices.Index(results.Verdicts, b.Verdict.Verdict)
	})
	var sets words.Groups
	for _, b := range blocks {
		v := b.Verdict
		switch worst = v.Verdict; {
		case v.Verdict == results.Reproduced:
			sets.Add(b.Dataset, "as printed")
		case v.Needed:
			sets.Add(b.Dataset, "only "+w.Phrase(v.Reading))
		case v.Verdict != results.NotReproduced:
			sets.Add(b.Dataset, "only under other readings, such as "+v.Reading+",")
		case v.Tried == 1:
			sets.Add(b.Dataset, "in no reading tried")
		default:
			sets.Add(b.Dataset, fmt.Sprintf("in none of the %d readings", v.Tried))
		}
	}
	return w.byDataset(sets), worst
}

// plainTable gives the range of a table's main column.
func (w *writer) plainTable(it *results.Item) {
	column := max(slices.IndexFunc(it.Columns, func(c results.Column) bool { return metric.Named(c.Metric).Sample != "train" }), 0)
	m := metric.Named(it.Columns[column].Metric)
	var parts []string
	for _, b := range w.real(it) {
		rows := slices.DeleteFunc(slices.Clone(b.Views[0].Rows), func(r results.Row) bool { return r.Majority || r.Cells[column].Scored == 0 })
		if theirs := slices.DeleteFunc(slices.Clone(rows), func(r results.Row) bool { return r.Ours }); len(theirs) > 0 {
			rows = theirs
		}
		if len(rows) == 0 {
			continue
		}
		order := func(a, b results.Row) int { return cmp.Compare(a.Cells[column].Median, b.Cells[column].Median) }
		value := func(r results.Row) string { return words.Value(m, float64(r.Cells[column].Median)) }
		named := func(r results.Row) string {
			if r.Variant != "" {
				return fmt.Sprintf("%s (%s at %s = %s)", value(r), r.Method, it.Varies, r.Variant)
			}
			return fmt.Sprintf("%s (%s)", value(r), r.Method)
		}
		low, high := slices.MinFunc(rows, order), slices.MaxFunc(rows, order)
		text := "runs from " + named(low) + " to " + named(high)
		if value(low) == value(high) {
			text = "is " + value(low)
		}
		parts = append(parts, text+w.on(b.Dataset))
	}
	opening := "the median " + it.Columns[column].Label + " "
	if conditions := w.Conditions(it); conditions != "" {
		opening = conditions + ", " + opening
	}
	if it.Caption != "" {
		opening = strings.TrimSuffix(words.Line(it.Caption), ".") + ": " + opening
	}
	w.add(extraTable, it.ID, it.Anchor, lead(words.Capital(opening), parts))
}

func (w *writer) sizes(it *results.Item) {
	var parts []string
	for _, b := range w.real(it) {
		for _, f := range b.Facts {
			if f.Agreement == "differs" {
				parts = append(parts, fmt.Sprintf("%s %s where the data has %s%s", words.Int(f.Printed), f.Name, words.Int(f.Found), w.on(b.Dataset)))
			}
		}
	}
	w.add(sizeDiffers, it.ID, it.Anchor, lead(words.Capital(it.Name())+" gives ", parts))
}
