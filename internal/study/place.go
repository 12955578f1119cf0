package study

import (
	"cmp"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/runner"
)

// place is a data set under a reading, and under an item's own edits if it has any.
type place struct {
	dataset string
	reading *experiment.Reading
	variant *experiment.Variant
}

type setup struct {
	experiment.Setup
	positive int // the class, or −1
}

// request names a series. budget, unless 0, limits its gradients.
type request struct {
	place
	method string
	budget int
}

// block is an item on one data set.
type block struct {
	*experiment.Item
	dataset string
}

func (b block) at(r *experiment.Reading, variant int) place {
	p := place{dataset: b.dataset, reading: r}
	if len(b.Variants[variant].Edits) > 0 {
		p.variant = &b.Variants[variant]
	}
	return p
}

func (s *Study) blocks(it *experiment.Item) []block {
	var blocks []block
	for _, d := range it.Datasets {
		blocks = append(blocks, block{it, d.Value})
	}
	return blocks
}

func (p place) edits() []experiment.Edit {
	if p.variant == nil {
		return p.reading.Edits()
	}
	return append(p.reading.Edits(), p.variant.Edits...)
}

// request plans a series, once.
func (s *Study) request(r request) (*runner.Series, error) {
	if series := s.series[r]; series != nil {
		return series, nil
	}
	own, found := s.setups[r.place]
	if !found {
		var err error
		if own.Setup, err = s.in.Setup(r.dataset, r.edits()...); err != nil {
			return nil, err
		}
		if own.positive, err = s.in.Data[r.dataset].Class(own.Positive); err != nil {
			return nil, err
		}
		s.setups[r.place] = own
	}
	own.Budget = cmp.Or(r.budget, own.Budget)
	method, err := s.in.Compile(r.method, own.Stop, r.edits()...)
	if err != nil {
		return nil, err
	}
	series, err := s.plan.Series(r.dataset, own.Setup, method)
	if err == nil {
		s.series[r], s.compiled[r], s.requests = series, method, append(s.requests, r)
	}
	return series, err
}

// of returns a series that was planned.
func (s *Study) of(p place, method string) *runner.Series {
	return s.series[request{place: p, method: method}]
}

// measure fixes the class and the averaging of a metric, as an item would have
// them. The item may be nil.
func (s *Study) measure(p place, it *experiment.Item, m *metric.Metric) (runner.Measure, error) {
	measure, err := s.lone(p, it, m)
	if it == nil || !m.Counted() || s.setups[p].Split.Train > 0 {
		return measure, err
	}
	for _, other := range it.Shown {
		if !other.Counted() || other.Sample != m.Sample || other.Score == "accuracy" {
			continue
		}
		measure.Row.Scores += " " + other.Score
		if beside, _ := s.lone(p, it, other); other.PerClass {
			measure.Row.Class = beside.Class
			measure.Row.Average = beside.Average
		}
	}
	return measure, err
}

// lone is measure without the scores beside it.
func (s *Study) lone(p place, it *experiment.Item, m *metric.Metric) (runner.Measure, error) {
	if !m.PerClass {
		return runner.Measure{Metric: m}, nil
	}
	data := s.in.Data[p.dataset]
	measure := runner.Measure{Metric: m, Average: "binary", Class: s.setups[p].positive}
	switch {
	case it != nil && it.Bound != nil && it.Bound.Class.Value != "":
		var err error
		measure.Class, err = data.Class(it.Bound.Class)
		return measure, err
	case it != nil && it.Average == "binary" && measure.Class < 0:
		return measure, it.At.Errorf("average: binary needs a positive label on the data set %q", p.dataset)
	case it != nil && it.Average != "":
		measure.Average = it.Average
	case measure.Class < 0:
		measure.Average = "macro"
	}
	if measure.Average != "binary" {
		measure.Class = 0
	}
	return measure, nil
}

// planned is measure for one that was planned, and so has no error.
func (s *Study) planned(p place, it *experiment.Item, m *metric.Metric) runner.Measure {
	measure, _ := s.measure(p, it, m)
	return measure
}
