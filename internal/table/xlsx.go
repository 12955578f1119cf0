package table

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/xuri/excelize/v2"
)

func isWorkbookPart(f *zip.File) bool { return strings.HasPrefix(f.Name, "xl/workbook.") }

// checkParts applies the size limits. excelize streams a workbook's cells, but
// builds its other parts in memory.
func checkParts(archive *zip.Reader) error {
	var total uint64
	for _, f := range archive.File {
		size := min(f.UncompressedSize64, MaxBytes+1)
		total += size
		if total > MaxBytes {
			return ErrTooLarge
		}
		mayBeLarge := hasAnyPrefix(f.Name, "xl/worksheets/sheet", "xl/sharedStrings.xml", "xl/media/")
		if size > maxPart && !mayBeLarge {
			return fmt.Errorf("part %s of the workbook is larger than %d MiB, "+
				"which is the limit; save the sheet as CSV", quote(f.Name), maxPart>>20)
		}
	}
	return nil
}

// readWorkbook reads one sheet's raw values, by way of tab-separated text with
// a line for each row.
func (t *Table) readWorkbook(content []byte, o Options) error {
	if o.Decimal != "" {
		return &OptionError{"decimal",
			"`decimal` does not apply to a workbook; store the sheet's numbers as numbers"}
	}
	sheet, text, width, err := sheetText(content, o.Sheet)
	if err != nil {
		return err
	}
	if t.merges, err = scanSheet(content, sheet); err != nil {
		return err
	}
	t.Format = "xlsx, sheet " + quote(sheet)
	t.text = text
	t.dialect = dialect{separator: '\t', sheet: true}
	if err := t.index(record{line: 1}, width); err != nil {
		return err
	}
	if len(t.records) == 0 {
		return fmt.Errorf("sheet %s is empty", quote(sheet))
	}
	return t.readGrid(width, o)
}

func unreadable(cause any) error { return fmt.Errorf("cannot read the workbook: %v", cause) }

// sheetText chooses a sheet, and returns its name, its cells as text and its number of columns.
func sheetText(content []byte, wanted string) (sheet, text string, width int, err error) {
	defer func() {
		if cause := recover(); cause != nil { // excelize trusts some of a workbook's indexes
			err = unreadable(cause)
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(content))
	if err != nil {
		return "", "", 0, unreadable(err)
	}
	defer book.Close()
	if sheet, err = chooseSheet(book, wanted); err != nil {
		return "", "", 0, err
	}
	var b strings.Builder
	oneLine := strings.NewReplacer("\t", " ", "\n", " ", "\r", " ")
	filled := 0
	err = eachRow(book, sheet, func(cells []string) bool {
		for _, cell := range cells {
			if b.Len() <= MaxBytes {
				b.WriteString(oneLine.Replace(cell))
				b.WriteByte('\t')
			}
		}
		b.WriteByte('\n')
		width = max(width, len(cells))
		filled += min(len(cells), 1)
		return b.Len() <= MaxBytes && checkSize(filled-maxTitle-1, width) == nil
	})
	if err == nil && b.Len() > MaxBytes {
		err = ErrTooLarge
	}
	if err == nil {
		err = checkSize(filled-maxTitle-1, width)
	}
	return sheet, b.String(), width, err
}

// chooseSheet returns the stated sheet, or else the one that is most like the table.
func chooseSheet(book *excelize.File, wanted string) (string, error) {
	sheets := book.GetSheetList()
	if wanted != "" {
		i := slices.IndexFunc(sheets, func(s string) bool { return Fold(s) == Fold(wanted) })
		if i < 0 {
			return "", &OptionError{"sheet", fmt.Sprintf("there is no sheet %s; the sheets are %s",
				quote(wanted), List(sheets))}
		}
		return sheets[i], nil
	}
	if len(sheets) > 1 {
		sheets = highest(sheets, func(sheet string) int { return rankSheet(book, sheet) })
	}
	switch len(sheets) {
	case 0:
		return "", errEmpty
	case 1:
		return sheets[0], nil
	}
	return "", &OptionError{"sheet",
		fmt.Sprintf("the workbook has several tables; set `sheet` to one of %s", List(sheets))}
}

// rankSheet is 0 for a hidden or empty sheet, 1 for one that may be only notes,
// and 2 for one with rows of several cells.
func rankSheet(book *excelize.File, sheet string) int {
	if visible, err := book.GetSheetVisible(sheet); err == nil && !visible {
		return 0
	}
	var rows, wide int // with at least one filled cell, and with at least two
	err := eachRow(book, sheet, func(cells []string) bool {
		filled := count(cells, isFilled)
		rows += min(filled, 1)
		wide += min(filled/2, 1)
		return wide < 2 && rows <= maxTitle+2
	})
	if wide == 2 || err != nil { // a sheet that cannot be read is not ruled out
		return 2
	}
	return min(rows, 1)
}

// eachRow streams a sheet's rows for as long as visit returns true.
func eachRow(book *excelize.File, sheet string, visit func(cells []string) bool) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return unreadable(err)
	}
	defer rows.Close()
	for rows.Next() {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return unreadable(err)
		}
		if !visit(cells) {
			break
		}
	}
	if err := rows.Error(); err != nil {
		return unreadable(err)
	}
	return nil
}
