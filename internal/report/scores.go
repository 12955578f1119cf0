package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/audit"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/verdict"
	"example.com/reproduce/internal/words"
)

// Table sets one view of a block.
func (s section) Table(v *results.View) table {
	t := s.scores(v)
	if s.Item.Kind == "best" {
		t = s.comparisons(v)
	}
	var sentences []string
	if s.Dataset().StandIn {
		sentences = append(sentences, results.StandInMark)
	}
	if b := s.Block; b.Verdict != nil && len(s.Page.Readings) > 1 {
		sentence := words.Capital(s.Page.Phrase(v.Reading))
		if v == b.Cited() && b.Verdict.Verdict == results.NotReproduced && v != &b.Views[0] {
			sentence += " (the nearest reading)"
		}
		sentences = append(sentences, sentence)
	}
	sentences = append(sentences, t.Caption)
	if slices.ContainsFunc(v.Rows, func(row results.Row) bool {
		return slices.ContainsFunc(row.Cells, func(c *results.Cell) bool { return c != nil && c.Pooled })
	}) {
		sentences = append(sentences, "Where a fold leaves a score undefined, the row scores the folds' pooled counts instead")
	}
	if v.Positive != "" {
		sentences = append(sentences, fmt.Sprintf("Positive class: %s", v.Positive))
	}
	if v.Average != "" {
		sentences = append(sentences, fmt.Sprintf("Scores of single classes are %s averages", v.Average))
	}
	t.Caption = strings.Join(sentences, ". ") + "."
	return t
}

// over says what a band or a mean is taken over.
func over(d *results.Dataset, folds int, meanSD bool) string {
	text := "median [95% band]"
	if meanSD {
		text = "mean ± sd"
	} else if d.Seeds < verdict.MinSeeds {
		text = "median [range]"
	}
	if text += " over " + words.Count(d.Seeds, "seed"); folds > 1 {
		text += fmt.Sprintf(", each the mean of %d folds", folds)
	}
	return text
}

func (s section) scores(v *results.View) table {
	it, p := s.Item, s.Page
	t := table{Head: []string{"Method"}, Caption: words.Capital(over(s.Dataset(), v.Folds, it.MeanSD))}
	if s.Block.Verdict != nil && it.Kind != "bound" {
		t.Caption = "The printed value, then the reruns' " + over(s.Dataset(), v.Folds, it.MeanSD)
	}
	if it.Varies != "" {
		t.Head = []string{it.Varies, "Method"}
	}
	for _, c := range it.Columns {
		t.Head = append(t.Head, words.Capital(c.Label))
	}
	if it.Kind == "bound" {
		t.Head = append(t.Head, "Seeds where it is at "+boundWords(it))
	}
	for _, row := range v.Rows {
		var cells []cell
		if it.Varies != "" {
			cells = append(cells, p.plain(row.Variant))
		}
		cells = append(cells, p.methodName(row.Method, row.Ours))
		for i, c := range row.Cells {
			cells = append(cells, p.score(metric.Named(it.Columns[i].Metric), c, it.MeanSD, v == &s.Block.Views[0]))
		}
		if it.Kind == "bound" {
			cells = append(cells, p.plain(fmt.Sprintf("%d of %d", row.Met, s.Dataset().Seeds)))
		}
		t.Rows = append(t.Rows, cells)
	}
	return t
}

func boundWords(it *results.Item) string {
	var parts []string
	if it.AtLeast != nil {
		parts = append(parts, fmt.Sprintf("least %v", float64(*it.AtLeast)))
	}
	if it.AtMost != nil {
		parts = append(parts, fmt.Sprintf("most %v", float64(*it.AtMost)))
	}
	return strings.Join(parts, " and at ")
}

// methodName marks a baseline as ours, where the paper has methods of its own.
func (p *page) methodName(name string, ours bool) cell {
	c := p.plain(name)
	if ours && slices.ContainsFunc(p.Methods, func(m results.Method) bool { return !m.Ours }) {
		c.Markdown, c.TeX = c.Markdown+" "+p.small("(ours)"), c.TeX+" (ours)"
	}
	return c
}

// rerun words a measure over the seeds, and what became of those without one.
func rerun(m *metric.Metric, st results.Stat, meanSD bool) (value, lost string) {
	var parts []string
	for i, n := range []int{st.Diverged, st.Undefined, st.Unreached} {
		if what := []string{"diverged", "undefined", "not reached"}[i]; n == st.Seeds() {
			return what, ""
		} else if n > 0 {
			parts = append(parts, fmt.Sprintf("%s in %d of %d", what, n, st.Seeds()))
		}
	}
	if st.Pooled {
		parts = append(parts, "folds pooled")
	}
	show := func(n results.Number) string { return words.Value(m, float64(n)) }
	switch {
	case st.Scored == 0:
		value = "no score"
	case st.Scored == 1 || !meanSD && show(st.Low) == show(st.High):
		value = show(st.Median)
	case meanSD && st.Unreached == 0:
		value = show(st.Mean) + " ± " + show(st.SD)
	default:
		value = fmt.Sprintf("%s [%s, %s]", show(st.Median), show(st.Low), show(st.High))
	}
	return value, strings.Join(parts, ", ")
}

// score sets a rerun, under the printed value and over its place among the seeds.
// The arithmetic is that of the stated split, so only the first view shows it.
func (p *page) score(m *metric.Metric, c *results.Cell, meanSD, first bool) cell {
	if c == nil {
		return p.plain("")
	}
	var lines []cell
	if c.Printed != nil {
		text := c.Printed.Text
		if m.Percent && strings.HasPrefix(strings.TrimLeft(text, "0"), ".") != strings.HasPrefix(strings.TrimLeft(c.Printed.Digits, "0"), ".") {
			text += " (" + c.Printed.Digits + "%)"
		}
		printed := cell{text, "**" + words.Markdown(text) + "** " + p.small("printed"), `\textbf{` + latex(text) + "}"}
		if first && c.Printed.Arithmetic == audit.Impossible {
			printed.Markdown, printed.TeX = printed.Markdown+" "+p.chip("impossible"), printed.TeX+" (impossible)"
		}
		lines = append(lines, printed)
	}
	value, lost := rerun(m, c.Stat, meanSD)
	if lines = append(lines, p.interval(value)); lost != "" {
		lines = append(lines, p.aside(lost))
	}
	if c.Printed != nil && c.Printed.Histogram != nil {
		place := p.aside(percentile(float64(c.Printed.Percentile)))
		place.Markdown = p.spark(c.Printed) + " " + place.Markdown
		lines = append(lines, place)
	}
	return stack(lines...)
}

// interval sets "value [low, high]" with the brackets as secondary text.
func (m *markup) interval(text string) cell {
	c := m.plain(text)
	if value, band, found := strings.Cut(text, " ["); found && m.forHTML {
		c.Markdown = words.Markdown(value) + ` <small class="band">` + words.Markdown("["+band) + "</small>"
	} else if found {
		c.Markdown = words.Markdown(value) + " [" + words.Markdown(strings.TrimSuffix(band, "]")) + "]"
	}
	return c
}

func percentile(p float64) string {
	switch p {
	case 0:
		return "below every seed"
	case 100:
		return "above every seed"
	}
	return fmt.Sprintf("percentile %.0f", min(max(math.Round(p), 1), 99))
}
