package audit

import (
	"slices"

	"example.com/reproduce/internal/confusion"
)

// A metric is a score of a two-class confusion matrix.
type metric struct {
	name, label string
	ratio       confusion.Ratio // zero for balanced accuracy, which is the mean of two ratios
	parts       [2]*metric      // of a composite score: the two of which it is a function
}

var (
	accuracy    = &metric{name: "accuracy", label: "accuracy", ratio: confusion.Accuracy}
	precision   = &metric{name: "precision", label: "precision", ratio: confusion.Precision}
	recall      = &metric{name: "recall", label: "recall", ratio: confusion.Recall}
	specificity = &metric{name: "specificity", label: "specificity", ratio: confusion.Specificity}
	npv         = &metric{name: "npv", label: "NPV", ratio: confusion.NPV}

	f1 = &metric{
		name: "f1", label: "F1", ratio: confusion.F1, parts: [2]*metric{precision, recall},
	}
	balanced = &metric{
		name: "balanced_accuracy", label: "balanced accuracy", parts: [2]*metric{recall, specificity},
	}

	// metrics is in the order that sentences use, with the composite scores last.
	metrics = []*metric{accuracy, precision, recall, specificity, npv, f1, balanced}
)

// oneClassBalanced lists what programs report as balanced accuracy when a class is absent:
// its recall is left out, taken as 0, or taken as 1.
var oneClassBalanced = []confusion.Ratio{
	confusion.Accuracy,
	{Num: confusion.Sum{1, 0, 0, 1}, Den: confusion.Sum{2, 2, 2, 2}},
	{Num: confusion.Sum{2, 1, 1, 2}, Den: confusion.Sum{2, 2, 2, 2}},
}

// atLeast returns a sum of the counts that is non-negative where r ≥ p/q, or where r is 0/0.
func atLeast(r confusion.Ratio, p, q int64) (sum confusion.Sum) {
	for i := range sum {
		sum[i] = q*r.Num[i] - p*r.Den[i]
	}
	return sum
}

// atMost returns a sum of the counts that is non-negative where r ≤ p/q, or where r is 0/0.
func atMost(r confusion.Ratio, p, q int64) confusion.Sum { return atLeast(r, -p, -q) }

func metricNames() []string {
	names := make([]string, len(metrics))
	for i, m := range metrics {
		names[i] = m.name
	}
	return names
}

// Known reports whether the named metric can be checked.
func Known(name string) bool { return slices.Contains(metricNames(), name) }
