package study

import (
	"fmt"
	"math"
	"slices"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/internal/verdict"
	"example.com/reproduce/internal/words"
)

// printedCell is a number of the paper's, and where it stands in its block.
type printedCell struct {
	experiment.Printed
	variant int
	method  string
	metric  *metric.Metric
}

// printedCells lists a block's printed values, row by row.
func (s *Study) printedCells(b block) []printedCell {
	if len(b.Values) == 0 {
		return nil
	}
	var cells []printedCell
	for i, variant := range b.Variants {
		for _, method := range experiment.Names(b.Methods) {
			for _, m := range b.Shown {
				if p, found := b.Values[experiment.Cell{Dataset: b.dataset, Variant: variant.Name, Method: method, Metric: m.Name}]; found {
					cells = append(cells, printedCell{p, i, method, m})
				}
			}
		}
	}
	return cells
}

func (s *Study) amongSeeds(b block, r *experiment.Reading, c printedCell) verdict.Cell {
	p := b.at(r, c.variant)
	return verdict.Cell{Printed: c.Value, Unit: c.Unit, Seeds: s.of(p, c.method).BySeed(s.planned(p, b.Item, c.metric))}
}

func (s *Study) tryPrinted(b block, r *experiment.Reading) trial {
	printed := s.printedCells(b)
	cells := make([]verdict.Cell, len(printed))
	for i, c := range printed {
		cells[i] = s.amongSeeds(b, r, c)
	}
	var fit verdict.Fit
	if b.AveragedOver > 1 {
		fit = verdict.BlockOfMeans(cells, b.AveragedOver)
	} else {
		fit = verdict.Block(cells)
	}
	t := trial{fits: fit.Fits, distance: fit.Distance}
	far := printed[fit.Farthest]
	reruns := verdict.Scored(cells[fit.Farthest].Seeds)
	centre, low, high := verdict.Band(reruns)
	if b.AveragedOver > 1 {
		centre, _ = verdict.MeanSD(reruns)
		low, high = verdict.MeanBand(reruns, b.AveragedOver, verdict.Level)
	}
	farthest := fmt.Sprintf("the farthest is the %s of %s, printed %s against %s [%s, %s]", far.metric.Label, far.method, far.Digits,
		words.Value(far.metric, centre), words.Value(far.metric, low), words.Value(far.metric, high))
	switch {
	case fit.Fits && b.AveragedOver > 1:
		t.account = fmt.Sprintf("each printed value is within reach of a mean of %d reruns", b.AveragedOver)
	case fit.Fits:
		t.account = fmt.Sprintf("the paper's values lie among the reruns (p = %.2f)", fit.P)
	case fit.Unscored:
		t.account = s.incomplete(b, r, printed, cells)
	case b.AveragedOver > 1:
		t.account = fmt.Sprintf("the paper's values are unlikely as means of %d reruns; %s", b.AveragedOver, farthest)
	default:
		t.account = fmt.Sprintf("the paper's values lie outside the reruns (p = %s); %s", words.Digits(fit.P, 2), farthest)
	}
	return t
}

// incomplete says why most seeds lack a score that the paper prints.
func (s *Study) incomplete(b block, r *experiment.Reading, printed []printedCell, cells []verdict.Cell) string {
	worst, most := 0, 0
	for i, c := range cells {
		scored := slices.DeleteFunc(slices.Clone(c.Seeds), func(v float64) bool { return math.IsNaN(v) || math.IsInf(v, 0) })
		if lacking := len(c.Seeds) - len(scored); lacking > most {
			worst, most = i, lacking
		}
	}
	var methods []string
	for _, c := range printed {
		if c.variant == printed[worst].variant && !slices.Contains(methods, c.method) {
			methods = append(methods, c.method)
		}
	}
	if text := s.divergence(b.at(r, printed[worst].variant), methods); text != "" {
		return text
	}
	c, lack := printed[worst], "undefined"
	if c.metric.Duration {
		lack = "not reached"
	}
	return fmt.Sprintf("the %s of %s is %s on %d of %d seeds", c.metric.Label, c.method, lack, most, len(cells[0].Seeds))
}

func stat(series *runner.Series, m runner.Measure) results.Stat {
	scored := verdict.Scored(series.BySeed(m))
	median, low, high := verdict.Band(scored)
	mean, sd := verdict.MeanSD(scored)
	st := results.Stat{
		Median: results.Number(median), Low: results.Number(low), High: results.Number(high),
		Mean: results.Number(mean), SD: results.Number(sd), Scored: len(scored), Pooled: series.Pooled(m),
	}
	if !m.Majority {
		st.Diverged = countTrue(series.Diverged())
	}
	reached, _ := slices.BinarySearch(scored, math.Inf(1))
	st.Undefined, st.Unreached = series.Seeds-st.Scored-st.Diverged, len(scored)-reached
	return st
}

// rows returns each method's scores, and then the always-majority classifier's.
func (s *Study) rows(b block, r *experiment.Reading, statuses map[printedCell]audit.Status) []results.Row {
	var rows []results.Row
	printed := s.printedCells(b)
	for i, variant := range b.Variants {
		p := b.at(r, i)
		for _, method := range experiment.Names(b.Methods) {
			row := results.Row{Method: method, Variant: variant.Name, Ours: s.in.Method(method).Ours}
			for _, m := range b.Shown {
				cell := &results.Cell{Stat: stat(s.of(p, method), s.planned(p, b.Item, m))}
				if len(printed) > 0 && printed[0].variant == i && printed[0].method == method && printed[0].metric == m {
					cell.Printed = locate(printed[0], s.amongSeeds(b, r, printed[0]))
					cell.Printed.Arithmetic, printed = statuses[printed[0]], printed[1:]
				}
				row.Cells = append(row.Cells, cell)
			}
			rows = append(rows, row)
		}
	}
	if b.Table != "scores" || !slices.ContainsFunc(b.Shown, (*metric.Metric).Counted) {
		return rows
	}
	majority := results.Row{Method: results.Majority, Ours: true, Majority: true, Cells: make([]*results.Cell, len(b.Shown))}
	for i, m := range b.Shown {
		if m.Counted() {
			majority.Cells[i] = &results.Cell{Stat: s.majority(b, b.at(r, 0), m)}
		}
	}
	return append(rows, majority)
}

func (s *Study) majority(b block, p place, m *metric.Metric) results.Stat {
	measure := s.planned(p, b.Item, m)
	measure.Majority = true
	return stat(s.of(p, b.Methods[0].Value), measure)
}

// locate sets a printed value among the seeds.
func locate(c printedCell, cell verdict.Cell) *results.Printed {
	const bins = 20
	p := &results.Printed{Text: c.Text, Digits: c.Digits, Percentile: results.Number(cell.Percentile()), Place: 0.5}
	scored := slices.DeleteFunc(verdict.Scored(cell.Seeds), func(v float64) bool { return math.IsInf(v, 0) })
	if len(scored) == 0 {
		return p
	}
	// The margin keeps a difference in the last printed digit from filling the picture.
	low, high := min(scored[0], c.Value)-c.Unit-c.Unit, max(scored[len(scored)-1], c.Value)+c.Unit+c.Unit
	share := func(v float64) float64 {
		if t := (v - low) / (high - low); !math.IsNaN(t) {
			return t
		}
		return 0.5
	}
	p.Histogram, p.Place = make([]int, bins), results.Number(math.Round(1000*share(c.Value))/1000)
	for _, v := range scored {
		p.Histogram[min(int(bins*share(v)), bins-1)]++
	}
	return p
}
