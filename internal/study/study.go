// Package study turns an experiment into results: it asks the runner for what
// each item needs, and then judges the paper by what came back.
package study

import (
	"context"
	"slices"

	"example.com/reproduce/internal/input"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/internal/words"
	"example.com/reproduce/solvers"
)

// Study is an experiment with its runs planned.
type Study struct {
	in     *input.Input
	plan   *runner.Plan
	setups map[place]setup
	series map[request]*runner.Series
	// compiled holds each request's own method. A shared series has only the first's.
	compiled map[request]*solvers.Method
	// requests lists the keys of series in the order that they were made.
	requests []request
	columns  []column
	verdicts map[block]*results.Verdict
	// listed holds the places that runs.csv lists.
	listed map[place]bool
}

// New plans the runs. Every error in the input that needs no run is found here.
func New(in *input.Input) (*Study, error) {
	s := &Study{
		in: in, plan: runner.NewPlan(in), setups: map[place]setup{}, series: map[request]*runner.Series{},
		compiled: map[request]*solvers.Method{}, verdicts: map[block]*results.Verdict{}, listed: map[place]bool{},
	}
	s.chooseColumns()
	for _, r := range in.Readings {
		if err := s.wantReading(r); err != nil {
			return nil, err
		}
	}
	for _, it := range in.Items {
		for _, b := range s.blocks(it) {
			if err := s.wantBlock(b); err != nil {
				return nil, err
			}
		}
	}
	if err := s.refuseIdleSettings(); err != nil {
		return nil, err
	}
	return s, nil
}

// Size returns the number of runs, and their most iterations in all.
func (s *Study) Size() (runs, iterations int) { return s.plan.Size() }

// Run executes the plan and returns the results, without their summary.
func (s *Study) Run(ctx context.Context, jobs int, progress func(done, total int)) (*results.Results, error) {
	if err := s.plan.Execute(ctx, jobs, progress); err != nil {
		return nil, err
	}
	// A reading that a verdict cites is shown in full, which can take more runs.
	if err := s.judge(); err != nil {
		return nil, err
	}
	if err := s.plan.Execute(ctx, jobs, func(int, int) {}); err != nil {
		return nil, err
	}

	r := &results.Results{Head: results.Head{Format: results.Format, ID: s.in.ID, StandIn: s.in.StandIn(), Paper: s.in.Paper}}
	anchors := words.Slugs{}
	for _, reserved := range results.Sections {
		anchors.New(reserved)
	}
	for _, it := range s.in.Items {
		r.Items = append(r.Items, s.item(it, anchors.New(it.ID.Value)))
	}
	r.Findings, r.Joint = findings(r.Items), s.joint(s.in.Items...)
	r.Datasets, r.Methods, r.Sensitivity = s.Datasets(), s.methods(), s.sensitivity()
	r.DropUnshownRanges()
	r.Notation, r.Assumptions, r.Repairs = s.notation(), s.assumptions(), s.repairs()
	r.Readings, r.Runs, r.Digest = s.readings(), s.runs(), s.digest()
	r.Provenance.Inputs = s.in.Files
	r.Provenance.Runs, _ = s.Size()
	for _, d := range r.Datasets {
		r.Provenance.Seeds = max(r.Provenance.Seeds, d.Seeds)
	}
	return r, nil
}

// theirs lists the paper's own methods.
func (s *Study) theirs() []string {
	return withoutOurs(s.in.Methods.Keys(), func(name string) bool { return s.in.Method(name).Ours })
}

// theirData lists the paper's own data sets.
func (s *Study) theirData() []string {
	return withoutOurs(s.in.Datasets.Keys(), func(name string) bool { return s.in.Dataset(name).Ours })
}

// withoutOurs drops the names that are marked ours, unless all are.
func withoutOurs(names []string, ours func(string) bool) []string {
	if own := slices.DeleteFunc(slices.Clone(names), ours); len(own) > 0 {
		return own
	}
	return names
}
