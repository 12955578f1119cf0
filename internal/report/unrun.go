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
		name := s.Page.tagged(plain(row.Method), "not rerun")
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

// unrunLines lists the same rows for a CSV file, with nothing where a rerun would stand.
func unrunLines(view *results.View) []scoreLine {
	var lines []scoreLine
	for _, row := range view.Unrun {
		for i, printed := range row.Cells {
			if printed != nil {
				lines = append(lines, scoreLine{
					variant: row.Variant, method: row.Method, metric: view.Columns[i].Name, printed: printed,
				})
			}
		}
	}
	return lines
}
