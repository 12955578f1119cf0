package study

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/solvers"
)

// column is a metric of runs.csv, measured on each data set as the first item
// that uses it there does.
type column struct {
	*metric.Metric
	name, label string
	suffix      string                      // tells it from another column of the same metric
	items       map[string]*experiment.Item // by data set; nil for a usual metric
}

// chooseColumns lists the metrics that the items use, then the usual ones.
func (s *Study) chooseColumns() {
	add := func(it *experiment.Item, m *metric.Metric, dataset string) {
		c := column{Metric: m, name: m.Name, label: m.Label, items: map[string]*experiment.Item{}}
		if it != nil {
			if c.label, c.suffix = s.label(it, m), it.Average; it.Bound != nil && it.Bound.Class.Value != "" {
				c.suffix = "class_" + it.Bound.Class.Value
			}
		}
		i := slices.IndexFunc(s.columns, func(other column) bool { return other.Metric == m && other.label == c.label })
		if i < 0 {
			i, s.columns = len(s.columns), append(s.columns, c)
		}
		if _, found := s.columns[i].items[dataset]; !found {
			s.columns[i].items[dataset] = it
		}
	}
	for _, it := range s.in.Items {
		for _, m := range it.Shown {
			for _, d := range it.Datasets {
				add(it, m, d.Value)
			}
		}
	}
	for _, dataset := range s.in.Datasets.Keys() {
		for _, name := range s.in.Usual(dataset) {
			add(nil, metric.Named(name), dataset)
		}
	}
	// Where a metric is measured in several ways, the plain way keeps the name.
	for i, c := range s.columns {
		if c.label != c.Label && slices.ContainsFunc(s.columns, func(o column) bool { return o.Metric == c.Metric && o.label != c.label }) {
			s.columns[i].name += "_" + c.suffix
		}
	}
}

// measured returns a column's measure, if the series has it.
func (s *Study) measured(c column, p place, series *runner.Series) (runner.Measure, bool) {
	it, used := c.items[p.dataset]
	if !used {
		return runner.Measure{}, false
	}
	m := s.planned(p, it, c.Metric)
	return m, series.Has(m)
}

// eachSeries visits the series of a reading, by data set and then by method.
func (s *Study) eachSeries(r *experiment.Reading, visit func(p place, method string, series *runner.Series)) {
	for _, dataset := range s.in.Datasets.Keys() {
		for _, method := range s.in.Methods.Keys() {
			p := place{dataset: dataset, reading: r}
			if series := s.of(p, method); series != nil {
				visit(p, method, series)
			}
		}
	}
}

// runs returns the rows of runs.csv.
func (s *Study) runs() [][]string {
	header := []string{"reading", "dataset", "method", "seed", "fold", "status", "iterations", "gradients", "objective"}
	columns := slices.DeleteFunc(slices.Clone(s.columns), func(c column) bool { return slices.Contains(header, c.name) })
	for _, c := range columns {
		header = append(header, c.name)
	}
	rows := [][]string{header}
	for _, r := range s.in.Readings {
		s.eachSeries(r, func(p place, method string, series *runner.Series) {
			if !s.listed[p] {
				return
			}
			values := make([][]float64, len(columns))
			for j, c := range columns {
				if m, found := s.measured(c, p, series); found {
					values[j] = series.Values(m)
				}
			}
			for i, run := range series.Runs {
				seed, fold := series.Place(i)
				row := append(make([]string, 0, len(header)), r.Name, p.dataset, method, strconv.Itoa(seed), strconv.Itoa(fold),
					run.Status.String(), strconv.Itoa(run.Iterations), strconv.Itoa(run.Gradients), results.Field(run.Objective, -1))
				for _, column := range values {
					if row = append(row, ""); column != nil {
						row[len(row)-1] = results.Field(column[i], -1)
					}
				}
				rows = append(rows, row)
			}
		})
	}
	return rows
}

// readings sums up every reading.
func (s *Study) readings() []results.Reading {
	var readings []results.Reading
	for _, r := range s.in.Readings {
		reading := results.Reading{Name: r.Name, Phrase: r.Phrase()}
		s.eachSeries(r, func(p place, method string, series *runner.Series) {
			out := results.Series{Dataset: p.dataset, Method: method, Digest: series.Digest(), Runs: len(series.Runs), Metrics: map[string]results.Plotted{}}
			var overflowed []runner.Run
			for _, run := range series.Runs {
				switch run.Status {
				case solvers.Stopped:
					out.Stopped++
				case solvers.Diverged:
					out.Diverged++
				}
				if run.NonFinite {
					overflowed = append(overflowed, run)
				}
			}
			if 2*len(overflowed) > out.Diverged {
				out.Overflow = medianEnd(overflowed)
			}
			for _, c := range s.columns {
				if m, found := s.measured(c, p, series); found {
					st := stat(series, m)
					out.Metrics[c.name] = results.Plotted{float64(st.Median), float64(st.Low), float64(st.High)}
				}
			}
			reading.Series = append(reading.Series, out)
		})
		readings = append(readings, reading)
	}
	return readings
}

func (s *Study) digest() string {
	hash := sha256.New()
	for _, r := range s.requests {
		hash.Write([]byte(s.series[r].Digest()))
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}
