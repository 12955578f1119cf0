package results

import (
	"slices"
	"strconv"
)

// IsTime reports whether the metric is read off a clock, and so is no function of the input.
func (m Metric) IsTime() bool { return m.Unit == Time }

// PrintedTime is a time that a paper prints. It was taken on another machine, in a unit that need
// not be known, so only its ratio to another one has a meaning.
type PrintedTime struct {
	Text  string `json:"text"`
	Value Number `json:"value"`
}

// Evaluations is how often a method evaluates an operator: the median over the runs.
type Evaluations struct {
	Operator string `json:"name"`
	Count    Number `json:"count"`
}

// AsStored rounds the numbers to the digits that results.json keeps. Times need that, because a
// report must be the same whether it is made from fresh times or from stored ones.
func (p Plotted) AsStored() Plotted {
	rounded := slices.Clone(p)
	for i, v := range p {
		rounded[i], _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', PlotDigits, 64), 64)
	}
	return rounded
}

// TakeTimes replaces each measured time with the one in the same place of other results, where they
// have one. Results of the same input are then equal, and so are their reports.
func (r *Results) TakeTimes(from *Results) {
	theirs := from.times()
	for place, own := range r.times() {
		if other := theirs[place]; len(other) == len(own) {
			for i := range own {
				*own[i] = *other[i]
			}
		}
	}
}

// timePlace says where in the results some times stand.
type timePlace struct{ item, dataset, reading, variant, method, metric, part string }

// timeIndex points to measured times.
type timeIndex map[timePlace][]*float64

func (r *Results) times() timeIndex {
	index := timeIndex{}
	for _, it := range r.Items {
		for _, block := range it.Blocks {
			place := timePlace{item: it.ID, dataset: block.Dataset}
			for _, view := range block.Views {
				index.addView(place, view)
			}
			for _, panel := range block.Panels {
				index.addPanel(place, panel)
			}
			if block.Overflow != nil {
				place.part = "overflow"
				index.addView(place, block.Overflow.View)
			}
		}
	}
	return index
}

// TimeColumn returns the index of the view's column of times, or −1 if it has none.
func (v *View) TimeColumn() int { return slices.IndexFunc(v.Columns, Column.IsTime) }

func (index timeIndex) addView(place timePlace, view View) {
	column := view.TimeColumn()
	place.reading = view.Reading
	for _, row := range view.Rows {
		place.variant = row.Variant
		place.method = row.Method
		if column >= 0 && column < len(row.Cells) && row.Cells[column] != nil {
			index.addStat(place, &row.Cells[column].Stat)
		}
	}
}

func (index timeIndex) addPanel(place timePlace, panel Panel) {
	place.metric = panel.Name
	for i := range panel.Traces {
		trace := &panel.Traces[i]
		place.method = trace.Method
		index.addPlotted(place, trace.Seconds)
		if panel.IsTime() {
			index.addStat(place, &trace.Final)
			index.addPlotted(place, trace.Values)
		}
	}
}

// addStat leaves out the counts of seeds, which no clock has a part in.
func (index timeIndex) addStat(place timePlace, s *Stat) {
	for _, number := range []*Number{&s.Median, &s.Low, &s.High, &s.Mean, &s.SD} {
		index[place] = append(index[place], (*float64)(number))
	}
}

func (index timeIndex) addPlotted(place timePlace, times Plotted) {
	for i := range times {
		index[place] = append(index[place], &times[i])
	}
}
