package table

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A sheetReader visits a sheet's XML, and hands on its rows as they end.
type sheetReader struct {
	strings []string
	// visit is given the number of a row, from 1, and its cells up to the last that is in use.
	// It returns false once it has seen enough.
	visit func(row int, cells []string) bool

	merges  []cellRange
	unsaved string // the name of the first cell whose formula has no saved result

	inData      bool
	row, column int // of the latest cell, from 1
	cells       []string
	cell        sheetCell
	inline      richText
}

// sheetCell is what has been seen so far of one cell's XML.
type sheetCell struct {
	kind, value []byte
	inValue     bool
	hasValue    bool // though it may be empty
	hasFormula  bool
}

var errSeenEnough = errors.New("no more rows are wanted")

// readSheet streams the rows of a sheet for as long as visit returns true.
func (book *workbook) readSheet(s sheet, visit func(int, []string) bool) (*sheetReader, error) {
	r := &sheetReader{strings: book.strings, visit: visit}
	if err := book.walk(s.part, r); err != nil && !errors.Is(err, errSeenEnough) {
		return nil, unreadable(err)
	}
	return r, nil
}

func (r *sheetReader) open(name, attributes []byte) error {
	if !r.inData {
		return r.openOutsideData(name, attributes)
	}
	switch string(name) {
	case "row":
		return r.openRow(attribute(attributes, "r"))
	case "c":
		return r.openCell(attributes)
	case "f":
		r.cell.hasFormula = true
	case "v":
		r.cell.inValue = true
		r.cell.hasValue = true
	case "is":
		r.cell.hasValue = true
	default:
		r.inline.follow(name, true)
	}
	return nil
}

func (r *sheetReader) openOutsideData(name, attributes []byte) error {
	switch string(name) {
	case "sheetData":
		r.inData = true
	case "mergeCell":
		merge, err := parseRange(attribute(attributes, "ref"))
		r.merges = append(r.merges, merge)
		return err
	}
	return nil
}

func (r *sheetReader) close(name []byte) error {
	if !r.inData {
		return nil
	}
	switch string(name) {
	case "sheetData":
		r.inData = false
	case "row":
		if !r.visit(r.row, r.cells) {
			return errSeenEnough
		}
	case "c":
		return r.closeCell()
	case "v":
		r.cell.inValue = false
	default:
		r.inline.follow(name, false)
	}
	return nil
}

func (r *sheetReader) textSink() *[]byte {
	if r.cell.inValue {
		return &r.cell.value
	}
	return r.inline.textSink()
}

// openRow starts a row. One that states no number follows the last, and so it is with cells.
func (r *sheetReader) openRow(number []byte) (err error) {
	row := r.row + 1
	if len(number) > 0 {
		row, err = strconv.Atoi(string(number))
	}
	if err != nil || row <= r.row || row > maxLines {
		return fmt.Errorf("row %s cannot follow row %d", quote(string(number)), r.row)
	}
	r.row = row
	r.column = 0
	r.cells = r.cells[:0]
	return nil
}

func (r *sheetReader) openCell(attributes []byte) (err error) {
	r.cell = sheetCell{kind: r.cell.kind[:0], value: r.cell.value[:0]}
	r.cell.kind = append(r.cell.kind, attribute(attributes, "t")...)
	r.column++
	if name := attribute(attributes, "r"); len(name) > 0 {
		r.column, _, err = parseCellName(name)
	}
	if r.column > MaxColumns {
		return tooMany("columns", MaxColumns)
	}
	return err
}

func (r *sheetReader) closeCell() error {
	text, err := r.cellText()
	if err != nil || r.column == 0 || text == "" && !r.cell.hasFormula {
		return err
	}
	if r.cell.hasFormula && r.unsaved == "" {
		// A formula that gives text may well give an empty one.
		savedText := string(r.cell.kind) == "str" && r.cell.hasValue
		if !savedText && strings.TrimSpace(text) == "" {
			r.unsaved = cellName(r.column, r.row)
		}
	}
	for len(r.cells) < r.column {
		r.cells = append(r.cells, "")
	}
	r.cells[r.column-1] = text
	return nil
}

// cellText returns the stored value of the cell that has just ended.
func (r *sheetReader) cellText() (string, error) {
	value := r.cell.value
	if len(r.inline.joined) > 0 {
		return r.inline.take(), nil
	}
	if string(r.cell.kind) != "s" || len(value) == 0 {
		return string(value), nil
	}
	index, err := strconv.Atoi(string(bytes.TrimSpace(value)))
	if err != nil || index < 0 || index >= len(r.strings) {
		return "", fmt.Errorf("the text of cell %s is missing", cellName(r.column, r.row))
	}
	return r.strings[index], nil
}
