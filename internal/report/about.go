package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// marked returns the caption of a table that covers the item's data sets.
func (s section) marked() string {
	if slices.ContainsFunc(s.Blocks(), func(b section) bool { return b.Dataset().StandIn }) {
		return results.StandInMark + "."
	}
	return ""
}

// Facts sets the data's sizes beside the printed ones.
func (s section) Facts() table {
	t, p := table{Head: []string{"Data set"}, Caption: s.marked()}, s.Page
	var names []string
	for _, b := range s.Item.Blocks {
		for _, f := range b.Facts {
			if !slices.Contains(names, f.Name) {
				names, t.Head = append(names, f.Name), append(t.Head, words.Capital(f.Name))
			}
		}
	}
	for _, b := range s.Blocks() {
		row := append(p.cells(b.Dataset().Title), make([]cell, len(names))...)
		for _, f := range b.Block.Facts {
			c := p.plain(words.Int(f.Found))
			if f.Printed != 0 {
				remark := map[string]string{
					"agrees": "as printed", "differs": "the paper prints %s", "counts the label": "the printed %s counts the label",
					"our choice": "by our choice; the paper prints %s",
				}[f.Agreement]
				c = stack(c, p.aside(strings.Replace(remark, "%s", words.Int(f.Printed), 1)))
			}
			row[1+slices.Index(names, f.Name)] = c
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

// Columns describes the columns of the block's table.
func (s section) Columns() table {
	t := table{Head: []string{"Column", "Values", "Missing cells"}, Caption: s.marked()}
	for _, f := range s.Dataset().Columns {
		values := fmt.Sprintf("%d categories", f.Categories)
		if f.Categories == 0 && f.Min != nil && f.Max != nil {
			values = words.Range(words.Digits(float64(*f.Min), 6), words.Digits(float64(*f.Max), 6))
		}
		t.Rows = append(t.Rows, s.Page.cells(f.Name, values, words.Int(f.Missing)))
	}
	return t
}

// Parameters sets the schedules of the item's methods.
func (s section) Parameters() table {
	t := table{Head: []string{"Method", "Parameters"}}
	for _, name := range s.Item.Methods {
		m := s.Page.Methods[s.Page.Style(name)]
		var lines []cell
		for _, parameter := range m.Versions[0].Parameters {
			lines = append(lines, s.Page.formula(parameter.Math))
		}
		all := stack(lines...)
		all.Markdown = strings.ReplaceAll(all.Markdown, "<br>", " &emsp; ")
		t.Rows = append(t.Rows, []cell{s.Page.methodName(name, m.Ours), all})
	}
	return t
}

// Settings sets those in which the item's data sets differ, or else all.
func (s section) Settings() table {
	var datasets []results.Dataset
	for _, b := range s.Blocks() {
		datasets = append(datasets, *b.Dataset())
	}
	t := s.Page.settings(datasets)
	differing := slices.DeleteFunc(slices.Clone(t.Rows), func(row []cell) bool {
		return !slices.ContainsFunc(row[1:], func(c cell) bool { return c != row[1] })
	})
	if t.Caption = s.marked(); len(differing) > 0 {
		t.Rows = differing
	}
	return t
}

// Settings sets every setting of every data set, as printed.
func (p *page) Settings() table { return p.settings(p.Datasets) }

func (p *page) settings(datasets []results.Dataset) table {
	t := table{Head: []string{"Setting"}}
	for i, d := range datasets {
		t.Head = append(t.Head, d.Title)
		for _, setting := range d.Settings {
			row := slices.IndexFunc(t.Rows, func(row []cell) bool { return row[0].Text == setting.Name })
			if row < 0 {
				row, t.Rows = len(t.Rows), append(t.Rows, append(p.cells(setting.Name), make([]cell, len(datasets))...))
			}
			c := p.plain(strings.Trim(setting.Value, "{}"))
			if setting.Origin != "stated" {
				c.Markdown += " " + p.small("("+setting.Origin+")")
			}
			t.Rows[row][1+i] = c
		}
	}
	return t
}

// Shifts sets how far each change moves a data set's main metric.
func (p *page) Shifts(s results.Sensitivity) table {
	m, d := metric.Named(s.Metric), p.Dataset(s.Dataset)
	t := table{Head: slices.Concat([]string{"Change"}, s.Methods, []string{"Between methods", "Largest move"})}
	if t.Caption = fmt.Sprintf("%s: mean %s over %s.", d.Title, m.Label, words.Count(d.Seeds, "seed")); d.StandIn {
		t.Caption = results.StandInMark + ". " + t.Caption
	}
	for i, shift := range s.Shifts {
		row, move := p.cells(shift.Change), words.Signed(m, float64(shift.Move))
		if i == 0 {
			row, move = p.cells("None: "+p.Phrase(shift.Change)), ""
		}
		for _, st := range shift.Stats {
			value, lost := rerun(m, st, true)
			value, _, _ = strings.Cut(value, " ±")
			if row = append(row, p.plain(value)); lost != "" {
				row[len(row)-1] = stack(p.plain(value), p.aside(lost))
			}
		}
		between := ""
		if !math.IsNaN(float64(shift.Between)) {
			between = words.Value(m, float64(shift.Between))
		}
		t.Rows = append(t.Rows, append(row, p.cells(between, move)...))
	}
	return t
}

// Questions numbers the questions for the authors.
func (p *page) Questions() string {
	var lines []string
	for i, q := range p.Summary.Questions {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, q))
	}
	return strings.Join(lines, "\n\n")
}

// certificate says how well the optimum behind a gap is known.
func certificate(dualityGap results.Number) string {
	if dualityGap >= 1 {
		return "The optimum could not be certified in every run, and without it the gap is undefined."
	}
	return fmt.Sprintf("The optimum is solved for independently, and certified to a relative duality gap of at most %s. No gap is shown below its run's certificate.", words.Digits(float64(dualityGap), 2))
}
