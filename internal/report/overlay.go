package report

import (
	"slices"

	"example.com/reproduce/internal/results"
)

// style picks a trace's colour and symbol. They are its method's, as in every other figure, unless
// the panel has a curve for each of some values, which then need a colour each.
func (d drawing) style(t results.Trace) int {
	if !slices.ContainsFunc(d.Traces, func(t results.Trace) bool { return t.Variant != "" }) {
		return d.section.Page.MethodIndex(t.Method)
	}
	var runs [][2]string
	for _, other := range d.Traces {
		if key := [2]string{other.Method, other.Variant}; !slices.Contains(runs, key) {
			runs = append(runs, key)
		}
	}
	return slices.Index(runs, [2]string{t.Method, t.Variant})
}

// dash tells the metrics of one panel apart. It is 0 where the panel has just one.
func (d drawing) dash(t results.Trace) int {
	if t.Of == nil {
		return 0
	}
	return 1 + slices.Index(d.Together, t.Of.Name)
}
