package experiment

import (
	"cmp"
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/words"
)

// AsPrinted names the reading with every assumed value and no repair.
const AsPrinted = "as-printed"

const maxReadings = 4096

// Edit gives one setting, positive label or parameter a new value.
type Edit struct {
	// Dataset limits a setting to one data set. Method makes it a parameter.
	Dataset, Method string
	Key             decode.Text
	Value           *decode.Node
}

// Change is a repair, or another value for an assumption.
type Change struct {
	Name  string
	Why   string
	Edits []Edit
	// Assumption is nil for a repair.
	Assumption *Assumption
}

// Assumption fills a gap in the paper.
type Assumption struct {
	Name, Why    string
	Assumed      string
	Alternatives []*Change
}

// Reading is one way to read the paper.
type Reading struct {
	Name    string
	Changes []*Change
}

// Repaired reports whether the reading has a repair.
func (r *Reading) Repaired() bool {
	return slices.ContainsFunc(r.Changes, func(c *Change) bool { return c.Assumption == nil })
}

// Has reports whether the reading makes all the given changes.
func (r *Reading) Has(changes ...*Change) bool {
	return !slices.ContainsFunc(changes, func(c *Change) bool { return !slices.Contains(r.Changes, c) })
}

// Principal reports whether the reading is as-printed or one repair alone.
func (r *Reading) Principal() bool {
	return len(r.Changes) == 0 || len(r.Changes) == 1 && r.Repaired()
}

// Phrase words the reading, to go in a sentence.
func (r *Reading) Phrase() string {
	var assumed, repairs, parts []string
	for _, c := range r.Changes {
		if c.Assumption != nil {
			assumed = append(assumed, c.Name)
		} else {
			repairs = append(repairs, c.Name)
		}
	}
	if repairs != nil {
		parts = append(parts, "after the "+words.Plural(len(repairs), "repair ", "repairs ")+words.List(repairs))
	}
	if assumed != nil {
		parts = append(parts, "with "+words.List(assumed))
	}
	return cmp.Or(strings.Join(parts, ", "), "as printed")
}

// Edits lists what the reading changes, repairs last.
func (r *Reading) Edits() []Edit {
	var edits []Edit
	for _, c := range r.Changes {
		edits = append(edits, c.Edits...)
	}
	return edits
}

// Reading returns the reading with exactly the given changes.
func (e *Experiment) Reading(changes ...*Change) *Reading {
	i := slices.IndexFunc(e.Readings, func(r *Reading) bool {
		return len(r.Changes) == len(changes) && r.Has(changes...)
	})
	return e.Readings[i]
}

// Shown returns the reading that an item is displayed under.
func (e *Experiment) Shown(it *Item) *Reading {
	return e.Reading(slices.DeleteFunc(slices.Clone(e.Fixes), func(c *Change) bool { return !slices.Contains(Names(it.Repairs), c.Name) })...)
}

// collectReadings lists every reading, those with the fewest changes first.
func (e *Experiment) collectReadings() error {
	var axes [][]*Change
	for _, a := range e.Assumptions {
		axes = append(axes, a.Alternatives)
	}
	for _, repair := range e.Fixes {
		axes = append(axes, []*Change{repair})
	}
	e.Readings = []*Reading{{Name: AsPrinted}}
	for _, axis := range axes {
		before := e.Readings
		if len(before)*(len(axis)+1) > maxReadings {
			return e.Format.Errorf("the assumptions and repairs make more than the limit of %d readings", maxReadings)
		}
		for _, change := range axis {
			for _, r := range before {
				name := change.Name
				if len(r.Changes) > 0 {
					name = r.Name + "+" + name
				}
				e.Readings = append(e.Readings, &Reading{name, append(slices.Clone(r.Changes), change)})
			}
		}
	}
	slices.SortStableFunc(e.Readings, func(a, b *Reading) int { return len(a.Changes) - len(b.Changes) })
	return nil
}
