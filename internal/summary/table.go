package summary

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/reproduce/internal/audit"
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
	var constants, apart clauses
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
		constants.add(b.Dataset, words.List(names))
		apart.add(b.Dataset, b.Arithmetic.Apart)
	}
	w.add(constant, it.ID+"-constant", it.Anchor,
		lead("Only a classifier that gives one answer to all or nearly all rows has the scores that "+it.Name()+" prints for ", w.byDataset(constants)))
	w.add(differentTestSets, it.ID+"-test-sets", it.Anchor, lead("In "+it.Name()+", ", w.byDataset(apart)))

	parts, worst := w.verdicts(it, "fit the reruns", "fit")
	r := tableMisses
	if worst == results.Reproduced {
		r = tableFits
	}
	text := lead("The values printed in "+it.Name()+" ", parts)
	if len(it.Columns) == 1 {
		text = lead("The values printed in "+it.Name()+" for the "+it.Columns[0].Label+" ", parts)
	}
	if len(parts) > 1 && it.FitsAll == "" {
		text += "; no one reading fits them all"
	}
	w.add(r, it.ID, it.Anchor, text)
}

// verdicts words an item's verdicts, and returns the worst. The first clause
// takes the long verb.
func (w *writer) verdicts(it *results.Item, long, short string) (parts []string, worst string) {
	var sets clauses
	for _, b := range w.real(it) {
		v := b.Verdict
		if v == nil || v.Verdict == results.NotRun {
			continue
		}
		switch {
		case v.Verdict == results.Reproduced:
			sets.add(b.Dataset, " as printed")
		case v.Verdict != results.NotReproduced:
			sets.add(b.Dataset, " only "+w.Phrase(v.Reading))
		case v.Tried == 1:
			sets.add(b.Dataset, " in no reading tried")
		default:
			sets.add(b.Dataset, fmt.Sprintf(" in none of the %d readings", v.Tried))
		}
		if slices.Index(results.Verdicts, v.Verdict) > slices.Index(results.Verdicts, worst) {
			worst = v.Verdict
		}
	}
	parts = w.byDataset(sets)
	for i := range parts {
		parts[i], long = long+parts[i], short
	}
	return parts, worst
}

func (w *writer) impossible(it *results.Item) {
	var bad, all int
	for _, f := range w.Findings {
		if f.Item == it.ID && f.Printed != "" {
			if all++; f.Arithmetic == string(audit.Impossible) {
				bad++
			}
		}
	}
	if bad == 0 {
		return
	}
	var splits, reasons clauses
	for _, b := range it.Blocks {
		a := b.Arithmetic
		if a == nil {
			continue
		}
		if a.SplitCount > 0 {
			which := "the nearest that fits"
			if a.SplitCount == 1 && a.AllSplits {
				which = "the only one that fits"
			}
			splits.add(fmt.Sprintf("%d/%d%s", a.Splits[0].Train, a.Splits[0].Test, w.on(b.Dataset)), which)
			continue
		}
		for _, c := range a.Checks {
			if c.Status == audit.Impossible {
				reasons.add(c.Method+w.on(b.Dataset), c.Reason)
			}
		}
	}
	parts := splits.each(func(sizes []string, which string) string { return which + " is " + words.List(sizes) })
	why := reasons.each(func(names []string, reason string) string { return "for " + words.List(names) + ", " + reason })
	opening := fmt.Sprintf("%d of the %s in %s %s impossible", bad, words.Count(all, "value"), it.Name(), words.Plural(bad, "is", "are"))
	if parts != nil {
		opening += " at the stated split of training and test rows"
	}
	w.add(impossible, it.ID+"-impossible", it.Anchor, lead(opening+": ", append(parts, why[:min(len(why), 2)]...)))
}

// majority reports the paper's methods that are no more accurate than the
// always-majority classifier.
func (w *writer) majority(it *results.Item) {
	const margin = 0.25 // points
	column := slices.IndexFunc(it.Columns, func(c results.Column) bool { return c.Metric == "test_accuracy" })
	if column < 0 || it.Kind != "scores" {
		return
	}
	m := metric.Named("test_accuracy")
	var parts []string
	for _, b := range w.real(it) {
		// The first view in which the methods have scores.
		view := &b.Views[max(slices.IndexFunc(b.Views, func(v results.View) bool {
			return !slices.ContainsFunc(v.Rows, func(r results.Row) bool { return r.Cells[column].Diverged > 0 })
		}), 0)]
		level := view.Rows[len(view.Rows)-1].Cells[column].Median
		var names []string
		var best *results.Cell
		for _, row := range view.Rows {
			if cell := row.Cells[column]; !row.Ours && cell.Median <= level+margin {
				if names = append(names, row.Method); best == nil || cell.Median > best.Median {
					best = cell
				}
			}
		}
		if best == nil {
			continue
		}
		parts = append(parts, fmt.Sprintf("%s, %s %s as accurate%s as always answering the majority class, or less: %s [%s, %s] against %s%s",
			w.Phrase(view.Reading), words.List(names), words.Plural(len(names), "is about", "are about"), w.on(b.Dataset),
			words.Value(m, float64(best.Median)), words.Value(m, float64(best.Low)), words.Value(m, float64(best.High)),
			words.Value(m, float64(level)), w.auc(view.Reading, b.Dataset, names[0])))
	}
	w.add(noBetterThanMajority, it.ID+"-majority", it.Anchor, words.Capital(lead("", parts)))
}

// auc words a method's AUC, if an item has measured it.
func (w *writer) auc(reading, dataset, method string) string {
	for _, r := range w.Readings {
		for _, s := range r.Series {
			if auc := s.Metrics["test_auc"]; r.Name == reading && s.Dataset == dataset && s.Method == method && auc != nil {
				return " (AUC " + words.Value(metric.Named("test_auc"), auc[0]) + ")"
			}
		}
	}
	return ""
}

// plainTable gives the range of a table's main column.
func (w *writer) plainTable(it *results.Item) {
	column := max(slices.IndexFunc(it.Columns, func(c results.Column) bool { return metric.Named(c.Metric).Sample != "train" }), 0)
	m := metric.Named(it.Columns[column].Metric)
	var parts []string
	for _, b := range w.real(it) {
		rows := slices.DeleteFunc(slices.Clone(b.Views[0].Rows), func(r results.Row) bool { return r.Majority || r.Cells[column].Scored == 0 })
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
	var conditions []string
	if it.Reading != w.Readings[0].Name {
		conditions = append(conditions, w.Phrase(it.Reading))
	}
	if it.Settings != nil {
		conditions = append(conditions, "with "+words.List(it.Settings))
	}
	opening := "the median " + it.Columns[column].Label + " "
	if conditions != nil {
		opening = words.List(conditions) + ", " + opening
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
	w.add(sizeDiffers, it.ID, it.Anchor, lead(it.Name()+" gives ", parts))
}
