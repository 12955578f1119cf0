package item

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/setting"
)

const maxVariants = 1000

// sweepTable is a table of scores for each combination of some values.
type sweepTable struct {
	scoresTable
	Vary decode.Map[[]*decode.Node] `key:"vary" doc:"The values that a sweep gives to each parameter or setting. Write with.NAME or settings.NAME where a name is both."`
}

func (t *sweepTable) prepare(it *Item) error {
	if len(t.Vary) == 0 {
		return it.keys.At.Errorf("a sweep needs vary")
	}
	it.facts.Swept = t.Vary.Keys()
	if err := t.chooseColumns(it); err != nil {
		return err
	}
	for _, axis := range t.Vary {
		if err := it.vary(axis.Key, axis.Value); err != nil {
			return err
		}
	}
	var names []string
	for _, variant := range it.variants {
		names = append(names, variant.Name)
	}
	return t.readPrinted(it, func(dataset string, byValue *decode.Node) error {
		return eachEntry(byValue, "value of the sweep", names, func(i int, rows *decode.Node) error {
			return t.readRows(it, dataset, i, rows)
		})
	})
}

func (t *sweepTable) plan(b *block) (collector, error) { return t.planTable(b, false) }

// vary crosses the item's variants with the values of one more key.
func (it *Item) vary(key decode.Text, values []*decode.Node) error {
	scopes, err := it.sweepScopes(key)
	if err != nil {
		return err
	}
	if count := len(it.variants) * len(values); count == 0 || count > maxVariants {
		return key.Errorf("a sweep takes from 1 to %d combinations of values", maxVariants)
	}
	if err := checkSweptValues(scopes[0], values); err != nil {
		return err
	}
	var crossed []*lab.Variant
	for _, before := range it.variants {
		for _, value := range values {
			variant := &lab.Variant{Name: value.String(), Edits: slices.Clone(before.Edits)}
			if before.Name != "" {
				variant.Name = before.Name + ", " + variant.Name
			}
			for _, edit := range scopes {
				edit.Value = value
				variant.Edits = append(variant.Edits, edit)
			}
			crossed = append(crossed, variant)
		}
	}
	it.variants = crossed
	return nil
}

func checkSweptValues(scope experiment.Edit, values []*decode.Node) error {
	seen := map[string]bool{}
	for _, value := range values {
		if seen[value.String()] {
			return value.Errorf("the value %s is listed twice", value)
		}
		seen[value.String()] = true
		if scope.Method != "" {
			continue // A parameter's formula is checked when its method is compiled.
		}
		if err := setting.Check(scope.Key, value, true); err != nil {
			return err
		}
	}
	return nil
}

// sweepScopes returns the edits, without values, that a key of vary stands for: one setting, or a
// parameter of each method that has it.
func (it *Item) sweepScopes(key decode.Text) ([]experiment.Edit, error) {
	parameter, onlyParameter := strings.CutPrefix(key.Value, "with.")
	settingKey, onlySetting := strings.CutPrefix(key.Value, "settings.")
	isParameter := func(name string) bool {
		return withoutArgument(name) == withoutArgument(parameter)
	}
	var scopes []experiment.Edit
	known := setting.Keys()
	for _, method := range it.facts.Methods {
		parameters := it.paper.Definition(method).With.Keys()
		known = append(known, parameters...)
		if !onlySetting && slices.ContainsFunc(parameters, isParameter) {
			name := decode.Text{Value: parameter, Pos: key.Pos}
			scopes = append(scopes, experiment.Edit{Method: method, Key: name})
		}
	}
	isSetting := !onlyParameter && setting.Named(settingKey) != nil
	switch {
	case isSetting && scopes != nil:
		return nil, key.Errorf(
			"%s is both a setting and a parameter; write settings.%[1]s or with.%[1]s", key.Value)
	case isSetting:
		return []experiment.Edit{{Key: decode.Text{Value: settingKey, Pos: key.Pos}}}, nil
	case scopes == nil:
		return nil, decode.Unknown(key, "setting or parameter", known)
	}
	return scopes, nil
}

// withoutArgument turns S(v) into S.
func withoutArgument(parameter string) string {
	name, _, _ := strings.Cut(parameter, "(")
	return name
}
