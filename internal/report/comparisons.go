package report

import (
	"fmt"

	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// comparisons sets a claimed method against each rival.
func (s section) comparisons(view *results.View) table {
	p := s.Page
	t := table{
		Head: []string{"Against", "Outcome", "Medians", "Mean difference", "At equal gradients"},
	}
	for _, c := range view.Comparisons {
		cost := "in gradients"
		if c.Budget > 0 {
			cost = words.Count(c.Budget, "gradient")
		}
		t.Rows = append(t.Rows, []cell{
			p.methodName(c.Rival, c.Baseline),
			p.outcome(c.Contest),
			plain(medians(c.Contest)),
			s.difference(c.Contest),
			p.outcome(c.Equal, p.aside(cost+": "+medians(c.Equal))),
		})
	}
	return t
}

// outcome sets the standing of a contest, over its tally and any further lines.
func (m *markup) outcome(c results.Contest, further ...cell) cell {
	tally := fmt.Sprintf("%d won, %d tied, %d lost", c.Wins, c.Ties, c.Losses)
	return stack(append([]cell{m.status(string(c.Standing)), m.aside(tally)}, further...)...)
}

func medians(c results.Contest) string {
	own := prose.Rerun(c.Unit, c.Own, false).Centre
	other := prose.Rerun(c.Unit, c.Other, false).Centre
	if c.Own.Scored+c.Other.Scored == 0 && own == other {
		return "both " + own
	}
	return own + " vs " + other
}

// difference sets the mean difference of a contest, with its confidence interval.
func (s section) difference(c results.Contest) cell {
	if c.Pairs == 0 {
		return plain("no pairs")
	}
	mean := prose.Estimate{Centre: prose.Signed(c.Unit, c.Difference)}
	if c.Pairs > 1 {
		mean.Band = prose.Signed(c.Unit, c.Low) + ", " + prose.Signed(c.Unit, c.High)
	}
	if c.Pairs < s.Dataset().Seeds {
		mean.Remark = "over " + words.Count(c.Pairs, "pair")
	}
	return s.Page.remarked(s.Page.estimate(mean), mean.Remark)
}
