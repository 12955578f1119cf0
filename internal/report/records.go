package report

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/reproduce/internal/results"
)

// record writes a line of a CSV file: a number to a field, with every digit.
func record(values ...any) []string {
	fields := make([]string, len(values))
	for i, value := range values {
		if number, isNumber := value.(results.Number); isNumber {
			fields[i] = results.Field(float64(number), -1)
		} else {
			fields[i] = fmt.Sprint(value)
		}
	}
	return fields
}

func header(names string) [][]string { return [][]string{strings.Split(names, ",")} }

// datasetField names the block's data set in a CSV file, which has no caption to mark a stand-in.
func (s section) datasetField() string {
	if s.Dataset().StandIn {
		return s.Block.Dataset + " (stand-in)"
	}
	return s.Block.Dataset
}

// textRecords makes a CSV file of the text in a table's cells.
func textRecords(tableOf func(section) table) func(section) [][]string {
	return func(s section) [][]string {
		t := tableOf(s)
		records := [][]string{t.Head}
		for _, row := range t.Rows {
			var fields []string
			for _, c := range row {
				fields = append(fields, c.Text)
			}
			records = append(records, fields)
		}
		return records
	}
}

func (s section) sizeRecords() [][]string {
	records := header("dataset,fact,found,printed,agreement")
	for _, b := range s.Blocks() {
		for _, fact := range b.Block.Facts {
			printed := ""
			if fact.Printed > 0 {
				printed = strconv.Itoa(fact.Printed)
			}
			line := record(b.datasetField(), fact.Name, fact.Found, printed, fact.Agreement)
			records = append(records, line)
		}
	}
	return records
}

func (s section) comparisonRecords() [][]string {
	records := header("dataset,reading,method,rival,basis,metric,outcome," +
		"wins,ties,losses,pairs,p,difference,low,high," +
		"unscored,exact,rows,lead_rows,new_data_low,new_data_high")
	for _, b := range s.Blocks() {
		for _, view := range b.Block.Views {
			add := func(rival, basis string, c results.Contest) {
				line := record(b.datasetField(), view.Reading, s.Item.Method, rival, basis)
				records = append(records, append(line, contestFields(c)...))
			}
			for _, c := range view.Comparisons {
				add(c.Rival, "as run", c.Contest)
				if !c.Direct {
					add(c.Rival, "equal gradients", c.Equal)
				}
			}
		}
	}
	return records
}

func contestFields(c results.Contest) []string {
	none := results.Number(math.NaN())
	leadRows := cmp.Or(c.LeadRows, &none)
	newData := cmp.Or(c.NewData, &[2]results.Number{none, none})
	return record(c.Name, c.Standing, c.Wins, c.Ties, c.Losses, c.Pairs, c.P, c.Difference,
		c.Low, c.High, c.Unscored, c.Exact, c.Rows, *leadRows, newData[0], newData[1])
}

// columns turns named columns of numbers into records. Short ones are padded.
type columns struct {
	names  []string
	values [][]float64
}

func (c *columns) add(name string, values []float64) {
	c.names = append(c.names, name)
	c.values = append(c.values, values)
}

// addOrdinals adds a column that counts from 1 to n.
func (c *columns) addOrdinals(name string, n int) {
	values := make([]float64, n)
	for i := range values {
		values[i] = float64(i + 1)
	}
	c.add(name, values)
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
				digits = 16 // A count keeps every digit.
			}
			records[i+1][j] = results.Field(v, digits)
		}
	}
	return records
}
