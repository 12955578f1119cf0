// Package metric is the catalogue of what can be measured on a run.
package metric

import "slices"

// Needs is what a data set must offer for a metric to exist on it.
type Needs int

// What a metric can need.
const (
	Nothing Needs = iota
	Classes
	Values // a regression target
	Signal // a known solution
)

// Metric describes one quantity.
type Metric struct {
	Name  string
	Label string // in lower case, for sentences
	// Score is the name without its sample, as in "accuracy"; Sample is "train",
	// "test" or empty.
	Score, Sample string
	Needs         Needs
	// Of names the metric whose whole history this one sums up.
	Of string
	// InGradients names the same duration counted in gradients.
	InGradients string
	Percent     bool // and higher is better; otherwise lower is
	Duration    bool // a count of iterations or gradients
	PerClass    bool // depends on which class is positive
}

// Curve reports whether the metric has a value at every iterate.
func (m *Metric) Curve() bool { return m.Of == "" && !m.Duration }

// Counted reports whether the metric is a function of one confusion matrix.
func (m *Metric) Counted() bool { return m.Needs == Classes && m.Curve() && m.Score != "auc" }

// Logarithmic reports whether the metric spans orders of magnitude.
func (m *Metric) Logarithmic() bool { return m.Curve() && m.Sample == "" }

// NeedsOptimum reports whether the metric is measured from the true optimum.
func (m *Metric) NeedsOptimum() bool { return m.Name == "gap" || m.Of == "gap" }

var all = catalogue()

func catalogue() []*Metric {
	list := []*Metric{
		{Name: "objective", Label: "objective"},
		{Name: "gap", Label: "relative objective gap"},
		{Name: "residual", Label: "fixed-point residual"},
		{Name: "mse", Label: "mean squared error", Needs: Signal},
		{Name: "iterations", Label: "iterations", Duration: true, InGradients: "gradients"},
		{Name: "gradients", Label: "gradients", Duration: true, InGradients: "gradients"},
		{Name: "stable_iteration", Label: "iterations to stable accuracy", Needs: Classes, Of: "test_accuracy", Duration: true, InGradients: "stable_gradients"},
		{Name: "stable_gradients", Label: "gradients to stable accuracy", Needs: Classes, Of: "test_accuracy", Duration: true, InGradients: "stable_gradients"},
		{Name: "iterations_to_gap", Label: "iterations to the gap tolerance", Of: "gap", Duration: true, InGradients: "gradients_to_gap"},
		{Name: "gradients_to_gap", Label: "gradients to the gap tolerance", Of: "gap", Duration: true, InGradients: "gradients_to_gap"},
	}
	for _, m := range list {
		m.Score = m.Name
	}
	for _, sample := range [][2]string{{"train", "training"}, {"test", "test"}} {
		for _, m := range []Metric{
			{Score: "accuracy", Label: "accuracy", Needs: Classes},
			{Score: "precision", Label: "precision", Needs: Classes, PerClass: true},
			{Score: "recall", Label: "recall", Needs: Classes, PerClass: true},
			{Score: "specificity", Label: "specificity", Needs: Classes, PerClass: true},
			{Score: "npv", Label: "NPV", Needs: Classes, PerClass: true},
			{Score: "f1", Label: "F1", Needs: Classes, PerClass: true},
			{Score: "balanced_accuracy", Label: "balanced accuracy", Needs: Classes},
			{Score: "auc", Label: "AUC", Needs: Classes, PerClass: true},
			{Score: "rmse", Label: "RMSE", Needs: Values},
			{Score: "mae", Label: "MAE", Needs: Values},
		} {
			m.Sample, m.Name, m.Label, m.Percent = sample[0], sample[0]+"_"+m.Score, sample[1]+" "+m.Label, m.Needs == Classes
			list = append(list, &m)
		}
		accuracy := sample[0] + "_accuracy"
		list = append(list, &Metric{
			Name: "best_" + accuracy, Label: "best " + sample[1] + " accuracy", Score: "best", Sample: sample[0],
			Needs: Classes, Of: accuracy, Percent: true,
		})
	}
	return list
}

// Named returns a metric, or nil if there is none of that name.
func Named(name string) *Metric {
	if i := slices.IndexFunc(all, func(m *Metric) bool { return m.Name == name }); i >= 0 {
		return all[i]
	}
	return nil
}

// Names lists every metric.
func Names() []string {
	names := make([]string, len(all))
	for i, m := range all {
		names[i] = m.Name
	}
	return names
}
