package summary

import (
	"fmt"
	"slices"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// majority reports the paper's methods that are no more accurate than the
// always-majority classifier.
func (w *writer) majority(it *results.Item) {
	const unseen = 0.005 // points: half the last digit shown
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
		level := view.Rows[len(view.Rows)-1].Cells[column]
		var names []string
		var best *results.Cell
		for _, row := range view.Rows {
			if cell := row.Cells[column]; !row.Ours && cell.Median <= level.Median+unseen && cell.Mean <= level.Mean+unseen {
				if names = append(names, row.Method); best == nil || cell.Median > best.Median {
					best = cell
				}
			}
		}
		if best == nil {
			continue
		}
		parts = append(parts, fmt.Sprintf("%s, %s %s no more accurate%s than always answering the majority class: %s [%s, %s] against %s%s",
			w.Phrase(view.Reading), words.List(names), words.Plural(len(names), "is", "are"), w.on(b.Dataset),
			words.Value(m, float64(best.Median)), words.Value(m, float64(best.Low)), words.Value(m, float64(best.High)),
			words.Value(m, float64(level.Median)), w.auc(it, view.Reading, b.Dataset, names[0])))
	}
	w.add(noBetterThanMajority, it.ID+"-majority", it.Anchor, words.Capital(lead("", parts)))
}

// auc words a method's AUC, if an item has measured it.
func (w *writer) auc(it *results.Item, reading, dataset, method string) string {
	for _, s := range w.Reading(reading).Series {
		if auc := s.Metrics["test_auc"]; s.Dataset == dataset && s.Method == method && auc != nil && it.Settings == nil {
			return " (AUC " + words.Value(metric.Named("test_auc"), auc[0]) + ")"
		}
	}
	return ""
}
