package report

import (
	"fmt"
	"strings"

	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// comparisons sets a claimed method against each rival.
func (s section) comparisons(v *results.View) table {
	p, it := s.Page, s.Item
	t := table{Head: []string{"Against", "Outcome", "Medians", "Mean difference", "At equal gradients"}}
	t.Caption = fmt.Sprintf("%s against each rival in %s, seed by seed, with 95%% confidence intervals. It is strictly the best on %d of %d seeds",
		it.Method, it.Columns[0].Label, v.StrictlyBest, s.Dataset().Seeds)
	tally := func(o results.Outcome) cell {
		return p.aside(fmt.Sprintf("%d won, %d tied, %d lost", o.Wins, o.Ties, o.Losses))
	}
	medians := func(o results.Outcome) string {
		both := make([]string, 2)
		for i, st := range []results.Stat{o.Own, o.Other} {
			value, _ := rerun(metric.Named(o.Metric), st, false)
			both[i], _, _ = strings.Cut(value, " [")
		}
		if o.Own.Scored+o.Other.Scored == 0 && both[0] == both[1] {
			return "both " + both[0]
		}
		return both[0] + " vs " + both[1]
	}
	for _, c := range v.Comparisons {
		m, difference := metric.Named(c.Metric), p.plain("no pairs")
		if c.Pairs > 1 {
			difference = p.interval(fmt.Sprintf("%s [%s, %s]",
				words.Signed(m, float64(c.Difference)), words.Signed(m, float64(c.Low)), words.Signed(m, float64(c.High))))
		} else if c.Pairs == 1 {
			difference = p.plain(words.Signed(m, float64(c.Difference)))
		}
		if c.Pairs > 0 && c.Pairs < s.Dataset().Seeds {
			difference = stack(difference, p.aside("over "+words.Count(c.Pairs, "pair")))
		}
		cost := "in gradients: "
		if c.Budget > 0 {
			cost = words.Count(c.Budget, "gradient") + ": "
		}
		t.Rows = append(t.Rows, []cell{
			p.methodName(c.Rival, c.Baseline), stack(p.status(c.Outcome.Outcome), tally(c.Outcome)), p.plain(medians(c.Outcome)), difference,
			stack(p.status(c.Equal.Outcome), tally(c.Equal), p.aside(cost+medians(c.Equal))),
		})
	}
	return t
}
