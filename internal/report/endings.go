package report

import (
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Endings sets how many of a method's runs stopped or ended early, when, and why.
func (p *page) Endings(m results.Method) table {
	t := table{Head: []string{"Data set", "Runs", "Iterations done", "Why they ended"}}
	for _, e := range m.Endings {
		dataset := p.plain(p.Dataset(e.Dataset).Title)
		if e.Varied {
			dataset = stack(dataset, p.aside("other readings or settings"))
		}
		runs := p.plain(words.Int(e.Runs) + " of " + words.Int(e.Of))
		when := p.plain(words.Range(words.Int(e.Least), words.Int(e.Most)))
		if e.Least < e.Most {
			when = stack(when, p.aside("median "+words.Int(e.Median)))
		}
		why := "Stopped: a stop held"
		if e.Fault != "" {
			why = "Ended early: " + e.Fault
		}
		t.Rows = append(t.Rows, []cell{dataset, runs, when, p.plain(why)})
	}
	return t
}
