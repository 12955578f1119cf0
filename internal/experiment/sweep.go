package experiment

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
)

const maxVariants = 1000

// expandSweep lists every combination of the values that an item varies.
func (e *Experiment) expandSweep(it *Item) error {
	it.Variants = []Variant{{Edits: it.Settings.edits("")}}
	for _, axis := range it.Vary {
		scopes, err := e.sweepScopes(it, axis.Key)
		if err != nil {
			return err
		}
		if n := len(it.Variants) * len(axis.Value); n == 0 || n > maxVariants {
			return axis.Key.Errorf("a sweep takes from 1 to %d combinations of values", maxVariants)
		}
		var next []Variant
		for _, before := range it.Variants {
			for _, value := range axis.Value {
				v := Variant{strings.TrimPrefix(before.Name+", "+value.String(), ", "), slices.Clone(before.Edits)}
				if slices.ContainsFunc(next, func(other Variant) bool { return other.Name == v.Name }) {
					return value.Errorf("the value %s is listed twice", value)
				}
				for _, edit := range scopes {
					if edit.Value = value; edit.Method == "" {
						if err := checkSetting(edit.Key, value, true); err != nil {
							return err
						}
					}
					v.Edits = append(v.Edits, edit)
				}
				next = append(next, v)
			}
		}
		it.Variants = next
	}
	for _, v := range it.Variants {
		if len(v.Edits) == 0 {
			continue
		}
		if err := e.try(Names(it.Datasets), Names(it.Methods), v.Edits); err != nil {
			return err
		}
	}
	return nil
}

// sweepScopes returns the edits, without values, that a key of vary stands for:
// one setting, or a parameter of each method that has it.
func (e *Experiment) sweepScopes(it *Item, key decode.Text) ([]Edit, error) {
	parameter, onlyParameter := strings.CutPrefix(key.Value, "with.")
	setting, onlySetting := strings.CutPrefix(key.Value, "settings.")
	stem := func(name string) string {
		name, _, _ = strings.Cut(name, "(")
		return name
	}
	var scopes []Edit
	names := decode.Keys[Settings]()
	isSetting := !onlyParameter && slices.Contains(names, setting)
	for _, method := range Names(it.Methods) {
		own := e.definitions[method].With.Keys()
		names = append(names, own...)
		if !onlySetting && slices.ContainsFunc(own, func(name string) bool { return stem(name) == stem(parameter) }) {
			scopes = append(scopes, Edit{Method: method, Key: decode.Text{Value: parameter, Pos: key.Pos}})
		}
	}
	switch {
	case isSetting && scopes != nil:
		return nil, key.Errorf("%s is both a setting and a parameter; write settings.%[1]s or with.%[1]s", key.Value)
	case isSetting:
		return []Edit{{Key: decode.Text{Value: setting, Pos: key.Pos}}}, nil
	case scopes == nil:
		return nil, decode.Unknown(key, "setting or parameter", names)
	}
	return scopes, nil
}
