package prose

import (
	"cmp"
	"slices"
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Phrase words the named reading, to go in a sentence.
func (w *Writer) Phrase(name string) string {
	reading := w.Reading(name)
	var parts, choices []string
	if repairs := reading.Repairs; len(repairs) > 0 {
		opening := words.Plural(len(repairs), "after the repair ", "after the repairs ")
		parts = append(parts, opening+words.List(repairs))
	}
	for _, choice := range reading.Assumed {
		choices = append(choices, choice.Assumption+"="+choice.Value)
	}
	if choices != nil {
		parts = append(parts, "with "+words.List(choices))
	}
	return cmp.Or(strings.Join(parts, ", "), "as printed")
}

// Conditions words how the runs of an item differ from those as printed, or is empty.
func (w *Writer) Conditions(it *results.Item) string {
	var parts, settings []string
	if it.Reading != results.AsPrinted {
		parts = append(parts, w.Phrase(it.Reading))
	}
	for _, edit := range it.Edits {
		settings = append(settings, edit.Key+": "+edit.Value)
	}
	if settings != nil {
		parts = append(parts, "with "+words.List(settings))
	}
	return strings.Join(parts, ", ")
}

// Changes words each thing that a repair changes, with the methods or data sets that it is for.
func (w *Writer) Changes(repair results.Repair) []string {
	var changes words.Groups
	for _, edit := range repair.Edits {
		owner := edit.Method
		if edit.Dataset != "" && len(w.Datasets) > 1 {
			owner = w.Dataset(edit.Dataset).Title
		}
		key := edit.Key
		if edit.Method == "" && key == results.PositiveKey {
			key = "positive class"
		}
		changes.Add(owner, key+" = "+edit.Value)
	}
	return changes.Each(func(owners []string, change string) string {
		if slices.Contains(owners, "") {
			return change
		}
		return change + " for " + words.List(owners)
	})
}

// repairName names a repair, with what it does in brackets.
func (w *Writer) repairName(repair results.Repair) string {
	return repair.Name + " (" + strings.Join(w.Changes(repair), "; ") + ")"
}
