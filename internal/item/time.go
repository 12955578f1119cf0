package item

import (
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/results"
)

// refuseTime returns an error if a claim, whose metric is named at a place, rests on time.
func (it *Item) refuseTime(metric decode.Text) error {
	if !it.queries[0].Metric.IsTime() {
		return nil
	}
	return metric.Errorf("time depends on the machine and the code, so a claim on it can get no " +
		"verdict; use gradients or iterations, and show time in a table")
}

// addTimes sets the printed times beside the measured ones.
func (g *grid) addTimes(view *results.View) {
	for _, c := range g.printedTimes[g.dataset.Name] {
		printed := &results.PrintedTime{Text: c.Value, Value: results.Number(c.value)}
		view.Rows[g.rowOf(c)].Cells[c.column].PrintedTime = printed
	}
}
