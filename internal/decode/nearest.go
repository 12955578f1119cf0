package decode

import "strings"

// Nearest returns the option with the fewest edits from word, or "" if there
// are no options.
func Nearest(word string, options []string) string {
	typed := []rune(strings.ToLower(word))
	typed = typed[:min(len(typed), 100)]
	nearest, least := "", 0
	for i, option := range options {
		if d := edits(typed, []rune(strings.ToLower(option))); i == 0 || d < least {
			nearest, least = option, d
		}
	}
	return nearest
}

// edits is the Levenshtein distance, in which a replacement costs one and a
// half insertions, so that a shortened name finds its long form.
func edits(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = 2 * j
	}
	for i := range a {
		diagonal := row[0]
		row[0] += 2
		for j := range b {
			if a[i] != b[j] {
				diagonal += 3
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+2, row[j+1]+2)
		}
	}
	return row[len(b)]
}

// Unknown is the error for a word that is none of the options.
func Unknown(word Text, what string, options []string) error {
	if len(options) == 0 {
		return word.Errorf("unknown %s %q; the file defines none", what, word.Value)
	}
	nearest, all := Nearest(word.Value, options), ""
	far := edits([]rune(word.Value[:min(len(word.Value), 100)]), []rune(nearest)) > len(nearest)
	if len(options) > 1 && (len(options) <= 15 || far && len(options) <= 60) {
		all = " (one of " + strings.Join(options, ", ") + ")"
	}
	return word.Errorf("unknown %s %q; did you mean %q?%s", what, word.Value, nearest, all)
}

// Choose returns the option that word spells, in any letter case.
func Choose(word Text, what string, options []string) (string, error) {
	for _, option := range options {
		if strings.EqualFold(option, word.Value) {
			return option, nil
		}
	}
	return "", Unknown(word, what, options)
}
