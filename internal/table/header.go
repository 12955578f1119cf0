package table

import (
	"fmt"
	"slices"
	"strings"
)

// maxTitle is how many lines may stand above a header.
const maxTitle = 50

// readGrid finds the header among the first records, and stores the rows under it.
func (t *Table) readGrid(width int, o Options) error {
	sample := t.sample(0, width)
	if t.notation = t.notation.observed(sample); t.notation.mark == ',' {
		t.Format += " with decimal commas"
	}
	least, fullest := 0, 0 // least leaves out the empty cells that end every row
	for _, row := range sample {
		fullest = max(fullest, count(row, isFilled))
		for j := least; j < min(len(row), width); j++ {
			if isFilled(row[j]) {
				least = j + 1
			}
		}
	}
	g := grid{t, width, least, fullest}
	first, header, err := g.start(o)
	if err != nil {
		return err
	}
	t.Title, t.Header = first, header
	var names []string
	var above []record // the title and the header
	if header {
		if names, err = g.names(first); err != nil {
			return err
		}
		above = t.records[:first+1]
		t.records = t.withoutCopies(t.records[first+1:], t.records[first])
	} else {
		t.records = t.records[first:]
	}
	t.Columns = make([]Column, width)
	for j := range t.Columns {
		t.Columns[j] = newColumn(j, at(names, j))
	}
	if t.dialect.sheet {
		least = 0
	}
	if err := t.store(least); err != nil {
		return err
	}
	if err := t.refuseSummary(); err != nil {
		return err
	}
	// A program writes a matrix, and no key could settle a doubt about it.
	if !o.Matrix {
		t.findDoubts(sample)
	}
	return t.fillMerges(above)
}

// names returns the cells of the header.
func (g grid) names(i int) ([]string, error) {
	names := g.row(i)
	names[0] = strings.TrimPrefix(names[0], "# ")
	for _, name := range names {
		if err := checkText(g.records[i], name); err != nil {
			return nil, err
		}
	}
	return names, nil
}

// withoutCopies drops the rows that repeat the header, as they do where files
// were joined. A header of numbers alone cannot be told from a row of data.
func (t *Table) withoutCopies(rows []record, header record) []record {
	names := t.dialect.cells(t.text, header)
	if count(names, looksNumeric) == count(names, isFilled) {
		return rows
	}
	return slices.DeleteFunc(rows, func(r record) bool {
		first, _, _ := t.dialect.cell(t.text, int(r.start))
		return strings.EqualFold(first, names[0]) && sameCells(t.dialect.cells(t.text, r), names)
	})
}

// sameCells compares two rows, apart from case and empty cells at the end.
func sameCells(a, b []string) bool {
	for j := range max(len(a), len(b)) {
		if !strings.EqualFold(at(a, j), at(b, j)) {
			return false
		}
	}
	return true
}

func newColumn(j int, name string) Column {
	if name = tidy(name); name == "" {
		return Column{Name: fmt.Sprintf("column %d", j+1)}
	}
	return Column{Name: name, Named: true}
}

func at(row []string, j int) string {
	if j < len(row) {
		return row[j]
	}
	return ""
}

// sample splits records spread evenly over the table, from the given one on.
func (t *Table) sample(from, width int) [][]string {
	const cells, fewest, most = 5000, 10, 1000
	rest := t.records[from:]
	rows := make([][]string, min(len(rest), max(fewest, min(cells/width, most))))
	for i := range rows {
		rows[i] = t.dialect.cells(t.text, rest[i*len(rest)/len(rows)])
	}
	return rows
}

// grid is a table whose first row is yet to be found.
type grid struct {
	*Table
	width   int
	least   int // cells that a row needs
	fullest int // filled cells in the fullest row
}

// row splits a record. R leaves out the header's cell above its quoted row
// names, and row puts it back.
func (g grid) row(i int) []string {
	cells := g.dialect.cells(g.text, g.records[i])
	if len(cells) == g.least-1 && i == 0 && len(g.records) > 1 &&
		g.text[g.records[0].start] == '"' && g.text[g.records[1].start] == '"' && count(cells, looksNumeric) == 0 {
		return slices.Insert(cells, 0, "")
	}
	return cells
}

