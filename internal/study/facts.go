package study

import (
	"slices"
	"strings"

	"example.com/reproduce/internal/results"
)

// facts sets a data set's sizes beside those that the paper prints.
func (s *Study) facts(b block) []results.Fact {
	d := s.dataset(b.at(s.in.Shown(b.Item), 0), b.Methods[0].Value)
	printed, _ := b.Facts.Get(b.dataset)
	var facts []results.Fact
	for _, f := range []results.Fact{
		{Name: "rows", Found: d.Rows, Printed: printed.Rows},
		{Name: "features", Found: d.Features, Printed: printed.Features},
		{Name: "classes", Found: len(d.Classes), Printed: printed.Classes},
		{Name: "training rows", Found: d.Train, Printed: printed.Train},
		{Name: "test rows", Found: d.Test, Printed: printed.Test},
	} {
		switch ofSplit := strings.HasSuffix(f.Name, " rows"); {
		case f.Printed == 0 && (f.Found == 0 || ofSplit != (b.Table == "splits")):
			continue
		case f.Printed == 0:
		case f.Printed == f.Found:
			f.Agreement = "agrees"
		case f.Name == "features" && f.Printed == f.Found+1:
			f.Agreement = "counts the label"
		case s.leftToUs(b, f):
			f.Agreement = "our choice"
		default:
			f.Agreement = "differs"
		}
		facts = append(facts, f)
	}
	return facts
}

// leftToUs reports whether a size differs from the printed one by a choice that
// the paper leaves open: the split, its rounding, or what is done with gaps.
func (s *Study) leftToUs(b block, f results.Fact) bool {
	set := s.in.Data[b.dataset].Set
	switch {
	case set == nil:
	case f.Name == "rows":
		return f.Printed == set.Rows || f.Printed == set.Rows+set.Unlabelled || slices.Contains(s.totals(b, 0), f.Printed)
	case strings.HasSuffix(f.Name, " rows"):
		part := strings.Replace(strings.TrimSuffix(f.Name, " rows"), "training", "train", 1)
		holdout := s.setups[b.at(s.in.Shown(b.Item), 0)].Split.Train > 0
		return !holdout || !s.states(b, 0, "split") || slices.Contains(s.sample(b, 0, part).Sizes, f.Printed)
	}
	return false
}
