package audit

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/reproduce/internal/words"
)

// witnessReason words a witness that gives the shown scores, which are some or all of those printed.
func witnessReason(result Result, shown, printed row) string {
	if printed.onlyAccuracy() {
		return fmt.Sprintf("%s right of %s rows gives %s", words.Int(result.Correct), words.Int(result.Rows), printed[0].text)
	}
	text := fmt.Sprintf("the counts %s give %s", result.Witness, shown)
	if result.Swapped {
		text += ", with the other class as the positive one"
	}
	for _, c := range printed {
		if shown.find(c.metric) == nil {
			text += fmt.Sprintf("; %s follows from the printed %s and %s", c, parts[c.metric][0].label, parts[c.metric][1].label)
		}
	}
	return text
}

// conflictReason words why the scores of a conflict cannot all be right.
func conflictReason(conflict row, culprit string, s Sample) string {
	if conflict.onlyAccuracy() {
		return accuracyReason(conflict[0], s.Sizes)
	}
	if !conflict.contradictory() {
		return fmt.Sprintf("no confusion matrix of %s gives %s", s.describe(), conflict)
	}
	blamed := conflict[len(conflict)-1]
	if i := slices.IndexFunc(conflict, func(c cell) bool { return c.name == culprit }); i >= 0 {
		blamed = conflict[i]
	}
	// Work the blamed score out from the others' printed values, as a reader would.
	others := conflict.without(blamed.name)
	for i := range others {
		others[i].lo, others[i].hi, others[i].open = others[i].value, others[i].value, false
	}
	lo, hi, defined := regionOf(others).reach(blamed.metric)
	if !defined || blamed.meets(lo, hi) || others.find(balanced) != nil {
		return fmt.Sprintf("no confusion matrix of any size gives %s", conflict)
	}
	verb := "give"
	if len(others) == 1 {
		verb = "gives"
	}
	return fmt.Sprintf("%s %s %s %s, not %s", others, verb, blamed.label, words.Range(blamed.format(lo), blamed.format(hi)), blamed.text)
}

// accuracyReason names the two counts on either side of an accuracy that no count gives.
func accuracyReason(c cell, sizes []int) string {
	var nearest []string
	sizes = distinct(sizes)
	for _, n := range sizes {
		above, below := c.wholeRange(int64(n))
		gives := func(k int64) string {
			count := words.Int(int(k))
			if len(sizes) > 1 {
				count += " of " + words.Int(n)
			}
			return count + " gives " + c.format(big.NewRat(k, int64(n)))
		}
		nearest = append(nearest, gives(below)+" and "+gives(above))
	}
	return fmt.Sprintf("no whole number of %s rows gives %s: %s", numbers(sizes, "or"), c.text, strings.Join(nearest, "; "))
}

// format prints a share as a percentage with as many decimals as c has.
func (c cell) format(share *big.Rat) string {
	return new(big.Rat).Mul(share, big.NewRat(100, 1)).FloatString(c.decimals)
}

// numbers lists the distinct values in rising order.
func numbers(values []int, conjunction string) string {
	var texts []string
	for _, n := range distinct(values) {
		texts = append(texts, words.Int(n))
	}
	return words.Join(texts, conjunction)
}
