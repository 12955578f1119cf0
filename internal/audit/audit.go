// Package audit decides whether printed classification scores can come from whole counts.
//
// All arithmetic is exact, and Impossible is a proof. It allows for rounding with ties either
// way, truncation, either class as the positive one, an undefined score printed as 0 or 100, and
// F1 or balanced accuracy worked out from other printed scores.
package audit

import (
	"fmt"
	"slices"

	"example.com/reproduce/internal/words"
)

// Status is the outcome of a check.
type Status string

// The outcomes of a check.
const (
	Possible   Status = "possible"
	Impossible Status = "impossible"
	Unchecked  Status = "unchecked"
)

// Counts is a two-class confusion matrix.
type Counts struct {
	TP int `json:"tp"`
	FP int `json:"fp"`
	FN int `json:"fn"`
	TN int `json:"tn"`
}

// Positives returns the number of rows in the positive class.
func (c Counts) Positives() int { return c.TP + c.FN }

// Rows returns the number of rows.
func (c Counts) Rows() int { return c.TP + c.FP + c.FN + c.TN }

func (c Counts) String() string {
	return fmt.Sprintf("TP %s, FP %s, FN %s, TN %s", words.Int(c.TP), words.Int(c.FP), words.Int(c.FN), words.Int(c.TN))
}

// Result is the answer for one cell or one row.
type Result struct {
	Status Status `json:"status"`
	// Reason gives the witness, or why there is none, as a sentence with no capital or full stop.
	Reason string `json:"reason"`

	// Witness is a matrix that gives the scores. It is nil unless they are possible and there are two classes.
	Witness *Counts `json:"witness,omitempty"`
	// Correct and Rows are the witness's right answers and size, for any number of classes.
	Correct int `json:"correct,omitempty"`
	Rows    int `json:"rows,omitempty"`
	// MinPositives and MaxPositives bound the positives of all witnesses. Counts between them need not fit.
	MinPositives int `json:"min_positives,omitempty"`
	MaxPositives int `json:"max_positives,omitempty"`
	// Constant says that every witness gives one answer to at least 99% of the rows.
	Constant bool `json:"constant,omitempty"`
	// Swapped says that the scores fit only with the class that Sample.Positives does not count as positive.
	Swapped bool `json:"swapped,omitempty"`

	// Conflict names a smallest set of the metrics that is impossible on its own.
	Conflict []string `json:"conflict,omitempty"`
	// Culprit is the only metric without which the rest are possible, or else empty. Where F1 or
	// balanced accuracy conflicts with its own two parts and the rest are possible, it is that score.
	Culprit string `json:"culprit,omitempty"`
}

// Check decides whether one classifier can have all the scores on a test set that s allows.
// Test sets of more than MaxRows rows are Unchecked.
func Check(scores []Score, s Sample) (Result, error) {
	printed, err := parseRow(scores, s.classes())
	if err != nil {
		return Result{}, err
	}
	spans, err := s.spans()
	if err != nil {
		return Result{}, err
	}
	return check(printed, s, spans), nil
}

func check(printed row, s Sample, spans []span) Result {
	switch {
	case len(printed) == 0 && s.classes() > 2:
		return Result{Status: Unchecked, Reason: "with more than two classes, only accuracy is checked"}
	case len(printed) == 0:
		return Result{Status: Unchecked, Reason: "there is no score to check"}
	case slices.Max(s.Sizes) > MaxRows:
		return Result{Status: Unchecked, Reason: "the search is limited to " + words.Int(MaxRows) + " rows"}
	}
	r := printed.counted()
	var fitting []span
	if !r.contradictory() {
		fitting = newSearch(r, unlimited()).narrow(spans)
	}
	if len(fitting) == 0 {
		return refute(r, s, spans)
	}
	result := witness(printed, fitting)
	if s.classes() > 2 {
		return Result{Status: Possible, Reason: result.Reason, Correct: result.Correct, Rows: result.Rows}
	}
	return result
}

// witness builds the result for a row that fits each of the spans.
func witness(printed row, fitting []span) Result {
	swapped := fitting[0].swapped
	fitting = slices.DeleteFunc(fitting, func(in span) bool { return in.swapped != swapped })
	result := Result{Status: Possible, Swapped: swapped, MinPositives: MaxRows}
	for _, in := range fitting {
		result.MinPositives = min(result.MinPositives, int(in.lo))
		result.MaxPositives = max(result.MaxPositives, int(in.hi))
	}

	r := printed.counted()
	counts, varied := newSearch(r, unlimited()).nonConstant().within(fitting)
	if !varied {
		counts, _ = newSearch(r, unlimited()).at(fitting[0].n, fitting[0].hi)
	}
	shown := r
	if len(r) < len(printed) { // prefer a witness whose counts give the composite scores too
		strict := newSearch(printed, new(budget(explanationBudget)))
		if varied {
			strict.nonConstant()
		}
		if c, ok := strict.within(fitting); ok {
			counts, shown = c, printed
		}
	}
	result.Witness, result.Correct, result.Rows = &counts, counts.TP+counts.TN, counts.Rows()
	result.Constant = !varied
	result.Reason = witnessReason(result, shown, printed)
	return result
}
