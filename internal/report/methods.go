package report

import (
	"fmt"
	"strings"

	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// parameters sets the schedules of the item's methods.
func (s section) parameters() table {
	p := s.Page
	t := table{Head: []string{"Method", "Parameters"}}
	for _, name := range s.Item.Methods {
		method := p.Methods[p.MethodIndex(name)]
		var formulas []cell
		for _, parameter := range method.Versions[0].Parameters {
			formulas = append(formulas, p.formula(parameter.Math))
		}
		t.Rows = append(t.Rows, []cell{p.methodName(name, method.Ours), join(" &emsp; ", formulas)})
	}
	return t
}

// Schedule sets a method's parameters with their meanings.
func (p *page) Schedule(v results.Version) table {
	t := table{Head: []string{"Parameter", "Meaning"}}
	for _, parameter := range v.Parameters {
		t.Rows = append(t.Rows, []cell{p.formula(parameter.Math), plain(parameter.Description)})
	}
	return t
}

// Theorem sets a theorem's conditions.
func (p *page) Theorem(theorem results.Theorem) table {
	t := table{Head: []string{"Condition", "Status"}}
	for _, c := range theorem.Conditions {
		status := stack(p.status(string(c.Status)), p.aside(prose.Evidence(c)))
		t.Rows = append(t.Rows, []cell{p.formula(c.Math), status})
	}
	return t
}

// standing counts a theorem's conditions by status.
func standing(theorem results.Theorem) string {
	counts := map[string]int{}
	for _, c := range theorem.Conditions {
		counts[string(c.Status)]++
	}
	var parts []string
	if n := counts[string(results.Violated)]; n > 0 {
		parts = append(parts, fmt.Sprintf("%d violated", n))
	}
	if n := counts[string(results.Holds)]; n > 0 {
		parts = append(parts, fmt.Sprintf("%d %s", n, words.Plural(n, "holds", "hold")))
	}
	if n := counts[string(results.NotCheckable)]; n > 0 {
		parts = append(parts, fmt.Sprintf("%d not checkable", n))
	}
	return strings.Join(parts, ", ")
}

// Endings sets how many of a method's runs stopped or ended early, when, and why.
func (p *page) Endings(m results.Method) table {
	t := table{Head: []string{"Data set", "Runs", "Iterations done", "Why they ended"}}
	for _, e := range m.Endings {
		dataset := plain(p.Dataset(e.Dataset).Title)
		if e.Varied {
			dataset = p.remarked(dataset, "other readings or settings")
		}
		runs := plain(words.Int(e.Runs) + " of " + words.Int(e.Of))
		when := plain(words.IntRange(e.Least, e.Most))
		if e.Least < e.Most {
			when = p.remarked(when, "median "+words.Int(e.Median))
		}
		why := "Stopped: a stop held"
		if e.Fault != "" {
			why = "Ended early: " + e.Fault
		}
		t.Rows = append(t.Rows, []cell{dataset, runs, when, plain(why)})
	}
	return t
}
