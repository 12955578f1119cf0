package table

import (
	"iter"
	"strings"
)

// spaces, as a separator, stands for any run of spaces and tabs.
const spaces = ' '

// dialect is how text divides into records and cells.
type dialect struct {
	separator byte
	arff      bool // single quotes, backslash escapes and % comments
	sheet     bool // no quotes, and a row may end early
}

// record is a line that is not blank, or several that a quoted cell joins.
type record struct{ start, line int32 }

func isLineEnd(c byte) bool { return c == '\n' || c == '\r' }

func (d dialect) isSeparator(c byte) bool {
	return c == d.separator || c == '\t' && d.separator == spaces
}

func (d dialect) isRecordEnd(text string, at int) bool {
	return at == len(text) || isLineEnd(text[at]) || d.arff && text[at] == '%'
}

func (d dialect) isQuote(c byte) bool { return c == '"' && !d.sheet || c == '\'' && d.arff }

func (d dialect) skipPadding(text string, at int) int {
	for at < len(text) && (text[at] == ' ' || text[at] == '\t' && d.separator != '\t') {
		at++
	}
	return at
}

// cell reads the cell at an offset. If more follow in the record, next is where
// they start; if not, it is where the record ends.
func (d dialect) cell(text string, at int) (cell string, next int, more bool) {
	at = d.skipPadding(text, at)
	cell, next = d.quoted(text, at)
	if next == at {
		for !d.isRecordEnd(text, next) && !d.isSeparator(text[next]) {
			next++
		}
		cell = text[at:next]
	}
	cell = strings.TrimFunc(cell, isPadding)
	next = d.skipPadding(text, next)
	switch {
	case d.isRecordEnd(text, next):
		return cell, next, false
	case d.separator == spaces:
		return cell, next, true
	}
	return cell, next + 1, true
}

// quoted reads a cell in quotes. A quote that does not close at the end of a
// cell is an ordinary character, and then end is at.
func (d dialect) quoted(text string, at int) (cell string, end int) {
	if at == len(text) || !d.isQuote(text[at]) {
		return "", at
	}
	mark, escape := text[at], text[at]
	if d.arff {
		escape = '\\'
	}
	escaped := false
	for i := at + 1; i < len(text); i++ {
		switch {
		case text[i] == escape && i+1 < len(text) && (text[i+1] == mark || text[i+1] == escape):
			escaped = true
			i++
		case d.arff && isLineEnd(text[i]):
			return "", at
		case text[i] == mark:
			after := d.skipPadding(text, i+1)
			if !d.isRecordEnd(text, after) && !d.isSeparator(text[after]) && !d.isSeparator(text[i+1]) {
				return "", at
			}
			cell = text[at+1 : i]
			if escaped {
				cell = strings.ReplaceAll(cell, string([]byte{escape, mark}), string(mark))
			}
			return cell, i + 1
		}
	}
	return "", at
}

// cells splits a record, stopping one past MaxColumns.
func (d dialect) cells(text string, r record) []string {
	var cells []string
	for at, more := int(r.start), true; more && len(cells) <= MaxColumns; {
		var cell string
		cell, at, more = d.cell(text, at)
		cells = append(cells, cell)
	}
	return cells
}

// records yields the records from a line on, each with its text.
func (d dialect) records(text string, from record) iter.Seq2[record, string] {
	return func(yield func(record, string) bool) {
		lf, cr, double := finder{c: '\n', at: -1}, finder{c: '\r', at: -1}, finder{c: '"', at: -1}
		for at, line := int(from.start), from.line; at < len(text); line++ {
			r := record{int32(at), line}
			end := at
			if !isLineEnd(text[at]) {
				end = min(lf.next(text, at), cr.next(text, at))
				if !d.arff && double.next(text, at) < end {
					end = d.recordEnd(text, at)
					line += int32(strings.Count(text[at:end], "\n"))
				}
				if !d.isBlank(text[at:end]) && !yield(r, text[at:end]) {
					return
				}
			}
			if at = end + 1; strings.HasPrefix(text[end:], "\r\n") {
				at++
			}
		}
	}
}

func (d dialect) recordEnd(text string, at int) int {
	for more := true; more; {
		_, at, more = d.cell(text, at)
	}
	return at
}

func (d dialect) isBlank(line string) bool {
	const endOfFile = '\x1a' // as DOS marks it
	for _, r := range line {
		if !isPadding(r) && r != rune(d.separator) && r != '"' && r != endOfFile {
			return d.arff && r == '%'
		}
	}
	return true
}

// finder remembers where a byte next occurs, so that text is searched only once.
type finder struct {
	c  byte
	at int
}

// next returns the first offset of the byte at or after from, or len(text).
func (f *finder) next(text string, from int) int {
	if f.at < from {
		f.at = len(text)
		if i := strings.IndexByte(text[from:], f.c); i >= 0 {
			f.at = from + i
		}
	}
	return f.at
}
