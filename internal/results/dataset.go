package results

import (
	"fmt"
	"strings"

	"example.com/reproduce/internal/words"
)

// StandInMark goes on every table and figure that is not from the real data.
const StandInMark = "Synthetic stand-in data"

// Dataset describes the data as it was run.
type Dataset struct {
	Name    string `json:"name"`
	Title   string `json:"title"`
	Credit  string `json:"credit,omitempty"`
	Ours    bool   `json:"ours,omitempty"`
	StandIn bool   `json:"stand_in,omitempty"`
	// Rows and Features are a table's, or the sides of a matrix.
	Rows       int       `json:"rows"`
	Features   int       `json:"features"`
	Target     string    `json:"target,omitempty"`
	Columns    []Feature `json:"columns,omitempty"`
	Classes    []string  `json:"classes,omitempty"`
	ClassSizes []int     `json:"class_sizes,omitempty"`
	Positive   string    `json:"positive,omitempty"`
	// Filled counts cells; Dropped and Unlabelled count rows that were left out.
	Filled     int       `json:"filled,omitempty"`
	Dropped    int       `json:"dropped,omitempty"`
	Unlabelled int       `json:"unlabelled,omitempty"`
	Train      int       `json:"train,omitempty"`
	Test       int       `json:"test,omitempty"`
	Seeds      int       `json:"seeds"`
	Folds      int       `json:"folds"`
	Settings   []Setting `json:"settings"`
}

// Feature describes a column of a table.
type Feature struct {
	Name       string `json:"name"`
	Categories int    `json:"categories,omitempty"`
	// Min and Max are the values of single cells, so they are nil unless an item shows them.
	Min     *Number `json:"min,omitempty"`
	Max     *Number `json:"max,omitempty"`
	Missing int     `json:"missing,omitempty"`
}

// DropUnshownRanges removes the least and greatest value of each column that no
// item describes. A report is often published where its data may not be.
func (r *Results) DropUnshownRanges() {
	shown := map[string]bool{}
	for _, item := range r.Items {
		for _, block := range item.Blocks {
			shown[block.Dataset] = shown[block.Dataset] || item.Kind == "data"
		}
	}
	for _, d := range r.Datasets {
		for j := range d.Columns {
			if column := &d.Columns[j]; !shown[d.Name] {
				column.Min = nil
				column.Max = nil
			}
		}
	}
}

// Setting is a value under as-printed. Origin is "stated", "assumed" or "default".
type Setting struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Origin string `json:"origin"`
}

// Describe words a data set.
func (d Dataset) Describe() string {
	if d.Columns == nil {
		return fmt.Sprintf("A %s × %s matrix.", words.Int(d.Rows), words.Int(d.Features))
	}
	text := fmt.Sprintf("%s and %s", words.Count(d.Rows, "row"), words.Count(d.Features, "feature"))
	if d.StandIn {
		text = StandInMark + " of " + text
	}
	var classes []string
	for i, class := range d.Classes[:min(len(d.Classes), 20)] {
		classes = append(classes, fmt.Sprintf("%s (%s)", class, words.Count(d.ClassSizes[i], "row")))
	}
	if len(d.Classes) > len(classes) {
		classes = append(classes, fmt.Sprintf("%d more", len(d.Classes)-len(classes)))
	}
	if text += ". The target is " + d.Target; classes != nil {
		text += ", with the classes " + words.List(classes)
	}
	if d.Positive != "" {
		text += "; " + d.Positive + " is positive"
	}
	text += "."
	for i, n := range []int{d.Filled, d.Dropped, d.Unlabelled} {
		if n > 0 {
			text += fmt.Sprintf([]string{
				" Missing cells filled from the training rows: %s.", " Rows dropped for a missing cell: %s.", " Rows left out for a missing target: %s.",
			}[i], words.Int(n))
		}
	}
	if d.Credit != "" {
		text += " Source: " + strings.TrimSuffix(d.Credit, ".") + "."
	}
	return text
}
