package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/metric"
)

func (e *Experiment) checkItems() error {
	if len(e.Items) == 0 {
		e.addDefaultItems()
	}
	seen := map[string]int{}
	for i, it := range e.Items {
		for _, step := range []func(*Item) error{
			(*Item).checkKeys, e.checkNames, e.chooseMetrics, e.chooseDatasets, e.chooseMethods, e.expandSweep, e.readPrinted,
		} {
			if err := step(it); err != nil {
				return err
			}
		}
		if it.Judged() && it.Repairs != nil {
			return it.At.Errorf("an item with a verdict is tried under every repair; remove its repairs")
		}
		if it.ID.Value == "" {
			it.ID = decode.Text{Value: fmt.Sprintf("%s-%d", it.Kind(), i+1), Pos: it.At}
		}
		if line, twice := seen[it.ID.Value]; twice {
			return it.ID.Errorf("the id %q is also on line %d", it.ID.Value, line)
		}
		seen[it.ID.Value] = it.ID.Line
	}
	return nil
}

// addDefaultItems adds a table for each kind of data set, and one figure.
func (e *Experiment) addDefaultItems() {
	tables := map[metric.Needs]*Item{}
	curve := &Item{At: e.Format.Pos, Figure: "curve", Ours: true}
	for _, d := range e.Datasets {
		kind := e.Offers(d.Key.Value)
		if tables[kind] == nil {
			tables[kind] = &Item{At: e.Format.Pos, Table: "scores", Ours: true}
			e.Items = append(e.Items, tables[kind])
		}
		tables[kind].Datasets, curve.Datasets = append(tables[kind].Datasets, d.Key), append(curve.Datasets, d.Key)
	}
	e.Items = append(e.Items, curve)
}

// checkKeys refuses keys that the item's kind would ignore.
func (it *Item) checkKeys() error {
	if count(it.Table != "", it.Figure != "", it.Best != nil, it.Bound != nil) != 1 {
		return it.At.Errorf("an item takes one of table, figure, best and bound")
	}
	for _, rule := range []struct {
		key   string
		given bool
		kinds string
	}{
		{"metrics", it.Metrics != nil, "scores, sweep, curve, spread"},
		{"metric", it.Metric.Value != "", "scores, sweep, curve, spread"},
		{"printed", it.Printed != nil, "data, splits, scores, sweep"},
		{"printed_as", it.PrintedAs != "", "scores, sweep"},
		{"beside", it.Beside != nil, "scores, sweep"},
		{"averaged_over", it.AveragedOver != 0, "scores, sweep"},
		{"show", it.Show != "", "scores, sweep"},
		{"average", it.Average != "", "scores, sweep, curve, spread, roc, best, bound"},
		{"vary", it.Vary != nil, "sweep"},
		{"against", it.Against != nil, "curve"},
		{"scale", it.Scale != "", "curve"},
		{"claim", it.Claim != "", "best, bound"},
	} {
		if rule.given && !slices.Contains(strings.Split(rule.kinds, ", "), it.Kind()) {
			return it.At.Errorf("an item of the kind %s takes no %s; that key is for: %s", it.Kind(), rule.key, rule.kinds)
		}
	}
	switch b := it.Bound; {
	case it.Metrics != nil && it.Metric.Value != "":
		return it.At.Errorf("give metric or metrics, not both")
	case (it.Table == "parameters" || it.Table == "settings") && (it.Repairs != nil || it.Settings != nil):
		return it.At.Errorf("a table of %s shows them as printed, so it takes no repairs or settings", it.Table)
	case it.Table == "sweep" && len(it.Vary) == 0:
		return it.At.Errorf("a sweep needs vary")
	case b != nil && b.AtLeast == nil && b.AtMost == nil:
		return b.At.Errorf("a bound needs at_least or at_most")
	case b != nil && b.AtLeast != nil && b.AtMost != nil && *b.AtLeast > *b.AtMost:
		return b.At.Errorf("at_least is above at_most")
	}
	if it.Against = slices.Compact(it.Against); len(it.Against) == 0 {
		it.Against = []string{"iterations"}
	}
	return nil
}

func (e *Experiment) checkNames(it *Item) error {
	err := cmp.Or(known(e.Datasets, "data set", it.Datasets...), known(e.Methods, "method", it.Methods...), known(e.Repairs, "repair", it.Repairs...))
	if err == nil && it.Best != nil {
		return known(e.Methods, "method", append([]decode.Text{it.Best.Method}, it.Best.Over...)...)
	}
	return err
}

