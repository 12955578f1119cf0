package metric

import "slices"

// OfPredictions reports whether the metric needs only a model's predictions for some rows. Those
// are the metrics that a model has if it is fitted in one go.
func (m *Metric) OfPredictions() bool {
	if _, counted := m.evaluator.(ofCounts); counted {
		return true
	}
	return slices.ContainsFunc(m.needs, func(n need) bool {
		return n.what == aRanking.what || n.what == aRegression.what
	})
}
