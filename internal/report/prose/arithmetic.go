package prose

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Unsearched says why the arithmetic of a block was not checked, as a clause.
func Unsearched(reason results.Unsearched) string {
	return map[results.Unsearched]string{
		results.SizeUnknown:   "the size of the real table is not known",
		results.MeansOfRuns:   "the printed values are means of several runs",
		results.MeansOfFolds:  "the printed values are means over folds",
		results.SplitFromFile: "the split comes from a file",
		results.SplitUnstated: "the experiment file gives no split that the paper states",
		results.HasSpread:     "the printed values come with a spread, so they are means",
	}[reason]
}

// Check gives the witness of a printed row, or says why there is none, in whole sentences.
func Check(c results.Check) string {
	text := words.Capital(Audit(c.Audit)) + "."
	switch {
	case !c.Constant:
		return text
	case c.Status == results.Impossible:
		return text + " The rest of the row fits only a constant or nearly constant classifier."
	}
	return text + " Only a constant or nearly constant classifier fits."
}

// Apart says why a block's rows cannot come from one test set, or is empty if they can.
func Apart(a *results.Arithmetic) string {
	if a.Shared == nil {
		return ""
	}
	var methods []string
	for _, c := range a.Checks {
		if c.Part == results.Test {
			methods = append(methods, c.Method)
		}
	}
	return Shared(*a.Shared, methods)
}

// Splits words an impossible block, and the splits at which it would be possible.
func Splits(a *results.Arithmetic) string {
	var sizes []string
	for _, split := range a.Splits {
		sizes = append(sizes, splitSizes(split))
	}
	text := "Whatever the verdict, the marked values cannot come from whole counts " +
		"at the stated split."
	switch {
	case len(sizes) == 1 && a.AllSplits:
		text += " Exactly one split into training and test rows makes every value possible: " +
			sizes[0] + "."
	case len(sizes) > 0:
		text += " Splits into training and test rows at which every value is possible include " +
			words.List(sizes) + "."
	case a.AllSplits:
		text += " No other split mends that."
	}
	return text
}

func splitSizes(split results.Split) string { return fmt.Sprintf("%d/%d", split.Train, split.Test) }

// groupImpossible gathers the methods of impossible rows by the reason. Each name gets the suffix.
func groupImpossible(reasons *words.Groups, checks []results.Check, suffix string) {
	for _, c := range checks {
		if c.Status == results.Impossible {
			reasons.Add(c.Method+suffix, Audit(c.Audit))
		}
	}
}

// RuledOut says why a reading whose view is ruled out cannot give the values, as a clause.
func RuledOut(a *results.Arithmetic) string {
	const text = "the printed values cannot come from whole counts"
	switch {
	case a == nil:
		return text
	case len(a.Splits) > 0:
		return text + " at that split, and can at " + splitSizes(a.Splits[0])
	case a.MeanOf > 0:
		return fmt.Sprintf("%s in one run, and can as means of %d runs", text, a.MeanOf)
	case a.Fault == results.MostValues:
		return "half or more of " + text
	}
	return text + " at that split"
}

// Unchecked names the tables whose arithmetic was not checked in full, and says why, in a
// sentence. It is empty if there are none.
func Unchecked(r *results.Results) string {
	var tables words.Groups
	for _, it := range r.Items {
		var reasons []string
		for _, b := range it.Blocks {
			if reason := whyUnchecked(b); reason != "" && !slices.Contains(reasons, reason) {
				reasons = append(reasons, reason)
			}
		}
		tables.Add(itemName(&it), words.List(reasons))
	}
	clauses := tables.Each(func(names []string, reason string) string {
		return words.List(names) + ", since " + reason
	})
	if len(clauses) == 0 {
		return ""
	}
	return "The arithmetic was not checked in full for " + strings.Join(clauses, "; or for ") + "."
}

func whyUnchecked(b results.Block) string {
	if b.Arithmetic == nil {
		return ""
	}
	return Unsearched(b.Arithmetic.Unsearched)
}
