package study

import (
	"math"
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/internal/verdict"
)

// panels returns the data of a figure on one data set.
func (s *Study) panels(b block) []results.Panel {
	p := b.at(s.in.Shown(b.Item), 0)
	var panels []results.Panel
	for _, m := range b.Shown {
		panel, measure := results.Panel{Column: results.Column{Metric: m.Name, Label: s.label(b.Item, m)}}, s.planned(p, b.Item, m)
		if b.Figure == "curve" {
			panel.Against, panel.Log = b.Against, b.Scale == "log" || b.Scale == "" && m.Logarithmic()
		}
		if m.Counted() {
			median := s.majority(b, p, m).Median
			panel.Majority = &median
		}
		for _, method := range experiment.Names(b.Methods) {
			series := s.of(p, method)
			trace := results.Trace{Method: method, Final: stat(series, measure)}
			if trace.Final.Diverged == series.Seeds {
				trace.DivergedAt = max(medianEnd(series.Runs), 1)
			}
			switch pictures := series.Pictures(runner.Picture{Kind: b.Figure, Measure: measure}); {
			case b.Figure == "curve":
				curve(&trace, series, measure)
				trace.Printed = s.printedElsewhere(b, method, m.Name)
			case b.Figure == "spread":
				trace.Values, trace.Printed = series.BySeed(measure), s.printedElsewhere(b, method, m.Name)
			case len(pictures) == 0:
			case b.Figure == "roc":
				roc(&trace, pictures)
			case b.Figure == "confusion":
				trace.Values = make([]float64, len(pictures[0]))
				for _, counts := range pictures {
					portable.Combine(trace.Values, float64(series.Folds)/float64(len(pictures)), counts, 1, trace.Values)
				}
			default:
				trace.Values, panel.Known = pictures[0][:len(pictures[0])/2], pictures[0][len(pictures[0])/2:]
			}
			panel.Traces = append(panel.Traces, trace)
		}
		panels = append(panels, panel)
	}
	return panels
}

func medianEnd(runs []runner.Run) int {
	ends := make([]int, len(runs))
	for i, run := range runs {
		ends[i] = run.Iterations
	}
	slices.Sort(ends)
	return ends[len(ends)/2]
}

// addPoint appends the median and the band of values, which it reorders.
func addPoint(t *results.Trace, x float64, values []float64) {
	// A score that most seeds leave undefined has no typical value.
	defined := slices.DeleteFunc(values, math.IsNaN)
	if 2*len(defined) < len(values) {
		defined = nil
	}
	slices.Sort(defined)
	median, low, high := verdict.Band(defined)
	t.X, t.Median, t.Low, t.High = append(t.X, x), append(t.Median, median), append(t.Low, low), append(t.High, high)
}

// curve sums up the seeds that did not diverge. If all did, it shows how: their
// objective, gap or residual, though never a score.
func curve(t *results.Trace, series *runner.Series, m runner.Measure) {
	leftOut := series.Diverged()
	if t.DivergedAt > 0 {
		if m.Sample != "" {
			return
		}
		clear(leftOut)
	}
	var values []float64
	for i, k := range series.Checkpoints() {
		values = series.Across(values[:0], m, i, leftOut)
		addPoint(t, float64(k), values)
		values = series.Spent(values[:0], i, k, leftOut)
		slices.Sort(values)
		median, _, _ := verdict.Band(values)
		t.Gradients = append(t.Gradients, median)
	}
}

func roc(t *results.Trace, curves [][]float64) {
	values := make([]float64, len(curves))
	for rate := range curves[0] {
		for i, c := range curves {
			values[i] = c[rate]
		}
		addPoint(t, float64(rate), values)
	}
}

// printedElsewhere returns what a table prints for the quantity that a figure shows.
func (s *Study) printedElsewhere(b block, method, metric string) *results.Number {
	for _, table := range s.in.Items {
		p, found := table.Values[experiment.Cell{Dataset: b.dataset, Method: method, Metric: metric}]
		if found && table.Settings == nil && b.Settings == nil && table.Average == b.Average {
			return (*results.Number)(&p.Value)
		}
	}
	return nil
}
