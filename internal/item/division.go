package item

import (
	"cmp"
	"slices"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/problem"
	"example.com/reproduce/internal/results"
)

// division is what is known of the training and test rows behind printed scores.
type division struct {
	// splits lists the sizes that the two parts may have. A size of 0 is not known.
	splits []results.Split
	// unknown says why a size is not known.
	unknown results.Unsearched
	// means says that each score is a mean over runs or folds.
	means   bool
	assumed bool
	// totals lists the numbers of rows that another split could divide.
	totals  []int
	classes int
	// classSizes starts with the positive class, if there are two. It is nil for a stand-in.
	classSizes []int
}

// divisionsAt returns the division of each of the item's variants under a reading.
func (t *scoresTable) divisionsAt(b *block, reading *experiment.Reading) ([]division, error) {
	divisions := make([]division, len(b.variants))
	for variant := range divisions {
		place, err := b.at(reading, variant)
		if err != nil {
			return nil, err
		}
		divisions[variant] = t.divisionAt(b, place)
	}
	return divisions, nil
}

func (t *scoresTable) divisionAt(b *block, place *lab.Place) division {
	rows, isTable := b.rowsAt(place)
	if !isTable {
		return division{}
	}
	d := division{classes: len(rows.Classes), totals: rows.totals}
	printed := b.printedSplit()
	standIn := b.paper.Data[b.dataset.Name].Absent() != nil
	if standIn {
		d.classes = cmp.Or(printed.Classes, d.classes)
		d.totals = printed.totals()
		rows.totals = d.totals
	} else {
		d.classSizes = positiveFirst(rows.ClassSizes, place)
	}
	fromFile := rows.Split.File.Value != ""
	d.unknown = t.whyMeans(rows)
	switch {
	case d.unknown != "":
		d.means = true
	case fromFile && !standIn && slices.Equal(rows.totals, []int{rows.UsedRows}):
		d.splits = rows.Holdouts
	case (standIn || fromFile) && printed.Train+printed.Test > 0:
		d.splits = []results.Split{{Train: printed.Train, Test: printed.Test}}
		d.unknown = results.SizeUnknown // This matters only if one of the two is not printed.
	case fromFile:
		d.unknown = results.SplitFromFile
	case standIn && printed.Rows == 0:
		d.unknown = results.SizeUnknown
	case !problem.SplitSetting.Written(place.Setup.Values):
		d.unknown = results.SplitUnstated
	default:
		d.splits = rows.holdouts()
		d.unknown = results.SizeUnknown // A stand-in's split may not suit the printed rows.
		d.assumed = !rows.splitStated
	}
	return d
}

// whyMeans is empty if each printed score is that of one run on one split.
func (t *scoresTable) whyMeans(rows tableRows) results.Unsearched {
	switch {
	case t.AveragedOver > 1 || t.Show == "mean-sd":
		return results.MeansOfRuns
	case rows.folds > 1:
		return results.MeansOfFolds
	}
	for _, cells := range t.cells {
		if slices.ContainsFunc(cells, func(c cell) bool { return c.hasSpread }) {
			return results.HasSpread
		}
	}
	return ""
}

// printedSplit gathers the sizes that the paper prints for the block's data set. Where it prints
// the rows and one part, the other part is the rest.
func (b *block) printedSplit() PrintedSizes {
	var all PrintedSizes
	for _, sizes := range b.paper.printedSizes[b.dataset] {
		all.Rows = cmp.Or(all.Rows, sizes.Rows)
		all.Classes = cmp.Or(all.Classes, sizes.Classes)
		all.Train = cmp.Or(all.Train, sizes.Train)
		all.Test = cmp.Or(all.Test, sizes.Test)
	}
	if part := all.Train + all.Test; part > 0 && part < all.Rows {
		all.Train = cmp.Or(all.Train, all.Rows-part)
		all.Test = cmp.Or(all.Test, all.Rows-part)
	}
	return all
}

// totals holds the number of rows that were split, if the printed sizes give it.
func (p PrintedSizes) totals() []int {
	switch {
	case p.Train > 0 && p.Test > 0:
		return []int{p.Train + p.Test}
	case p.Rows > 0:
		return []int{p.Rows}
	}
	return nil
}

func positiveFirst(sizes []int, place *lab.Place) []int {
	labelled, hasClasses := place.Problem.(problem.Labelled)
	if !hasClasses || len(sizes) != 2 {
		return sizes
	}
	if positive, err := labelled.Class(place.Setup.Positive); err != nil || positive != 1 {
		return sizes
	}
	return []int{sizes[1], sizes[0]}
}

// sizes returns those that a part may have, or nil if it may have any.
func (d division) sizes(part results.Part) []int {
	var sizes []int
	for _, split := range d.splits {
		if part == results.Train {
			sizes = append(sizes, split.Train)
		} else {
			sizes = append(sizes, split.Test)
		}
	}
	if slices.Contains(sizes, 0) {
		return nil
	}
	return sizes
}

func (d division) sample(part results.Part) audit.Sample {
	return audit.Sample{
		Sizes: d.sizes(part), Classes: d.classes, ClassSizes: d.classSizes, PositiveFirst: true,
	}
}

// or returns the division that allows whatever either of two allows.
func (d division) or(other division) division {
	if d.splits == nil || other.splits == nil {
		if d.splits != nil || other.means {
			d.unknown = other.unknown
		}
		d.splits = nil
	} else {
		d.splits = union(d.splits, other.splits)
	}
	d.totals = union(d.totals, other.totals)
	d.means = d.means || other.means
	return d
}

func union[T comparable](a, b []T) []T {
	all := slices.Clone(a)
	for _, each := range b {
		if !slices.Contains(all, each) {
			all = append(all, each)
		}
	}
	return all
}

// search is the one way into the audit for a row. Scores that the audit refuses, such as 101%,
// are left unchecked, and the answer says why.
func (d division) search(scores []audit.Score, part results.Part) results.Audit {
	sample := d.sample(part)
	switch {
	case d.means:
		return audit.CheckMeans(scores)
	case sample.Sizes == nil:
		return audit.CheckAnySize(scores)
	}
	answer, _ := audit.Check(scores, sample)
	return answer
}
