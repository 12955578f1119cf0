package table

import (
	"errors"
	"math"
	"runtime"
	"strings"
	"sync"
)

// A cell that is not a number is stored as a NaN. Its low bits are 0 if the
// cell is missing, and otherwise one more than the cell's offset in the text,
// so no cell allocates.
const quietNaN = 0x7FF8 << 48

var missing = math.Float64frombits(quietNaN)

func wordAt(offset int) float64 { return math.Float64frombits(quietNaN | uint64(offset+1)) }

// word returns the text of a stored cell, or "" if it is a number or missing.
func (t *Table) word(v float64) string {
	offset := int(math.Float64bits(v)&^quietNaN) - 1
	if !math.IsNaN(v) || offset < 0 {
		return ""
	}
	cell, _, _ := t.dialect.cell(t.text, offset)
	return cell
}

// replace puts another value in a stored cell, and keeps its column's counts right.
func (t *Table) replace(i, j int, v float64) {
	t.Columns[j].countCell(t.Value(i, j), -1)
	t.Columns[j].countCell(v, 1)
	t.Values[i*len(t.Columns)+j] = v
}

func (c *Column) countCell(v float64, change int) {
	switch {
	case math.Float64bits(v) == quietNaN:
		c.Missing += change
	case math.IsNaN(v):
		c.words += change
	}
}

// index finds the records from a line on. Their width, where known, lets it
// refuse an oversized table early.
func (t *Table) index(from record, width int) error {
	if width > MaxColumns {
		return tooMany("columns", MaxColumns)
	}
	t.records = make([]record, 0, min(strings.Count(t.text, "\n")+1, MaxRows))
	for r, text := range t.dialect.records(t.text, from) {
		if err := checkSize(len(t.records)-maxTitle, width); err != nil {
			return err
		}
		if len(text) > maxRowBytes {
			return errorAt(r, "this row is longer than %d MiB, which is the limit", maxRowBytes>>20)
		}
		if t.swallowsRows(text, width) {
			return errorAt(r, "a quote opens here and takes in the rows below it; close it or delete it")
		}
		t.records = append(t.records, r)
	}
	return nil
}

func checkSize(rows, width int) error {
	if rows > MaxRows {
		return tooMany("rows", MaxRows)
	}
	if rows*width > MaxCells {
		return tooMany("cells", MaxCells)
	}
	return nil
}

// swallowsRows reports whether a record of several lines begins and ends with
// lines that are each a whole row, as happens between two stray quotes.
func (t *Table) swallowsRows(text string, width int) bool {
	first, _, several := strings.Cut(text, "\n")
	if !several {
		return false
	}
	top := t.dialect.cells(first, record{})
	bottom := t.dialect.cells(text[strings.LastIndexByte(text, '\n')+1:], record{})
	return len(top) == width && len(bottom) == width && count(top, looksNumeric) == count(bottom, looksNumeric)
}

// tally counts a column's cells that are not numbers.
type tally struct{ missing, words int }

// store parses every record into Values, in parallel. A row needs at least
// `least` cells.
func (t *Table) store(least int) error {
	width := len(t.Columns)
	if t.Rows = len(t.records); t.Rows == 0 {
		return errors.New("there are no rows of data")
	}
	if err := checkSize(t.Rows, width); err != nil {
		return err
	}
	t.Values = make([]float64, t.Rows*width)
	const cellsWorthAThread = 1 << 15
	parts := min(runtime.GOMAXPROCS(0), 1+len(t.Values)/cellsWorthAThread)
	tallies, errs := make([][]tally, parts), make([]error, parts)
	var wg sync.WaitGroup
	for p := range parts {
		wg.Go(func() {
			tallies[p] = make([]tally, width)
			for i := p * t.Rows / parts; i < (p+1)*t.Rows/parts; i++ {
				if n := t.storeRow(i, tallies[p]); n < least || n > width {
					errs[p] = t.raggedError(t.records[i], width)
					return
				}
			}
		})
	}
	wg.Wait()
	for p, err := range errs {
		if err != nil {
			return err
		}
		for j, n := range tallies[p] {
			t.Columns[j].Missing += n.missing
			t.Columns[j].words += n.words
		}
	}
	return nil
}

// storeRow parses one record and returns its number of cells, not counting
// empty ones past the last column.
func (t *Table) storeRow(i int, tallies []tally) (cells int) {
	row := t.Values[i*len(tallies):][:len(tallies)]
	text, separator, mark := t.text, t.dialect.separator, t.notation.mark
	at, more := int(t.records[i].start), true
	for ; more && cells < len(row); cells++ {
		if v, end, ok := scanNumber(text, at, mark); ok && end < len(text) && mark != separator {
			if text[end] == separator && (separator != spaces || end+1 < len(text) && text[end+1] > ' ') {
				row[cells], at = v, end+1
				continue
			}
			if isLineEnd(text[end]) {
				row[cells], more = v, false
				continue
			}
		}
		start := at
		var cell string
		cell, at, more = t.dialect.cell(text, at)
		if isMissing(cell) {
			row[cells] = missing
			tallies[cells].missing++
		} else if v, ok := t.notation.parse(cell); ok {
			row[cells] = v
		} else {
			row[cells] = wordAt(start)
			tallies[cells].words++
		}
	}
	for j := cells; j < len(row); j++ {
		row[j] = missing
		tallies[j].missing++
	}
	for more {
		var cell string
		if cell, at, more = t.dialect.cell(text, at); cell != "" {
			return len(row) + 1
		}
	}
	return cells
}

func (t *Table) raggedError(r record, width int) error {
	cells := t.dialect.cells(t.text, r)
	fix := "complete this line or delete it"
	if len(cells) > width {
		fix = "put quotes around any cell that holds the separator"
	}
	return errorAt(r, "expected %d cells as in the other rows, but found %d, starting with %s; %s",
		width, len(cells), quote(cells[0]), fix)
}

func count[T any](items []T, is func(T) bool) (n int) {
	for _, item := range items {
		if is(item) {
			n++
		}
	}
	return n
}
