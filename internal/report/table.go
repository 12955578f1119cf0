package report

import (
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// table is a grid that can be set as Markdown, LaTeX or CSV.
type table struct {
	Caption string
	Head    []string
	Rows    [][]cell
}

// cell is one entry in each of the three forms.
type cell struct{ Text, Markdown, TeX string }

func (m *markup) plain(text string) cell { return cell{text, words.Markdown(text), latex(text)} }

func (m *markup) cells(texts ...string) []cell {
	row := make([]cell, len(texts))
	for i, text := range texts {
		row[i] = m.plain(text)
	}
	return row
}

func (m *markup) status(word string) cell {
	c := m.plain(word)
	c.Markdown = m.chip(word)
	return c
}

func (m *markup) formula(f results.Math) cell { return cell{f.Text, m.math(f), "$" + f.TeX + "$"} }

// stack sets cells one above the other.
func stack(lines ...cell) cell {
	var text, markdown, tex []string
	for _, line := range lines {
		text, markdown, tex = append(text, line.Text), append(markdown, line.Markdown), append(tex, line.TeX)
	}
	c := cell{strings.Join(text, "; "), strings.Join(markdown, "<br>"), strings.Join(tex, ` \\ `)}
	if len(lines) > 1 {
		c.TeX = `\begin{tabular}[t]{@{}l@{}}` + c.TeX + `\end{tabular}`
	}
	return c
}

// aside is secondary text.
func (m *markup) aside(text string) cell {
	c := m.plain(text)
	c.Markdown = m.small(c.Markdown)
	return c
}

// table writes a Markdown table under its caption.
func (m *markup) table(t table) string {
	var out strings.Builder
	if t.Caption != "" && m.forHTML {
		out.WriteString(`<p class="caption">` + escapeHTML(t.Caption) + "</p>\n\n")
	} else if t.Caption != "" {
		out.WriteString(words.Markdown(t.Caption) + "\n\n")
	}
	line := func(row []cell) {
		for _, c := range row {
			out.WriteString("| " + c.Markdown + " ")
		}
		out.WriteString("|\n")
	}
	line(m.cells(t.Head...))
	out.WriteString(strings.Repeat("|---", len(t.Head)) + "|\n")
	for _, row := range t.Rows {
		line(row)
	}
	return out.String()
}

// Spec is the table's LaTeX column specification.
func (t table) Spec() string { return strings.Repeat("l", len(t.Head)) }

// tables returns all of an item's tables, for LaTeX.
func (p *page) tables(it *results.Item) []table {
	item := section{Page: p, Item: it}
	var all []table
	switch it.Kind {
	case "parameters":
		all = append(all, item.Parameters())
	case "settings":
		all = append(all, item.Settings())
	case "data", "splits":
		all = append(all, item.Facts())
	}
	for _, b := range item.Blocks() {
		for i := range b.Block.Views {
			t := b.Table(&b.Block.Views[i])
			if b.Named() {
				t.Caption = b.Dataset().Title + ". " + t.Caption
			}
			all = append(all, t)
		}
	}
	for i := range all {
		all[i].Caption = strings.TrimSpace(item.Heading() + ". " + all[i].Caption)
	}
	return all
}
