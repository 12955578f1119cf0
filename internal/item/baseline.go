package item

import (
	"slices"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/lab"
)

func (p *paper) isBaseline(method string) bool {
	return p.Method(method).Baseline.Value != ""
}

func (p *paper) hasOnlyBaselines() bool {
	for _, method := range p.Methods {
		if !p.isBaseline(method.Key.Value) {
			return false
		}
	}
	return true
}

// leaveOutBaselines takes the baselines out of an item that compares or judges a metric which they
// do not have, since a missing value would count as a loss. To name one there is an error.
func (it *Item) leaveOutBaselines(named ...decode.Text) error {
	if slices.ContainsFunc(it.queries, func(q lab.Query) bool { return q.Metric.OfPredictions }) {
		return nil
	}
	lacked := it.queries[0].Metric.Name
	for _, name := range slices.Concat(named, it.keys.Methods) {
		if it.paper.isBaseline(name.Value) {
			return name.Errorf("%s is a baseline, which has no %s", name.Value, lacked)
		}
	}
	it.facts.Methods = slices.DeleteFunc(slices.Clone(it.facts.Methods), it.paper.isBaseline)
	if len(it.facts.Methods) == 0 {
		return it.keys.At.Errorf("the methods are all baselines, which have no %s", lacked)
	}
	return nil
}