func (g grid) fits(row []string) bool {
	return (len(row) >= g.least || g.dialect.sheet) && count(row[min(len(row), g.width):], isFilled) == 0
}

// start returns the first record of the table, and whether it is a header.
// Lines are passed over only if they are comments or stand above a header, so
// that no row of data is lost.
func (g grid) start(o Options) (first int, header bool, err error) {
	for first < len(g.records)-1 && hasAnyPrefix(g.row(first)[0], "#", "%") && !g.fits(g.row(first)) {
		first++
	}
	if o.Header == nil || *o.Header {
		if i, ok := g.findHeader(first, o.Known); ok {
			return i, true, nil
		}
	}
	r, row := g.records[first], g.row(first)
	if !g.fits(row) {
		return 0, false, errorAt(r, "expected %d cells as in the other rows, but found %d, starting with %s; "+
			"if this line is a title, start it with #", g.width, len(row), quote(row[0]))
	}
	if o.Header != nil {
		return first, *o.Header, nil
	}
	v := g.vote(first)
	switch {
	case v.isHeader():
		return first, true, nil
	case row[0] == "" && countsColumns(row[1:]) && g.countsRows(first+1):
		return first, true, nil
	case o.Matrix:
		if len(row) >= fewestCounted && countsColumns(row) && g.hasDecimals(first+1) {
			return 0, false, errorAt(r, "0, 1, 2, … could be a header or data; delete the line, or write its numbers as 0.0, 1.0, 2.0, …")
		}
	case v.isDoubtful() || len(row) >= fewestCounted && countsColumns(row) || v.strangers > 0 && ascends(row):
		msg := fmt.Sprintf("cannot tell whether this line (%s) is a header or data; set `header: true` or `header: false`", List(row))
		return 0, false, &lineError{int(r.line), &OptionError{"header", msg}}
	}
	return first, false, nil
}

// findHeader looks below any title for a row that has the known name or,
// failing that, for a full row that can only be a header.
func (g grid) findHeader(from int, known string) (int, bool) {
	if looksNumeric(known) {
		known = "" // a position
	}
	known = Fold(known)
	full := -1
	for i := from; i < min(from+maxTitle+1, len(g.records)); i++ {
		row := g.row(i)
		if !g.fits(row) {
			continue
		}
		filled := count(row, isFilled)
		if known != "" && filled >= min(2, g.fullest) &&
			slices.ContainsFunc(row, func(cell string) bool { return Fold(cell) == known }) && g.namesColumn(i, known) {
			return i, true
		}
		if 2*filled > g.fullest {
			if full < 0 {
				full = i
			}
			if v := g.vote(i); v.values > 0 && v.names == 0 {
				break
			}
		}
	}
	return full, full >= 0 && g.vote(full).isHeader()
}

// namesColumn reports whether a word in a row is a name and not a label. It is
// if it is rare below, or if the rest of the row is plainly a header, as when
// a column called y holds y and n.
func (g grid) namesColumn(i int, word string) bool {
	j := slices.IndexFunc(g.row(i), func(cell string) bool { return Fold(cell) == word })
	if count(g.below(i), func(row []string) bool { return Fold(at(row, j)) == word }) < 2 {
		return true
	}
	v := g.vote(i)
	return v.values == 1 && v.names+v.strangers > 0
}

// below samples the rows under row i. A few copies of row i are left out, since
// a header that is repeated would otherwise seem to be made of labels.
func (g grid) below(i int) [][]string {
	rows := g.sample(i+1, g.width)
	own := g.dialect.cells(g.text, g.records[i])
	isCopy := func(row []string) bool { return sameCells(row, own) }
	if 4*count(rows, isCopy) > len(rows) {
		return rows
	}
	return slices.DeleteFunc(rows, isCopy)
}
