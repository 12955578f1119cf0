package table

import (
	"bytes"
	"cmp"
	"fmt"
	"strconv"
)

// columnLetters is the base in which a sheet numbers its columns: A to Z, and then AA.
const columnLetters = 26

// parseCellName reads a name such as B2 or $B$2. Columns and rows count from 1.
func parseCellName(name []byte) (column, row int, err error) {
	for _, c := range name {
		const lowerCase = 'a' - 'A'
		switch letter := c | lowerCase; {
		case c == '$':
		case isDigit(c) && row <= maxLines:
			row = 10*row + int(c-'0')
		case letter >= 'a' && letter <= 'z' && row == 0 && column <= MaxColumns:
			column = columnLetters*column + int(letter-'a') + 1
		default:
			return 0, 0, notACell(name)
		}
	}
	if column == 0 || row == 0 {
		return 0, 0, notACell(name)
	}
	return column, row, nil
}

func notACell(name []byte) error { return fmt.Errorf("%s names no cell", quote(string(name))) }

func cellName(column, row int) string {
	name := strconv.Itoa(row)
	for ; column > 0; column = (column - 1) / columnLetters {
		name = string(rune('A'+(column-1)%columnLetters)) + name
	}
	return name
}

// parseRange reads a reference such as A2:B6.
func parseRange(ref []byte) (cellRange, error) {
	first, last, isRange := bytes.Cut(ref, []byte(":"))
	if !isRange {
		last = first
	}
	x1, y1, err1 := parseCellName(first)
	x2, y2, err2 := parseCellName(last)
	return cellRange{
		name: string(ref),
		top:  min(y1, y2), bottom: max(y1, y2),
		left: min(x1, x2) - 1, right: max(x1, x2) - 1,
	}, cmp.Or(err1, err2)
}
