package study

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
)

func (s *Study) item(it *experiment.Item, anchor string) results.Item {
	out := results.Item{
		ID: it.ID.Value, Anchor: anchor, Kind: it.Kind(), Source: it.Source, Caption: it.Caption, Claim: it.Claim, Note: it.Note,
		Ours: it.Ours, Reading: s.in.Shown(it).Name, Methods: experiment.Names(it.Methods),
		Varies: strings.Join(it.Vary.Keys(), ", "), MeanSD: it.Show == "mean-sd" || it.Show == "" && it.AveragedOver > 1,
		AveragedOver: it.AveragedOver, Joint: s.joint(it),
	}
	for _, setting := range it.Settings {
		out.Settings = append(out.Settings, setting.Key.Value+": "+setting.Value.String())
	}
	for _, m := range it.Shown {
		out.Columns = append(out.Columns, results.Column{Metric: m.Name, Label: s.label(it, m)})
	}
	if it.Best != nil {
		out.Method = it.Best.Method.Value
	}
	if it.Bound != nil {
		out.AtLeast, out.AtMost = (*results.Number)(it.Bound.AtLeast), (*results.Number)(it.Bound.AtMost)
	}
	for _, b := range s.blocks(it) {
		block := results.Block{Dataset: b.dataset, Verdict: s.verdicts[b], Definitions: s.definitions(b)}
		switch {
		case it.Table == "data" || it.Table == "splits":
			block.Facts = s.facts(b)
		case it.Figure != "":
			block.Panels = s.panels(b)
		case it.Table != "parameters" && it.Table != "settings":
			block.Views, block.Arithmetic = s.views(b)
		}
		if slices.ContainsFunc(it.Shown, (*metric.Metric).NeedsOptimum) {
			block.DualityGap = s.dualityGap(b)
		}
		out.Blocks = append(out.Blocks, block)
	}
	return out
}

// definitions states what the durations that a block shows mean.
func (s *Study) definitions(b block) (sentences []string) {
	own := s.setups[b.at(s.in.Shown(b.Item), 0)]
	for _, m := range b.Shown {
		switch m.InGradients {
		case "stable_gradients":
			sentences = append(sentences, fmt.Sprintf("Accuracy is stable once it reaches and stays within %s points of its last value.", own.Given["stable_tolerance"]))
		case "gradients_to_gap":
			sentences = append(sentences, fmt.Sprintf("The tolerance is met once the relative gap to the optimum reaches and stays under %s.", own.Given["gap_tolerance"]))
		}
	}
	return slices.Compact(sentences)
}

// dualityGap returns the largest of those behind what a block shows.
func (s *Study) dualityGap(b block) *results.Number {
	var largest results.Number
	for _, r := range s.shown(b) {
		for variant := range b.Variants {
			for _, run := range s.of(b.at(r, variant), b.Methods[0].Value).Runs {
				largest = max(largest, results.Number(run.DualityGap))
			}
		}
	}
	return &largest
}

// shown lists the readings that a block has views of.
func (s *Study) shown(b block) []*experiment.Reading {
	v, own := s.verdicts[b], s.in.Shown(b.Item)
	return slices.DeleteFunc(slices.Clone(s.in.Readings), func(r *experiment.Reading) bool {
		return r != own && (v == nil || !r.Principal() && r.Name != v.Reading)
	})
}

// label names a metric, with what the item fixes about it.
func (s *Study) label(it *experiment.Item, m *metric.Metric) string {
	switch {
	case !m.PerClass:
	case it.Bound != nil && it.Bound.Class.Value != "":
		return m.Label + " of class " + it.Bound.Class.Value
	case it.Average != "" && it.Average != "binary":
		return it.Average + " " + m.Label
	case !slices.ContainsFunc(s.blocks(it), s.hasPositive):
		return "macro " + m.Label
	}
	return m.Label
}

func (s *Study) hasPositive(b block) bool {
	data := s.in.Data[b.dataset]
	return data.Positive.Value != "" || len(data.Set.Classes) == 2
}

func (s *Study) views(b block) ([]results.View, *results.Arithmetic) {
	arithmetic, statuses := s.arithmetic(b)
	var views []results.View
	v := s.verdicts[b]
	for _, r := range s.shown(b) {
		view := s.view(b, r, statuses)
		view.Fits = v != nil && slices.Contains(v.Fitting, r.Name)
		views = append(views, view)
	}
	return views, arithmetic
}

func (s *Study) view(b block, r *experiment.Reading, statuses map[printedCell]audit.Status) results.View {
	view, p := results.View{Reading: r.Name}, b.at(r, 0)
	view.Folds = s.of(p, b.Methods[0].Value).Folds
	for variant := range b.Variants {
		if s.of(b.at(r, variant), b.Methods[0].Value).Folds != view.Folds {
			view.Folds = 0
		}
	}
	for _, m := range b.Shown {
		if measure := s.planned(p, b.Item, m); measure.Average == "binary" {
			view.Positive = s.in.Data[b.dataset].Set.Classes[measure.Class]
		} else if m.PerClass {
			view.Average = measure.Average
		}
	}
	if b.Best != nil {
		s.bestView(b, r, &view)
		return view
	}
	view.Rows = s.rows(b, r, statuses)
	for i := 0; b.Bound != nil && i < len(view.Rows); i++ {
		view.Rows[i].Met = s.met(b, p, view.Rows[i].Method)
	}
	return view
}

// findings flattens the items' printed cells and verdicts.
func findings(items []results.Item) []results.Finding {
	list := []results.Finding{}
	for _, it := range items {
		for _, b := range it.Blocks {
			v := b.Verdict
			if v == nil {
				continue
			}
			list = append(list, results.Finding{Item: it.ID, Dataset: b.Dataset, Verdict: v.Verdict, Reading: v.Reading, Reason: v.Reason})
			for i, row := range b.Views[0].Rows {
				for j, cell := range row.Cells {
					if cell == nil || cell.Printed == nil {
						continue
					}
					list = append(list, results.Finding{
						Item: it.ID, Dataset: b.Dataset, Variant: row.Variant, Method: row.Method, Metric: it.Columns[j].Metric,
						Printed: cell.Printed.Text, Arithmetic: string(cell.Printed.Arithmetic),
						Percentile: &cell.Printed.Percentile, CitedPercentile: &b.Cited().Rows[i].Cells[j].Printed.Percentile,
					})
				}
			}
		}
	}
	return list
}
