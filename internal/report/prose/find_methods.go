package prose

import (
	"slices"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// conditions reports the paper's methods whose parameters meet none of their theorems.
func (s *summary) conditions() {
	isMended := func(v results.Version) bool { return v.Theorems != nil && v.Violation() == nil }
	var methods words.Groups
	for _, m := range s.Methods {
		violated := m.Versions[0].Violation()
		if violated == nil || m.Ours {
			continue
		}
		said := violated.Text + " (" + Evidence(*violated) + ")"
		if i := slices.IndexFunc(m.Versions, isMended); i > 0 {
			said += ", which the repair " + m.Versions[i].Reading + " mends"
		}
		methods.Add(m.Name, said)
	}
	clauses := methods.Each(func(names []string, said string) string {
		return "the parameters of " + words.List(names) + " violate the convergence condition " + said
	})
	text := introduce("On numerical evidence, ", clauses)
	s.add(rankConditionViolated, "conditions", "methods", text)
}

// safeguards reports the branches of the paper's parameters that no run took.
func (s *summary) safeguards() {
	if s.StandIn {
		return
	}
	var methods words.Groups
	for _, m := range s.Methods {
		if len(m.Idle) > 0 && !m.Ours {
			methods.Add(m.Name, "the branch "+m.Idle[0].Text+" of "+m.Idle[0].Parameter)
		}
	}
	clauses := methods.Each(func(names []string, said string) string {
		return said + " in " + words.List(names)
	})
	text := introduce("A safeguard never acts in any run: ", clauses)
	s.add(rankIdleSafeguard, "safeguards", "methods", text)
}
