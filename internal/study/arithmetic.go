package study

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/results"
)

// Of the splits nearest to the stated one, so many are tried and so many kept.
const triedSplits, shownSplits = 200, 5

// scoreRow is the checkable printed scores of one method on one sample.
type scoreRow struct {
	cells  []printedCell
	scores []audit.Score
}

// arithmetic asks whether any classifier could give a block's printed scores.
func (s *Study) arithmetic(b block) (*results.Arithmetic, map[printedCell]audit.Status) {
	statuses, rows := map[printedCell]audit.Status{}, map[string][]scoreRow{}
	for _, c := range s.printedCells(b) {
		statuses[c] = audit.Unchecked
		if !audit.Known(c.metric.Score) {
			continue
		}
		binary := len(s.in.Data[b.dataset].Set.Classes) == 2 && (!c.metric.PerClass || cmp.Or(b.Average, "binary") == "binary")
		if !binary && c.metric.Score != "accuracy" {
			continue
		}
		own := rows[c.metric.Sample]
		if n := len(own); n == 0 || own[n-1].cells[0].variant != c.variant || own[n-1].cells[0].method != c.method {
			own = append(own, scoreRow{})
		}
		row := &own[len(own)-1]
		row.cells, row.scores = append(row.cells, c), append(row.scores, audit.Score{Metric: c.metric.Score, Printed: c.Digits})
		rows[c.metric.Sample] = own
	}
	if len(rows) == 0 {
		return nil, statuses
	}
	a := &results.Arithmetic{Unchecked: s.uncheckable(b)}
	if a.Unchecked != "" {
		return a, statuses
	}
	for _, sample := range []string{"train", "test"} {
		for _, row := range rows[sample] {
			first := row.cells[0]
			check := results.Check{Method: first.method, Variant: b.Variants[first.variant].Name, Sample: sample}
			check.Result = checkRow(row, s.sample(b, first.variant, sample), statuses)
			a.Checks = append(a.Checks, check)
		}
	}
	if len(b.Variants) == 1 {
		s.acrossRows(b, rows, a)
	}
	return a, statuses
}

// uncheckable says why a block's scores are not whole counts on a known number
// of rows, or is empty.
func (s *Study) uncheckable(b block) string {
	for i := range b.Variants {
		p := b.at(s.in.Readings[0], i)
		switch split := s.setups[p].Split; {
		case s.in.Data[b.dataset].Absent != nil:
			return "the size of the real table is not known"
		case b.AveragedOver > 1 || b.Show == "mean-sd":
			return "the printed values are means of several runs"
		case s.of(p, b.Methods[0].Value).Folds > 1:
			return "the printed values are means over folds"
		case split.Train == 0:
			return "the split comes from a file"
		case !s.states(b, i, "split"):
			return "the experiment file gives no split that the paper states"
		}
	}
	for _, p := range b.Values {
		if strings.ContainsAny(p.Text, "±(") || strings.Contains(p.Text, "+-") || strings.Contains(p.Text, "+/-") {
			return "the printed values come with a spread, so they are means"
		}
	}
	return ""
}

func (s *Study) states(b block, variant int, key string) bool {
	for _, edit := range b.Variants[variant].Edits {
		if edit.Method == "" && edit.Key.Value == key {
			return true
		}
	}
	return s.in.States(b.dataset, key)
}

// totals returns the numbers of rows that the paper may have split. Unless it
// says what it does with missing cells, or prints the number, there can be two.
func (s *Study) totals(b block, variant int) []int {
	data := s.in.Data[b.dataset]
	if s.states(b, variant, "missing") || data.Set.Missing() == 0 {
		view, _ := data.View(s.setups[b.at(s.in.Shown(b.Item), variant)].Missing) // planning has made it
		return []int{view.Rows}
	}
	totals := []int{data.Set.Rows, data.Complete().Rows}
	for _, it := range s.in.Items {
		if printed, _ := it.Facts.Get(b.dataset); slices.Contains(totals, printed.Train+printed.Test) {
			return []int{printed.Train + printed.Test}
		}
	}
	return totals
}