func (e *Experiment) chooseMetrics(it *Item) error {
	var defaults []string
	first := e.Datasets[0].Key.Value
	if len(it.Datasets) > 0 {
		first = it.Datasets[0].Value
	}
	switch usual := e.Usual(first); {
	case it.Best != nil:
		it.Metrics = []decode.Text{it.Best.Metric}
	case it.Bound != nil:
		it.Metrics = []decode.Text{it.Bound.Metric}
	case it.Metric.Value != "":
		it.Metrics = []decode.Text{it.Metric}
	case len(it.Metrics) > 0:
	case (it.Table == "scores" || it.Table == "sweep") && it.Printed != nil:
		return it.At.Errorf("printed values need metrics, to name their columns")
	case it.Table == "scores" || it.Table == "sweep":
		defaults = usual
	case it.Figure == "spread":
		defaults = usual[len(usual)-1:]
	case it.Figure != "":
		defaults = []string{map[string]string{"curve": "objective", "confusion": "test_accuracy", "roc": "test_auc", "signal": "mse"}[it.Figure]}
	}
	for _, name := range defaults {
		it.Metrics = append(it.Metrics, decode.Text{Value: name, Pos: it.At})
	}
	for _, name := range slices.Concat(it.Metrics, it.Beside) {
		m := metric.Named(name.Value)
		switch {
		case m == nil && metric.Named("test_"+name.Value) != nil:
			return name.Errorf("unknown metric %q; did you mean \"test_%[1]s\" or \"train_%[1]s\"?", name.Value)
		case m == nil:
			return decode.Unknown(name, "metric", metric.Names())
		case slices.Contains(it.Shown, m):
			return name.Errorf("the metric %s is listed twice", m.Name)
		case it.Figure == "curve" && !m.Curve():
			return name.Errorf("%s has one value a run, so it makes no curve; use figure: spread", m.Name)
		case it.Bound != nil && it.Bound.Class.Value != "" && !m.PerClass:
			return it.Bound.Class.Errorf("%s is the same for every class; remove class", m.Name)
		}
		if b := it.Bound; b != nil && m.Percent && b.AtLeast != nil && *b.AtLeast > 0 && *b.AtLeast < 1 {
			return b.At.Errorf("%s is in percent; write at_least: %.6g", m.Name, 100**b.AtLeast)
		}
		it.Shown = append(it.Shown, m)
	}
	return nil
}

func (e *Experiment) chooseDatasets(it *Item) error {
	unfit := func(dataset string) error {
		if it.Table == "splits" && !e.Dataset(dataset).Table() {
			return it.At.Errorf("the data set %q has no split", dataset)
		}
		for _, m := range it.Shown {
			if m.Needs != metric.Nothing && m.Needs != e.Offers(dataset) {
				needs := map[metric.Needs]string{metric.Classes: "classes", metric.Values: "task: regression", metric.Signal: "a known signal or solution"}
				return it.At.Errorf("%s needs %s, which the data set %q does not have", m.Name, needs[m.Needs], dataset)
			}
		}
		return nil
	}
	if len(it.Datasets) == 0 {
		var fit, own []decode.Text
		for _, d := range e.Datasets {
			printed := it.Printed != nil && slices.Contains(it.Printed.Entries.Keys(), d.Key.Value)
			if printed || unfit(d.Key.Value) == nil {
				fit = append(fit, d.Key)
				if printed || !d.Value.Ours {
					own = append(own, d.Key)
				}
			}
		}
		if it.Datasets = own; own == nil {
			it.Datasets = fit
		}
		if fit == nil {
			return unfit(e.Datasets[0].Key.Value)
		}
	}
	for _, d := range it.Datasets {
		if err := unfit(d.Value); err != nil {
			return err
		}
	}
	return nil
}

func (e *Experiment) chooseMethods(it *Item) error {
	if len(it.Methods) == 0 {
		theirs := slices.ContainsFunc(e.Methods, func(m decode.Entry[Method]) bool { return !m.Value.Ours })
		for _, m := range e.Methods {
			if it.Bound == nil || !theirs || !m.Value.Ours {
				it.Methods = append(it.Methods, m.Key)
			}
		}
	}
	if b := it.Best; b != nil && len(b.Over) == 0 {
		b.Over = slices.DeleteFunc(slices.Clone(it.Methods), func(m decode.Text) bool {
			return m.Value == b.Method.Value || e.Method(m.Value).Ours
		})
		if len(b.Over) == 0 {
			return b.Method.Errorf("%s has no rival; list some under over", b.Method.Value)
		}
	}
	return nil
}
