package study

import (
	"strconv"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Datasets describes the data as printed. It needs no run.
func (s *Study) Datasets() []results.Dataset {
	var all []results.Dataset
	for _, name := range s.in.Datasets.Keys() {
		all = append(all, s.dataset(place{dataset: name, reading: s.in.Readings[0]}, s.theirs()[0]))
	}
	return all
}

// dataset describes the data at a place where the method was run.
func (s *Study) dataset(p place, method string) results.Dataset {
	data, own, series := s.in.Data[p.dataset], s.setups[p], s.of(p, method)
	d := results.Dataset{
		Name: p.dataset, Title: data.Title, Credit: data.Credit, Ours: data.Ours, StandIn: data.Absent != nil,
		Seeds: series.Seeds, Folds: series.Folds, Settings: s.settings(p, series.Unknowns()),
	}
	if !data.Table() {
		d.Rows, d.Features = series.Rows(), series.Unknowns()
		return d
	}
	view, _ := data.View(own.Missing) // planning has made it
	d.Rows, d.Features, d.Target = view.Rows, len(view.Features), view.Target
	d.Classes, d.ClassSizes = view.Classes, view.ClassSizes()
	d.Filled, d.Dropped, d.Unlabelled = view.Missing(), data.Set.Rows-view.Rows, view.Unlabelled
	d.Train, d.Test = series.Sizes()
	if own.positive >= 0 {
		d.Positive = view.Classes[own.positive]
	}
	for _, f := range view.Features {
		d.Columns = append(d.Columns, results.Feature{
			Name: f.Name, Categories: len(f.Categories), Missing: f.Missing,
			Min: new(results.Number(f.Min)), Max: new(results.Number(f.Max)),
		})
	}
	return d
}

// settings lists those that bear on a data set.
func (s *Study) settings(p place, unknowns int) []results.Setting {
	own := s.setups[p]
	var settings []results.Setting
	for _, key := range decode.Keys[experiment.Settings]() {
		given := own.Given[key]
		if given == nil || s.whyIdle(p, key) != "" || key == "task" && s.in.Offers(p.dataset) != metric.Values {
			continue
		}
		setting := results.Setting{Name: key, Value: given.String(), Origin: "assumed"}
		if given.File == "" {
			setting.Origin = "default"
		} else if key == "seeds" || s.in.States(p.dataset, key) {
			setting.Origin = "stated"
		}
		if key == "nodes" {
			setting.Value = strconv.Itoa(unknowns) // weight files can set it
		}
		settings = append(settings, setting)
	}
	return settings
}

func (s *Study) assumptions() []results.Assumption {
	var all []results.Assumption
	for _, a := range s.in.Assumptions {
		out := results.Assumption{Name: a.Name, Assumed: a.Assumed, Why: a.Why}
		for _, c := range a.Alternatives {
			out.Also = append(out.Also, c.Name[len(a.Name)+1:])
		}
		all = append(all, out)
	}
	return all
}

func (s *Study) repairs() []results.Repair {
	var all []results.Repair
	for _, c := range s.in.Fixes {
		var changes words.Groups
		for _, edit := range c.Edits {
			owner, key := edit.Method, edit.Key.Value
			if edit.Dataset != "" && len(s.in.Datasets) > 1 {
				owner = s.in.Dataset(edit.Dataset).Title
			}
			if edit.Method == "" && key == "positive" {
				key = "positive class"
			}
			changes.Add(owner, key+" = "+edit.Value.String())
		}
		all = append(all, results.Repair{Name: c.Name, Why: c.Why, Changes: changes.Each(func(owners []string, change string) string {
			return strings.TrimSuffix(change+" for "+words.List(owners), " for ")
		})})
	}
	return all
}
