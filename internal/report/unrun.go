package report

import (
	"example.com/reproduce/internal/results"
)

// unrunRows sets the printed rows of a variant that were not rerun.
func (s section) unrunRows(view *results.View, variant string) [][]cell {
	var lines [][]cell
	for _, row := range view.Unrun {
		if row.Variant != variant {
			continue
		}
		name := plain(row.Method)
		name.Markdown += " " + s.Page.small("(not rerun)")
		name.TeX += " (not rerun)"
		line := append([]cell{name}, make([]cell, len(row.Cells))...)
		for i, printed := range row.Cells {
			if printed != nil {
				line[1+i] = s.Page.printed(printed)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// unrunRecords lists the same rows for a CSV file, with nothing where a rerun would stand.
func unrunRecords(dataset string, view results.View) [][]string {
	var records [][]string
	for _, row := range view.Unrun {
		for i, printed := range row.Cells {
			if printed == nil {
				continue
			}
			line := record(dataset, view.Reading, row.Variant, row.Method, view.Columns[i].Name,
				printed.Text, printed.Arithmetic, printed.Percentile)
			line = append(line, make([]string, len(statFields(results.Stat{})))...)
			records = append(records, append(line, "", ""))
		}
	}
	return records
}
