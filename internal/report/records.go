package report

import (
	"math"
	"slices"
	"strconv"

	"example.com/reproduce/internal/results"
)

func numbers(values ...results.Number) []string {
	fields := make([]string, len(values))
	for i, v := range values {
		fields[i] = results.Field(float64(v), -1)
	}
	return fields
}

func counts(values ...int) []string {
	fields := make([]string, len(values))
	for i, v := range values {
		fields[i] = strconv.Itoa(v)
	}
	return fields
}

// records returns an item's CSV: a number to a field, with every digit.
func (p *page) records(it *results.Item) [][]string {
	var records [][]string
	switch it.Kind {
	case "parameters", "settings":
		t := p.tables(it)[0]
		records = [][]string{t.Head}
		for _, row := range t.Rows {
			var fields []string
			for _, c := range row {
				fields = append(fields, c.Text)
			}
			records = append(records, fields)
		}
		return records
	case "data", "splits":
		records = [][]string{{"dataset", "fact", "found", "printed", "agreement"}}
	case "best":
		records = [][]string{{"dataset", "reading", "method", "rival", "basis", "metric", "outcome", "wins", "ties", "losses", "pairs", "p", "difference", "low", "high"}}
	default:
		records = [][]string{{"dataset", "reading", "variant", "method", "metric", "printed", "arithmetic", "percentile", "median", "low", "high", "mean", "sd", "scored", "diverged", "undefined"}}
	}
	for _, b := range it.Blocks {
		name := b.Dataset
		if p.Dataset(name).StandIn {
			name += " (stand-in)"
		}
		for _, f := range b.Facts {
			printed := ""
			if f.Printed > 0 {
				printed = strconv.Itoa(f.Printed)
			}
			records = append(records, []string{name, f.Name, strconv.Itoa(f.Found), printed, f.Agreement})
		}
		for _, v := range b.Views {
			records = append(records, viewRecords(it, v, name)...)
		}
	}
	return records
}

func viewRecords(it *results.Item, v results.View, dataset string) (records [][]string) {
	for _, c := range v.Comparisons {
		for i, o := range []results.Outcome{c.Outcome, c.Equal} {
			records = append(records, slices.Concat(
				[]string{dataset, v.Reading, it.Method, c.Rival, []string{"as run", "equal gradients"}[i], o.Metric, o.Outcome},
				counts(o.Wins, o.Ties, o.Losses, o.Pairs), numbers(o.P, o.Difference, o.Low, o.High)))
		}
	}
	for _, row := range v.Rows {
		for i, c := range row.Cells {
			if c == nil {
				continue
			}
			printed := make([]string, 3)
			if c.Printed != nil {
				printed = append([]string{c.Printed.Text, string(c.Printed.Arithmetic)}, numbers(c.Printed.Percentile)...)
			}
			records = append(records, slices.Concat([]string{dataset, v.Reading, row.Variant, row.Method, it.Columns[i].Metric}, printed,
				numbers(c.Median, c.Low, c.High, c.Mean, c.SD), counts(c.Scored, c.Diverged, c.Undefined)))
		}
	}
	return records
}

// columns turns named columns of numbers into records. Short ones are padded.
type columns struct {
	names  []string
	values [][]float64
}

func (c *columns) add(name string, values []float64) {
	c.names, c.values = append(c.names, name), append(c.values, values)
}

func (c *columns) records() [][]string {
	records := [][]string{c.names}
	for j, column := range c.values {
		for i, v := range column {
			if i+1 == len(records) {
				records = append(records, make([]string, len(c.names)))
			}
			digits := results.PlotDigits
			if v == math.Trunc(v) && math.Abs(v) < 1e15 {
				digits = 16 // a count keeps every digit
			}
			records[i+1][j] = results.Field(v, digits)
		}
	}
	return records
}
