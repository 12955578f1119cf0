package report

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Schedule sets a method's parameters with their meanings.
func (p *page) Schedule(v results.Version) table {
	t := table{Head: []string{"Parameter", "Meaning"}}
	for _, parameter := range v.Parameters {
		t.Rows = append(t.Rows, []cell{p.formula(parameter.Math), p.plain(parameter.Description)})
	}
	return t
}

// Theorem sets a theorem's conditions.
func (p *page) Theorem(theorem results.Theorem) table {
	t := table{Head: []string{"Condition", "Status"}}
	for _, c := range theorem.Conditions {
		t.Rows = append(t.Rows, []cell{p.formula(c.Math), stack(p.status(c.Status), p.aside(c.Evidence))})
	}
	return t
}

// standing counts a theorem's conditions by status.
func standing(t results.Theorem) string {
	var parts []string
	for _, status := range []string{results.Violated, results.Holds, results.NotCheckable} {
		n := len(slices.DeleteFunc(slices.Clone(t.Conditions), func(c results.Condition) bool { return c.Status != status }))
		if status == results.Holds {
			status = words.Plural(n, status, "hold")
		}
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, status))
		}
	}
	return strings.Join(parts, ", ")
}
