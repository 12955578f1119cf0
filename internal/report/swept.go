package report

import (
	"regexp"
	"slices"
	"strings"

	"example.com/reproduce/internal/results"
)

// greek pairs each Greek letter with its name, which is also its command in LaTeX.
const greek = `αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu
	ξxi πpi ρrho σsigma τtau υupsilon φphi χchi ψpsi ωomega
	ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega`

var (
	keyScope    = regexp.MustCompile(`^(with|settings|define)\.`)
	indexedName = regexp.MustCompile(`^([a-zA-Z]+)(?:_?([012])|_([nk]))?$`)
	subscripts  = map[string]string{"0": "₀", "1": "₁", "2": "₂", "n": "ₙ", "k": "ₖ"}
)

// symbol writes a Greek name, such as lambda or beta_1, as its letter. Other names stay.
func symbol(name string) string {
	parts := indexedName.FindStringSubmatch(name)
	for pair := range strings.FieldsSeq(greek) {
		if letter, spelled := cutFirstRune(pair); parts != nil && spelled == parts[1] {
			return letter + subscripts[parts[2]+parts[3]]
		}
	}
	return name
}

// sweptHeads names a column for each key that an item varies. A key keeps its scope, such as
// "with.", only where two columns would otherwise have one name.
func sweptHeads(it *results.Item) []string {
	var heads []string
	for _, key := range it.Swept {
		name := keyScope.ReplaceAllString(key, "")
		isNamesake := func(other string) bool {
			return other != key && keyScope.ReplaceAllString(other, "") == name
		}
		if slices.ContainsFunc(it.Swept, isNamesake) {
			name = key
		}
		heads = append(heads, symbol(name))
	}
	if it.Cases != nil && heads != nil {
		heads[0] = "Case"
	}
	return heads
}

// sweptValues cuts the name of a point of a sweep into the value of each key. A comma inside
// brackets belongs to its value. It works from the right, since the name of a case is free text.
func sweptValues(it *results.Item, variant string) []string {
	if len(it.Swept) == 0 {
		return nil
	}
	values := make([]string, len(it.Swept))
	last := len(values) - 1
	depth := 0
	for i := len(variant) - 1; i >= 0 && last > 0; i-- {
		switch {
		case strings.ContainsRune(")]}", rune(variant[i])):
			depth++
		case strings.ContainsRune("([{", rune(variant[i])):
			depth--
		case depth == 0 && strings.HasPrefix(variant[i:], ", "):
			values[last] = variant[i+len(", "):]
			variant = variant[:i]
			last--
		}
	}
	values[0] = variant
	return values
}
