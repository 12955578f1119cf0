package audit

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/reproduce/internal/words"
)

// aliases maps other names of the metrics, without spaces, hyphens or underscores, to ours.
var aliases = map[string]*metric{
	"acc": accuracy,
	"ppv": precision, "prec": precision, "positivepredictivevalue": precision,
	"sensitivity": recall, "sens": recall, "tpr": recall, "rec": recall,
	"spec": specificity, "tnr": specificity,
	"negativepredictivevalue": npv,
	"f1score":                 f1, "fscore": f1, "fmeasure": f1, "f1measure": f1,
	"balancedaccuracy": balanced, "bacc": balanced,
}

var separators = strings.NewReplacer(" ", "", "-", "", "_", "")

// suggestedSizes is how many fitting sizes Command lists.
const suggestedSizes = 5

// Command checks arguments such as "accuracy=93.90" against a test set of n rows, of which
// positives, unless nil, are in one class. It writes the verdict and its grounds to w.
func Command(w io.Writer, n int, positives *int, args []string) (possible bool, err error) {
	scores, err := parseArguments(args)
	if err != nil {
		return false, err
	}
	if n > MaxRows {
		return false, fmt.Errorf("%s rows are more than the limit of %s", words.Int(n), words.Int(MaxRows))
	}
	sample := Sample{Sizes: []int{n}}
	if positives != nil {
		sample.Positives = []int{*positives}
	}
	result, err := Check(scores, sample)
	if err != nil {
		return false, err
	}
	possible = result.Status == Possible

	lines := []string{fmt.Sprintf("%s: %s.", result.Status, result.Reason)}
	if possible {
		lines = append(lines, possibleNotes(result, n)...)
	} else {
		lines = append(lines, impossibleNotes(result, scores, sample)...)
	}
	if !slices.ContainsFunc(scores, overOne) {
		lines = append(lines, "Scores are read as percentages, and none is over 1. If these are fractions, write 0.939 as 93.9.")
	}
	_, err = fmt.Fprintln(w, strings.Join(lines, "\n"))
	return possible, err
}

func parseArguments(args []string) ([]Score, error) {
	if len(args) == 0 {
		return nil, errors.New("no scores to check: give them as in accuracy=93.90 f1=96.58")
	}
	scores := make([]Score, len(args))
	for i, arg := range args {
		name, value, ok := strings.Cut(arg, "=")
		if !ok {
			return nil, fmt.Errorf("%q is not a score: write NAME=PERCENT, as in accuracy=93.90", arg)
		}
		key := separators.Replace(strings.ToLower(name))
		if m, ok := aliases[key]; ok {
			name = m.name
		} else if Known(key) {
			name = key
		}
		value = strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "%"))
		scores[i] = Score{Metric: name, Printed: strings.Replace(value, ",", ".", 1)}
	}
	return scores, nil
}

func overOne(s Score) bool {
	value, _, _ := parsePercent(s.Printed)
	return value > point
}

func possibleNotes(result Result, n int) (notes []string) {
	if result.MinPositives > 0 || result.MaxPositives < n {
		notes = append(notes, fmt.Sprintf("Positive rows: %s of %s.", words.Range(words.Int(result.MinPositives), words.Int(result.MaxPositives)), words.Int(n)))
	}
	if result.Constant {
		notes = append(notes, "Only a constant or nearly constant classifier has these scores: it gives one answer to at least 99% of the rows.")
	}
	return notes
}

func impossibleNotes(result Result, scores []Score, s Sample) (notes []string) {
	n := s.Sizes[0]
	printed, _ := parseRow(scores, 2) // Check has accepted them
	if result.Culprit != "" && len(scores) > 1 {
		blamed := printed[slices.IndexFunc(printed, func(c cell) bool { return c.name == result.Culprit })]
		notes = append(notes, fmt.Sprintf("The other scores are possible without %s.", blamed))
	}
	if printed.counted().contradictory() {
		return append(notes, "No test set of any size would fit.")
	}
	switch sizes := FittingSizes(scores, n, suggestedSizes); {
	case len(sizes) == 0:
		return append(notes, "A limited search found no nearby size that fits.")
	case slices.Contains(sizes, n):
		return append(notes, fmt.Sprintf("%s rows would fit with another number of positives.", words.Int(n)))
	case len(s.Positives) > 0:
		return append(notes, fmt.Sprintf("Nearest sizes that fit, with some number of positives: %s.", numbers(sizes, "and")))
	default:
		return append(notes, fmt.Sprintf("Nearest sizes that fit: %s.", numbers(sizes, "and")))
	}
}
