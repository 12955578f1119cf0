package summary

import (
	"fmt"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

func (w *writer) impossible(it *results.Item) {
	var bad, all int
	for _, f := range w.Findings {
		if f.Item == it.ID && f.Printed != "" {
			if all++; f.Arithmetic == string(audit.Impossible) {
				bad++
			}
		}
	}
	if bad == 0 {
		return
	}
	var splits, reasons words.Groups
	for _, b := range it.Blocks {
		a := b.Arithmetic
		if a == nil {
			continue
		}
		if len(a.Splits) > 0 {
			which := "the nearest split that fits"
			if len(a.Splits) == 1 && a.AllSplits {
				which = "the only split that fits"
			}
			splits.Add(fmt.Sprintf("%d/%d%s", a.Splits[0].Train, a.Splits[0].Test, w.on(b.Dataset)), which)
			continue
		}
		for _, c := range a.Checks {
			if c.Status == audit.Impossible {
				reasons.Add(c.Method+w.on(b.Dataset), c.Reason)
			}
		}
	}
	parts := splits.Each(func(sizes []string, which string) string { return which + " is " + words.List(sizes) })
	why := reasons.Each(func(names []string, reason string) string { return "for " + words.List(names) + ", " + reason })
	opening := fmt.Sprintf("In %s, %d of %s %s impossible", it.Name(), bad, words.Count(all, "value"), words.Plural(bad, "is", "are"))
	if parts != nil {
		opening += " at the stated numbers of training and test rows"
	}
	w.add(impossible, it.ID+"-impossible", it.Anchor, lead(opening+": ", append(parts, why[:min(len(why), 2)]...)))
}
