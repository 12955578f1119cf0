package audit

import (
	"errors"
	"fmt"
	"slices"
)

// MaxRows is the largest test set that is searched. It keeps every product within 64 bits.
const MaxRows = 10_000_000

// Sample is what is known of the rows that were scored.
type Sample struct {
	Sizes      []int // candidate row counts, such as both roundings of a share
	Positives  []int // candidate counts of positive rows; empty for any. The other class is tried too
	ClassSizes []int // of the whole data set, if known: they bound the positives, with either class positive
	Classes    int   // above 2, only accuracy is checked
}

// A span is the test sets of n rows with lo to hi positives.
type span struct {
	n, lo, hi int64
	swapped   bool // the positives are the class that Sample.Positives does not count
}

func (s Sample) classes() int { return max(s.Classes, len(s.ClassSizes)) }

// spans lists the test sets that s allows, the swapped ones last.
func (s Sample) spans() ([]span, error) {
	if len(s.Sizes) == 0 || slices.Min(s.Sizes) < 1 {
		return nil, errors.New("the number of rows must be at least 1")
	}
	var stated, swapped []span
	for _, size := range distinct(s.Sizes) {
		n := int64(size)
		switch {
		case s.classes() <= 2 && len(s.Positives) > 0:
			for _, positives := range distinct(s.Positives) {
				if p := int64(positives); 0 <= p && p <= n {
					stated = append(stated, span{n: n, lo: p, hi: p})
					swapped = append(swapped, span{n: n, lo: n - p, hi: n - p, swapped: true})
				}
			}
		case s.classes() == 2 && len(s.ClassSizes) == 2:
			lo, hi := max(0, n-int64(s.ClassSizes[1])), min(n, int64(s.ClassSizes[0]))
			if lo <= hi {
				stated = append(stated, span{n: n, lo: lo, hi: hi}, span{n: n, lo: n - hi, hi: n - lo})
			}
		default:
			stated = append(stated, span{n: n, hi: n})
		}
	}
	switch {
	case len(stated) > 0:
		return append(stated, swapped...), nil
	case len(s.Positives) > 0:
		return nil, fmt.Errorf("%s rows cannot hold %s positives", numbers(s.Sizes, "or"), numbers(s.Positives, "or"))
	default:
		return nil, fmt.Errorf("classes of %s rows cannot supply %s rows", numbers(s.ClassSizes, "and"), numbers(s.Sizes, "or"))
	}
}

// describe words the test sets that s allows.
func (s Sample) describe() string {
	text := numbers(s.Sizes, "or") + " rows"
	switch {
	case len(s.Positives) > 0:
		text += " with " + numbers(s.Positives, "or") + " in one class"
	case len(s.ClassSizes) == 2 && slices.Min(s.ClassSizes) < slices.Max(s.Sizes):
		text += " drawn from classes of " + numbers(s.ClassSizes, "and")
	}
	return text
}

func distinct(values []int) []int { return slices.Compact(slices.Sorted(slices.Values(values))) }
