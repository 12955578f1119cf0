package item

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/setting"
)

const maxVariants = 1000

// sweepTable is a table of scores for each case, and each combination of some values.
type sweepTable struct {
	scoresTable
	casesKey
	Vary decode.Map[[]*decode.Node] `key:"vary" doc:"The values that a sweep gives to each parameter, setting or definition (define.NAME). Write with.NAME or settings.NAME where a name is both."`
}

func (t *sweepTable) prepare(it *Item) error {
	if len(t.Vary) == 0 && len(t.Cases) == 0 {
		return it.keys.At.Errorf("a sweep needs vary or cases")
	}
	if len(t.Cases) > 0 {
		it.facts.Swept = []string{results.CaseKey}
	}
	it.facts.Swept = append(it.facts.Swept, t.Vary.Keys()...)
	if err := t.chooseColumns(it); err != nil {
		return err
	}
	if err := it.splitIntoCases(t.Cases, maxVariants); err != nil {
		return err
	}
	for _, axis := range t.Vary {
		if err := it.vary(axis.Key, axis.Value); err != nil {
			return err
		}
	}
	names := it.variantNames()
	return t.readPrinted(it, func(dataset string, byValue *decode.Node) error {
		return eachEntry(byValue, "value of the sweep", names, func(i int, rows *decode.Node) error {
			return t.readRows(it, dataset, i, rows)
		})
	})
}

func (it *Item) variantNames() (names []string) {
	for _, variant := range it.variants {
		names = append(names, variant.Name)
	}
	return names
}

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
		if changes(before.Edits[len(it.keys.Settings):], scopes[0]) {
			return key.Errorf("%s is already set by a case or by another key of vary", key.Value)
		}
		for _, value := range values {
			crossed = append(crossed, before.With(value.String(), withValue(scopes, value)...))
		}
	}
	it.variants = crossed
	return nil
}

func withValue(scopes []experiment.Edit, value *decode.Node) []experiment.Edit {
	edits := slices.Clone(scopes)
	for i := range edits {
		edits[i].Value = value
	}
	return edits
}

func checkSweptValues(scope experiment.Edit, values []*decode.Node) error {
	seen := map[string]bool{}
	for _, value := range values {
		if seen[value.String()] {
			return value.Errorf("the value %s is listed twice", value)
		}
		seen[value.String()] = true
		if _, defines := experiment.DefinitionEdit(scope.Key, value); defines || scope.Method != "" {
			continue // A formula is checked when it is compiled.
		}
		if err := setting.Check(scope.Key, value, true); err != nil {
			return err
		}
	}
	return nil
}

// sweepScopes returns the edits, without values, that a key of vary or of a case stands for: one
// setting, one definition, or a parameter of each method that has it.
func (it *Item) sweepScopes(key decode.Text) ([]experiment.Edit, error) {
	if edit, defines := experiment.DefinitionEdit(key, nil); defines {
		return []experiment.Edit{edit}, nil
	}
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
