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
	if len(reading.Repairs) > 0 {
		parts = append(parts, afterRepairs(reading.Repairs))
	}
	for _, choice := range reading.Assumed {
		choices = append(choices, choice.Assumption+"="+choice.Value)
	}
	if choices != nil {
		parts = append(parts, "with "+words.List(choices))
	}
	return cmp.Or(strings.Join(parts, ", "), w.unchanged())
}

// unchanged words the reading with no repair. It is our rerun, so it is never called "printed".
func (w *Writer) unchanged() string {
	if len(w.Assumptions) == 0 {
		return w.statedSettings()
	}
	return w.statedSettings() + " and our assumed values"
}

func (w *Writer) statedSettings() string {
	if w.Paper.Title == "" {
		return "with the stated settings"
	}
	return "with the paper's settings"
}

// assuming is Phrase with the value of every assumption spelled out. A finding uses it unless its
// reading fits the printed values, since the paper's runs may have had other values.
func (w *Writer) assuming(name string) string {
	reading := w.Reading(name)
	text := cmp.Or(afterRepairs(reading.Repairs), w.statedSettings())
	var choices []string
	for _, assumption := range w.Assumptions {
		value := assumption.Assumed
		for _, choice := range reading.Assumed {
			if choice.Assumption == assumption.Name {
				value = choice.Value
			}
		}
		choices = append(choices, assumption.Name+"="+value)
	}
	if choices == nil {
		return text
	}
	return text + " (we assume " + words.List(choices) + ")"
}

func afterRepairs(repairs []string) string {
	if len(repairs) == 0 {
		return ""
	}
	return words.Plural(len(repairs), "after the repair ", "after the repairs ") + words.List(repairs)
}

// Conditions words how the runs of an item differ from the unchanged ones, or is empty.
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
