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

// assume records a choice, if it is an assumption. Its alternatives apply to
// each of the scopes.
func assume[T any](e *Experiment, owner string, key decode.Text, c Choice[T], scopes ...Edit) error {
	if !c.Assumed {
		return nil
	}
	a := &Assumption{Name: owner + key.Value, Why: c.Why, Assumed: c.Assume.String()}
	seen := []string{a.Assumed}
	for _, value := range c.Also {
		if slices.Contains(seen, value.String()) {
			return value.Errorf("%s is already a value of this assumption", value)
		}
		seen = append(seen, value.String())
		change := &Change{Name: a.Name + "=" + value.String(), Why: c.Why, Assumption: a}
		for _, scope := range scopes {
			scope.Key, scope.Value = key, value
			change.Edits = append(change.Edits, scope)
		}
		a.Alternatives = append(a.Alternatives, change)
	}
	e.Assumptions = append(e.Assumptions, a)
	return nil
}

func (e *Experiment) collectAssumptions() error {
	for _, s := range e.Settings {
		var scopes []Edit
		for _, d := range e.Datasets {
			if _, own := d.Value.Settings.get(s.Key.Value); !own {
				scopes = append(scopes, Edit{Dataset: d.Key.Value})
			}
		}
		if err := assume(e, "", s.Key, s.Value, scopes...); err != nil {
			return err
		}
	}
	for _, d := range e.Datasets {
		for _, s := range d.Value.Settings {
			if err := assume(e, d.Key.Value+".", s.Key, s.Value, Edit{Dataset: d.Key.Value}); err != nil {
				return err
			}
		}
	}
	for _, m := range e.Methods {
		for _, p := range m.Value.With {
			if err := assume(e, m.Key.Value+".", p.Key, p.Value, Edit{Method: m.Key.Value}); err != nil {
				return err
			}
		}
	}
	return nil
}

func (o Overrides) edits(dataset string) []Edit {
	var edits []Edit
	for _, s := range o {
		edits = append(edits, Edit{Dataset: dataset, Key: s.Key, Value: s.Value})
	}
	return edits
}

func scalar(text decode.Text) *decode.Node { return &decode.Node{Text: text, Kind: decode.Scalar} }

func (e *Experiment) collectRepairs() error {
	for _, r := range e.Repairs {
		if r.Key.Value == AsPrinted || strings.ContainsAny(r.Key.Value, "+=") {
			return r.Key.Errorf("a repair cannot be named %s, or have + or = in its name", AsPrinted)
		}
		change := &Change{Name: r.Key.Value, Why: r.Value.Why, Edits: r.Value.Settings.edits("")}
		for _, d := range r.Value.Datasets {
			if err := known(e.Datasets, "data set", d.Key); err != nil {
				return err
			}
			change.Edits = append(change.Edits, d.Value.Settings.edits(d.Key.Value)...)
			if label := d.Value.Positive; label.Value != "" {
				change.Edits = append(change.Edits, Edit{Dataset: d.Key.Value, Key: decode.Text{Value: "positive", Pos: label.Pos}, Value: scalar(label)})
			}
		}
		for _, m := range r.Value.Methods {
			if err := known(e.Methods, "method", m.Key); err != nil {
				return err
			}
			for _, p := range m.Value {
				change.Edits = append(change.Edits, Edit{Method: m.Key.Value, Key: p.Key, Value: scalar(p.Value)})
			}
		}
		if len(change.Edits) == 0 {
			return r.Key.Errorf("the repair %q changes nothing; give it settings, datasets or methods", r.Key.Value)
		}
		e.Fixes = append(e.Fixes, change)
	}
	return nil
}

// known checks that each name is a key of m.
func known[T any](m decode.Map[T], what string, names ...decode.Text) error {
	for i, name := range names {
		if _, found := m.Get(name.Value); !found {
			return decode.Unknown(name, what, m.Keys())
		}
		if slices.Contains(Names(names[:i]), name.Value) {
			return name.Errorf("the %s %q is listed twice", what, name.Value)
		}
	}
	return nil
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
