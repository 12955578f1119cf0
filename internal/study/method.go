package study

import (
	"slices"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/solvers"
)

// methods describes each method from the tree that ran.
func (s *Study) methods() []results.Method {
	var all []results.Method
	for _, name := range s.in.Methods.Keys() {
		m := results.Method{Name: name, Source: s.in.Definition(name).Source, Ours: s.in.Method(name).Ours, Idle: s.idle(name)}
		m.Gradients, m.FixedCost = s.printed(name).Cost()
		m.Endings = s.endings(name)
		m.Versions = []results.Version{s.version(name, s.in.Readings[0])}
		for _, repair := range s.in.Fixes {
			if slices.ContainsFunc(repair.Edits, func(e experiment.Edit) bool { return e.Method == name }) {
				m.Versions = append(m.Versions, changes(m.Versions[0], s.version(name, s.in.Reading(repair))))
			}
		}
		all = append(all, m)
	}
	return all
}

// printed returns a method as printed.
func (s *Study) printed(name string) *solvers.Method {
	return s.compiled[request{place: place{dataset: s.theirData()[0], reading: s.in.Readings[0]}, method: name}]
}

func (s *Study) notation() []results.Math {
	var all []results.Math
	for _, name := range s.in.Methods.Keys() {
		for _, m := range s.printed(name).Typeset().Notation {
			if !slices.Contains(all, results.Math(m)) {
				all = append(all, results.Math(m))
			}
		}
	}
	return all
}

func (s *Study) version(name string, r *experiment.Reading) results.Version {
	// A step that is a plain number is most at risk where L is largest.
	var lipschitz float64
	for _, dataset := range s.theirData() {
		for _, run := range s.of(place{dataset: dataset, reading: r}, name).Runs {
			lipschitz = max(lipschitz, run.Lipschitz)
		}
	}
	method := s.compiled[request{place: place{dataset: s.theirData()[0], reading: r}, method: name}]
	v, algorithm := results.Version{Reading: r.Name}, method.Typeset()
	for _, line := range algorithm.Steps {
		v.Steps = append(v.Steps, results.Step{Math: results.Math(line.Math), Depth: line.Depth})
	}
	for _, m := range algorithm.Init {
		v.Init = append(v.Init, results.Math(m))
	}
	for _, m := range algorithm.Stops {
		v.Stops = append(v.Stops, results.Math(m))
	}
	for _, p := range algorithm.Parameters {
		v.Parameters = append(v.Parameters, results.Parameter{Name: p.Name, Description: p.Description, Math: results.Math(p.Equation)})
	}
	for _, t := range method.Conditions(lipschitz) {
		theorem := results.Theorem{Name: t.Name, Status: string(t.Status)}
		for _, c := range t.Conditions {
			theorem.Conditions = append(theorem.Conditions, results.Condition{Math: results.Math(c.Math), Status: string(c.Status), Evidence: c.Evidence})
		}
		v.Theorems = append(v.Theorems, theorem)
	}
	return v
}

// changes leaves in a version only what differs from the first.
func changes(first, v results.Version) results.Version {
	if slices.Equal(first.Steps, v.Steps) && slices.Equal(first.Stops, v.Stops) {
		v.Steps, v.Init, v.Stops = nil, nil, nil
	}
	if slices.EqualFunc(first.Theorems, v.Theorems, func(a, b results.Theorem) bool {
		return slices.EqualFunc(a.Conditions, b.Conditions, func(c, d results.Condition) bool { return c.Status == d.Status })
	}) {
		v.Theorems = nil
	}
	v.Parameters = slices.DeleteFunc(v.Parameters, func(p results.Parameter) bool { return slices.Contains(first.Parameters, p) })
	return v
}

// idle lists the safeguards of a method as printed that acted in no run, under
// any reading.
func (s *Study) idle(name string) []results.Safeguard {
	acted := map[[3]string]bool{}
	id := func(g solvers.Safeguard) [3]string { return [3]string{g.Parameter, g.Of.Text, g.Branch.Text} }
	guards := map[*solvers.Method][]solvers.Safeguard{}
	for _, r := range s.requests {
		if series := s.series[r]; r.method == name {
			if guards[series.Method] == nil {
				guards[series.Method] = series.Method.Safeguards()
			}
			for i, g := range guards[series.Method] {
				acted[id(g)] = acted[id(g)] || series.Acted(i)
			}
		}
	}
	var idle []results.Safeguard
	printed := s.printed(name).Safeguards()
	for _, g := range printed {
		if !acted[id(g)] && (g.Within < 0 || acted[id(printed[g.Within])]) {
			idle = append(idle, results.Safeguard{Parameter: g.Parameter, Math: results.Math(g.Branch)})
		}
	}
	return idle
}
