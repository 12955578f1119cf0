package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// standInCaption returns the caption of a table that covers the item's data sets.
func (s section) standInCaption() string {
	if slices.ContainsFunc(s.Blocks(), func(b section) bool { return b.Dataset().StandIn }) {
		return prose.StandInMark + "."
	}
	return ""
}

// markStandIn starts a caption with a warning, if its data set is a stand-in.
func markStandIn(d *results.Dataset, caption string) string {
	if d.StandIn {
		return prose.StandInMark + ". " + caption
	}
	return caption
}

// sizes sets the data's sizes beside the printed ones.
func (s section) sizes() table {
	t := table{Head: []string{"Data set"}, Caption: s.standInCaption()}
	columns := map[results.Size]int{}
	for _, b := range s.Item.Blocks {
		for _, fact := range b.Facts {
			if columns[fact.Name] == 0 {
				columns[fact.Name] = len(t.Head)
				t.Head = append(t.Head, words.Capital(string(fact.Name)))
			}
		}
	}
	for _, b := range s.Blocks() {
		row := make([]cell, len(t.Head))
		row[0] = plain(b.Dataset().Title)
		for _, fact := range b.Block.Facts {
			c := plain(words.Int(fact.Found))
			if fact.Printed != 0 {
				c = s.Page.remarked(c, prose.Agreement(fact))
			}
			row[columns[fact.Name]] = c
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// Columns describes the columns of the block's table.
func (s section) Columns() table {
	const digits = 6
	t := table{Head: []string{"Column", "Values", "Missing cells"}, Caption: s.standInCaption()}
	for _, f := range s.Block.Features {
		values := words.Range(words.Digits(float64(f.Min), digits), words.Digits(float64(f.Max), digits))
		if f.Categories > 0 {
			values = fmt.Sprintf("%d categories", f.Categories)
		}
		t.Rows = append(t.Rows, cells(f.Name, values, words.Int(f.Missing)))
	}
	return t
}

// settings sets those in which the item's data sets differ, or else all.
func (s section) settings() table {
	var datasets []results.Dataset
	for _, b := range s.Blocks() {
		datasets = append(datasets, *b.Dataset())
	}
	t := s.Page.settingsOf(datasets)
	t.Caption = s.standInCaption()
	differing := slices.DeleteFunc(slices.Clone(t.Rows), func(row []cell) bool {
		return !slices.ContainsFunc(row[1:], func(c cell) bool { return c != row[1] })
	})
	if len(differing) > 0 {
		t.Rows = differing
	}
	return t
}

// Settings sets every setting of every data set: the paper's, our assumed ones and defaults.
func (p *page) Settings() table { return p.settingsOf(p.Datasets) }

func (p *page) settingsOf(datasets []results.Dataset) table {
	t := table{Head: []string{"Setting"}}
	rows := map[string][]cell{}
	for i, d := range datasets {
		heading := d.Title
		if d.Ours {
			heading += " (added by us)"
		}
		t.Head = append(t.Head, heading)
		for _, setting := range d.Settings {
			if rows[setting.Name] == nil {
				rows[setting.Name] = append(cells(setting.Name), make([]cell, len(datasets))...)
				t.Rows = append(t.Rows, rows[setting.Name])
			}
			c := plain(strings.Trim(setting.Value, "{}"))
			if setting.Origin != results.Stated {
				c = p.tagged(c, string(setting.Origin))
			}
			rows[setting.Name][1+i] = c
		}
	}
	return t
}

// DivergedRuns counts the runs that diverge with no change. It is nil if none does.
func (p *page) DivergedRuns() *table {
	if len(p.Readings) == 0 {
		return nil
	}
	t := table{
		Caption: words.Capital(p.Phrase(results.AsPrinted)) + ".",
		Head:    []string{"Method", "Data set", "Runs that diverge", "Overflow near iteration"},
	}
	for _, series := range p.Reading(results.AsPrinted).Series {
		d := p.Dataset(series.Dataset)
		if series.Diverged == 0 || d.StandIn {
			continue
		}
		overflow := ""
		if series.Overflow > 0 {
			overflow = words.Int(series.Overflow)
		}
		runs := words.Int(series.Diverged) + " of " + words.Int(series.Runs)
		t.Rows = append(t.Rows, cells(series.Method, d.Title, runs, overflow))
	}
	if t.Rows == nil {
		return nil
	}
	return &t
}

// Shifts sets how far each change moves a data set's main metric.
func (p *page) Shifts(s results.Sensitivity) table {
	d := p.Dataset(s.Dataset)
	distances := []string{"Between methods", "Largest move"}
	t := table{
		Caption: d.Title + ": " + prose.MeanOf(s.Metric) + " over " + words.Count(d.Seeds, "seed") + ".",
		Head:    slices.Concat([]string{"Change"}, s.Methods, distances),
	}
	t.Caption = markStandIn(d, t.Caption)
	for i, shift := range s.Shifts {
		row := cells(words.Capital(p.Phrase(shift.Change)))
		move := prose.Signed(s.Unit, shift.Move)
		if i == 0 {
			row = cells("None: " + p.Phrase(shift.Change))
			move = ""
		}
		for _, stat := range shift.Stats {
			mean := prose.Rerun(s.Unit, stat, true)
			row = append(row, p.remarked(plain(mean.Centre), mean.Remark))
		}
		between := ""
		if !math.IsNaN(float64(shift.Between)) {
			between = prose.Value(s.Unit, shift.Between)
		}
		t.Rows = append(t.Rows, append(row, cells(between, move)...))
	}
	return t
}
