package report

import (
	"fmt"
	"strings"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/words"
)

// Checks sets the arithmetic of each printed row.
func (s section) Checks() table {
	t := table{Head: []string{"Row", "Arithmetic", "Witness, or why there is none"}}
	for _, c := range s.Block.Arithmetic.Checks {
		reason := words.Capital(c.Reason) + "."
		if c.Constant && c.Status == audit.Impossible {
			reason += " The rest of the row fits only a constant or nearly constant classifier."
		} else if c.Constant {
			reason += " Only a constant or nearly constant classifier fits."
		}
		name := strings.TrimSuffix(c.Method+", "+c.Variant, ", ") + map[string]string{"train": ", training", "test": ", test"}[c.Sample]
		t.Rows = append(t.Rows, []cell{s.Page.plain(name), s.Page.status(string(c.Status)), s.Page.plain(reason)})
	}
	return t
}

// Splits words an impossible block, and the splits at which it would be possible.
func (s section) Splits() string {
	a := s.Block.Arithmetic
	var sizes []string
	for _, split := range a.Splits {
		sizes = append(sizes, fmt.Sprintf("%d/%d", split.Train, split.Test))
	}
	text := "Whatever the verdict, the marked values cannot come from whole counts at the stated split."
	switch {
	case len(a.Splits) == 1 && a.AllSplits:
		text += " Exactly one split into training and test rows makes every value possible: " + sizes[0] + "."
	case len(a.Splits) > 0:
		text += " Splits into training and test rows at which every value is possible include " + words.List(sizes) + "."
	case a.AllSplits:
		text += " No other split mends that."
	}
	return text
}