// sample returns every size that the stated split allows for one of its parts.
func (s *Study) sample(b block, variant int, part string) audit.Sample {
	set, own := s.in.Data[b.dataset].Set, s.setups[b.at(s.in.Shown(b.Item), variant)]
	sample := audit.Sample{Classes: len(set.Classes), ClassSizes: set.ClassSizes()}
	for _, total := range s.totals(b, variant) {
		low, high := own.Split.TrainRows(total), own.Split.TrainRows(total)
		if share := float64(own.Split.Train * float64(total)); own.Split.Train < 1 {
			// A product such as 0.7 × 150 is whole but for rounding.
			low, high = int(math.Floor(share+1e-9)), int(math.Ceil(share-1e-9))
			if own.Split.Stratified { // each class may be rounded by itself
				low, high = low-(sample.Classes-1), high+(sample.Classes-1)
			}
		}
		for train := max(low, 1); train <= min(high, total-1); train++ {
			if part == "train" {
				sample.Sizes = append(sample.Sizes, train)
			} else {
				sample.Sizes = append(sample.Sizes, total-train)
			}
		}
	}
	slices.Sort(sample.Sizes)
	sample.Sizes = slices.Compact(sample.Sizes)
	return sample
}

// checkRow searches a row and sets its cells' statuses. In an impossible row, a
// cell is impossible if it is so alone, or if it is to blame for the conflict.
func checkRow(row scoreRow, sample audit.Sample, statuses map[printedCell]audit.Status) audit.Result {
	check := func(scores []audit.Score) audit.Result {
		result, err := audit.Check(scores, sample)
		if err != nil {
			return audit.Result{Status: audit.Unchecked, Reason: err.Error()}
		}
		return result
	}
	result := check(row.scores)
	if result.Culprit != "" && len(row.scores) > 1 {
		result.Constant = check(slices.DeleteFunc(slices.Clone(row.scores), func(s audit.Score) bool { return s.Metric == result.Culprit })).Constant
	}
	for i, c := range row.cells {
		switch {
		case result.Status != audit.Impossible:
			statuses[c] = result.Status
		case result.Culprit == c.metric.Score || result.Culprit == "" && slices.Contains(result.Conflict, c.metric.Score):
			statuses[c] = audit.Impossible
		default:
			statuses[c] = check(row.scores[i : i+1]).Status
		}
	}
	return result
}

// acrossRows looks for one test set that suits all rows, and for the splits at
// which an impossible table would be possible.
func (s *Study) acrossRows(b block, rows map[string][]scoreRow, a *results.Arithmetic) {
	scores := map[string][][]audit.Score{}
	var names []string
	for sample, own := range rows {
		for _, row := range own {
			if scores[sample] = append(scores[sample], row.scores); sample == "test" {
				names = append(names, row.cells[0].method)
			}
		}
	}
	test := s.sample(b, 0, "test")
	if shared := audit.Shared(scores["test"], test); shared.Status == audit.Impossible {
		a.Apart = shared.Reason(names)
	}
	if !slices.ContainsFunc(a.Checks, func(c results.Check) bool { return c.Status == audit.Impossible }) {
		return
	}
	var splits []audit.Split
	a.AllSplits = true
	for _, total := range s.totals(b, 0) {
		found, complete := audit.FittingSplits(total, scores["train"], scores["test"])
		splits, a.AllSplits = append(splits, found...), a.AllSplits && complete
	}
	_, stated := s.of(b.at(s.in.Readings[0], 0), b.Methods[0].Value).Sizes()
	slices.SortStableFunc(splits, func(x, y audit.Split) int {
		return max(x.Test-stated, stated-x.Test) - max(y.Test-stated, stated-y.Test)
	})
	// That search does not know the sizes of the classes, which can rule a split out.
	for i, split := range splits {
		if len(a.Splits) == shownSplits || i == triedSplits {
			a.AllSplits = false
			break
		}
		if possibleAt(scores["train"], split.Train, test) && possibleAt(scores["test"], split.Test, test) {
			a.Splits = append(a.Splits, split)
		}
	}
}

func possibleAt(rows [][]audit.Score, size int, sample audit.Sample) bool {
	sample.Sizes = []int{size}
	return !slices.ContainsFunc(rows, func(row []audit.Score) bool {
		result, err := audit.Check(row, sample)
		return err != nil || result.Status != audit.Possible
	})
}
