package experiment

import (
	"fmt"
	"slices"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/solvers"
)

// Setup is how one data set is run under some edits.
type Setup struct {
	Settings
	// Positive is the label that scores count as positive, or empty.
	Positive decode.Text
	// Given holds each setting's value as written. Defaults have no file.
	Given map[string]*decode.Node
}

// Setup applies the defaults, the file's settings, the data set's own and then
// the edits.
func (e *Experiment) Setup(dataset string, edits ...Edit) (Setup, error) {
	d := e.Dataset(dataset)
	s := Setup{Positive: d.Positive, Given: map[string]*decode.Node{}}
	all := Overrides(e.defaults).edits("")
	for _, choice := range slices.Concat(e.Settings, d.Settings) {
		all = append(all, Edit{Key: choice.Key, Value: choice.Value.Assume})
	}
	for _, edit := range slices.Concat(all, e.overrides, edits) {
		switch {
		case edit.Method != "" || edit.Dataset != "" && edit.Dataset != dataset:
		case edit.Key.Value == "positive":
			s.Positive = edit.Value.Text
		default:
			s.Given[edit.Key.Value] = edit.Value
		}
	}
	for key, value := range s.Given {
		if err := s.set(decode.Text{Value: key, Pos: value.Pos}, value); err != nil {
			return s, err
		}
	}
	if s.Budget > s.Iterations && s.Given["iterations"].File == "" {
		// The default number of iterations must not cut a stated budget short.
		s.Iterations = min(s.Budget, 1<<40)
		delete(s.Given, "iterations")
	}
	for penalty, key := range map[string]string{"elastic-net": "lambda2", "l1-ball": "radius", "l2-ball": "radius"} {
		if s.Penalty == penalty && s.Given[key] == nil {
			return s, s.Given["penalty"].Errorf("the penalty %s needs the setting %s", penalty, key)
		}
	}
	return s, nil
}

// Where returns the place of a setting, or of the data set if it is a default.
func (s Setup) Where(key string, d *Dataset) decode.Pos {
	if n := s.Given[key]; n != nil && n.File != "" {
		return n.Pos
	}
	return d.At
}

// States reports whether the file gives a data set's setting as the paper's own,
// and not as an assumption or by default.
func (e *Experiment) States(dataset, key string) bool {
	choice, found := e.Dataset(dataset).Settings.get(key)
	if !found {
		choice, found = e.Settings.get(key)
	}
	return found && !choice.Assumed
}

// Compile returns a method under some edits, with a setup's stop rule.
func (e *Experiment) Compile(method string, stop decode.Text, edits ...Edit) (*solvers.Method, error) {
	definition, key := e.definitions[method], fmt.Sprintf("%q %q", method, stop.Value)
	for _, edit := range edits {
		if edit.Method != method {
			continue
		}
		var formula decode.Text
		if err := edit.Value.Into(&formula); err != nil {
			return nil, err
		}
		switch edit.Key.Value {
		case "steps":
			definition = definition.SetSteps(formula)
		case "stop":
			definition = definition.SetStop(formula)
		default:
			definition = definition.Set(edit.Key, formula)
		}
		key += fmt.Sprintf(" %q %q", edit.Key.Value, formula.Value)
	}
	if e.compiled[key] == nil {
		compiled, err := solvers.Compile(definition, stop)
		if err != nil {
			return nil, err
		}
		e.compiled[key] = compiled
	}
	return e.compiled[key], nil
}

// WrittenSettings lists every value that the file gives to a setting, anywhere.
func (e *Experiment) WrittenSettings() []Edit {
	var written []Edit
	choices := slices.Clone(e.Settings)
	for _, d := range e.Datasets {
		choices = append(choices, d.Value.Settings...)
	}
	for _, choice := range choices {
		for _, value := range choice.Value.values() {
			written = append(written, Edit{Key: choice.Key, Value: value})
		}
	}
	for _, repair := range e.Fixes {
		written = append(written, repair.Edits...)
	}
	for _, it := range e.Items {
		for _, variant := range it.Variants {
			written = append(written, variant.Edits...)
		}
	}
	return slices.DeleteFunc(written, func(edit Edit) bool { return edit.Method != "" || edit.Key.Value == "positive" })
}
