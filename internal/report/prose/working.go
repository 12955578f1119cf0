package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// working writes out the sum that shows a printed F1 to be at odds with the printed precision and
// recall, so that a reader can repeat it. It is a sentence after a space, or else empty.
func working(a results.Audit) string {
	isPlain := a.Averaged == nil && a.Means == nil
	if !isPlain || a.Implied == nil || a.Implied.Metric != "f1" {
		return ""
	}
	printed := map[string]string{}
	for _, score := range a.Scores {
		if slices.Contains(a.Conflict, score.Metric) {
			printed[score.Metric] = score.Printed
		}
	}
	precision, precisionErr := strconv.ParseFloat(printed["precision"], 64)
	recall, recallErr := strconv.ParseFloat(printed["recall"], 64)
	if precisionErr != nil || recallErr != nil || precision+recall == 0 {
		return ""
	}
	_, decimals, _ := strings.Cut(printed["f1"], ".")
	f1 := words.Decimals(2*precision*recall/(precision+recall), len(decimals))
	return fmt.Sprintf(" With P = %s and R = %s, F1 = 2PR/(P + R) = %s.",
		printed["precision"], printed["recall"], f1)
}

// printedIn returns the findings on an item's printed values.
func (w *Writer) printedIn(it *results.Item) []results.Finding {
	return filter(w.Findings, func(f results.Finding) bool {
		return f.Item == it.ID && f.Printed != ""
	})
}

// ImpossibleShare counts the impossible values of a whole item, in a sentence.
func (w *Writer) ImpossibleShare(it *results.Item) string {
	printed := w.printedIn(it)
	impossible := countImpossible(printed)
	return fmt.Sprintf("In all, %d of the %s in %s %s impossible.", impossible,
		words.Count(len(printed), "value"), itemName(it), words.Plural(impossible, "is", "are"))
}
