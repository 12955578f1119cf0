package report

import (
	"math"
	"strings"
	"testing"

	"example.com/reproduce/internal/results"
)

func TestNoPictureIsEmptyOrShownTwice(t *testing.T) {
	spread := func(stat results.Stat, values ...float64) results.Panel {
		return results.Panel{
			Shape:  results.SpreadPanel,
			Column: results.Column{Metric: results.Metric{Name: "waste", Label: "waste"}},
			Traces: []results.Trace{{Method: "A", Final: stat, Values: values}},
		}
	}
	full := spread(results.Stat{Median: 2, Low: 1, High: 3, Scored: 3}, 1, 2, 3)
	empty := spread(results.Stat{Diverged: 1}, math.NaN())
	block := results.Block{Dataset: "d", Panels: []results.Panel{empty, full, full}}
	r := oneItem(results.FigureShape, block)
	r.Methods = []results.Method{{Name: "A"}}
	files, err := render(t, "", r)
	if err != nil {
		t.Fatal(err)
	}
	page := string(files[HTMLFile])
	for text, want := range map[string]int{
		"<img ": 1,
		"<strong>Plot 1.</strong> Waste of 3 runs": 1,
		">Plot 1</a>":               1,
		"A diverges in the one run": 1,
	} {
		if got := strings.Count(page, text); got != want {
			t.Errorf("%q is there %d times, want %d", text, got, want)
		}
	}
}
