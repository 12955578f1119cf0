package audit

import "slices"

// A form weighs the four counts, in the order TP, FP, FN, TN.
type form [4]int64

// A ratio is a quotient of two forms.
type ratio struct{ num, den form }

// atLeast returns the form that is non-negative where r ≥ p/q, or where r is 0/0.
func (r ratio) atLeast(p, q int64) (f form) {
	for i := range f {
		f[i] = q*r.num[i] - p*r.den[i]
	}
	return f
}

// atMost returns the form that is non-negative where r ≤ p/q, or where r is 0/0.
func (r ratio) atMost(p, q int64) form { return r.atLeast(-p, -q) }

// A metric is a score of a two-class confusion matrix.
type metric struct {
	name, label string
	ratio       // zero for balanced accuracy, which is the mean of two ratios
}

var (
	accuracy    = &metric{"accuracy", "accuracy", ratio{form{1, 0, 0, 1}, form{1, 1, 1, 1}}}
	precision   = &metric{"precision", "precision", ratio{form{1, 0, 0, 0}, form{1, 1, 0, 0}}}
	recall      = &metric{"recall", "recall", ratio{form{1, 0, 0, 0}, form{1, 0, 1, 0}}}
	specificity = &metric{"specificity", "specificity", ratio{form{0, 0, 0, 1}, form{0, 1, 0, 1}}}
	npv         = &metric{"npv", "NPV", ratio{form{0, 0, 0, 1}, form{0, 0, 1, 1}}}
	f1          = &metric{"f1", "F1", ratio{form{2, 0, 0, 0}, form{2, 1, 1, 0}}}
	balanced    = &metric{name: "balanced_accuracy", label: "balanced accuracy"}

	// metrics is in the order that sentences use, with the composite scores last.
	metrics = []*metric{accuracy, precision, recall, specificity, npv, f1, balanced}
)

// parts names the two scores of which a composite score is a function.
var parts = map[*metric][2]*metric{
	f1:       {precision, recall},
	balanced: {recall, specificity},
}

// oneClassBalanced lists what programs report as balanced accuracy when a class is absent:
// its recall is left out, taken as 0, or taken as 1.
var oneClassBalanced = []ratio{
	accuracy.ratio,
	{form{1, 0, 0, 1}, form{2, 2, 2, 2}},
	{form{2, 1, 1, 2}, form{2, 2, 2, 2}},
}

// Metrics returns the names of the metrics that can be checked.
func Metrics() []string {
	names := make([]string, len(metrics))
	for i, m := range metrics {
		names[i] = m.name
	}
	return names
}

// Known reports whether the named metric can be checked.
func Known(name string) bool { return slices.Contains(Metrics(), name) }
