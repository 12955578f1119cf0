package experiment

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
)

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
