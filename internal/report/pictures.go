package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/reproduce/internal/figure"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/verdict"
	"example.com/reproduce/internal/words"
)

// picture is one image of a figure item.
type picture struct {
	// Path has no extension.
	Path, Caption, Alt string
	figure             figure.Figure
	data               func() [][]string
}

// Size returns the image's width and height attributes.
func (p *picture) Size() string {
	width, height := figure.Size(p.figure)
	return fmt.Sprintf(`width="%d" height="%d"`, width, height)
}

// drawing is a panel on its way to becoming a picture.
type drawing struct {
	*page
	results.Panel
	dataset *results.Dataset
	metric  *metric.Metric
	frame   figure.Frame
}

// draw lays out a block's pictures.
func (p *page) draw(it *results.Item, b *results.Block, names words.Slugs) []*picture {
	var pictures []*picture
	for _, panel := range b.Panels {
		d := drawing{page: p, Panel: panel, dataset: p.Dataset(b.Dataset), metric: metric.Named(panel.Metric)}
		if d.frame.YLabel = words.Capital(panel.Label); d.metric.Percent {
			d.frame.YLabel += " (%)"
		}
		if d.dataset.StandIn {
			d.frame.Stamp = results.StandInMark
		}
		add := func(against string, pic *picture) {
			parts := []string{it.Anchor}
			for i, part := range []string{b.Dataset, panel.Metric, against} {
				if []int{len(it.Blocks), len(b.Panels), len(panel.Against)}[i] > 1 {
					parts = append(parts, part)
				}
			}
			pic.Path = "figures/" + names.New(strings.Join(parts, "-"))
			if len(p.Datasets) > 1 {
				pic.Caption = d.dataset.Title + ": " + pic.Caption
			}
			if pic.Caption = words.Capital(pic.Caption); d.dataset.StandIn {
				pic.Caption = results.StandInMark + ". " + pic.Caption
			}
			if b.DualityGap != nil && d.metric.NeedsOptimum() {
				pic.Caption += " " + certificate(*b.DualityGap)
			}
			pic.Alt = pic.Caption + " " + d.ending()
			pictures = append(pictures, pic)
		}
		for _, against := range panel.Against {
			add(against, d.curves(against))
		}
		if draw := map[string]func() *picture{"spread": d.spread, "roc": d.roc, "confusion": d.confusion, "signal": d.signal}[it.Kind]; draw != nil {
			add("", draw())
		}
	}
	return pictures
}

// ending words where each method ends, for those who cannot see the picture.
func (d drawing) ending() string {
	var parts []string
	for _, t := range d.Traces {
		parts = append(parts, t.Method+" "+d.final(t))
	}
	return fmt.Sprintf("Final %s: %s.", d.Label, strings.Join(parts, "; "))
}

func (d drawing) final(t results.Trace) string {
	value, _ := rerun(d.metric, t.Final, false)
	value, _, _ = strings.Cut(value, " [")
	return value
}

// lost words the seeds that a trace lacks, or is empty.
func (d drawing) lost(t results.Trace) string {
	value, lost := rerun(d.metric, t.Final, false)
	if t.Final.Scored == t.Final.Unreached && lost == "" {
		return value
	}
	return lost
}

func (d drawing) levels() []figure.Level {
	if d.Majority == nil || math.IsNaN(float64(*d.Majority)) {
		return nil
	}
	return []figure.Level{{Name: results.Majority, Y: float64(*d.Majority)}}
}

func (d drawing) lines(f figure.Lines, x func(results.Trace) []float64, xName string) *picture {
	for _, t := range d.Traces {
		series := figure.Series{Name: t.Method, Style: d.Style(t.Method), X: x(t), Y: t.Median, Low: t.Low, High: t.High, Note: d.lost(t)}
		if i, _ := slices.BinarySearch(t.X, float64(t.DivergedAt)); t.DivergedAt > 0 && len(t.X) > 0 {
			series.DivergedAt = series.X[min(i, len(t.X)-1)]
		}
		if t.Printed != nil && len(series.X) > 0 && t.DivergedAt == 0 {
			f.Marks = append(f.Marks, figure.Mark{Name: "Printed", Style: series.Style, X: series.X[len(series.X)-1], Y: float64(*t.Printed)})
		}
		f.Series = append(f.Series, series)
	}
	return &picture{figure: f, data: func() [][]string {
		var c columns
		for _, s := range f.Series {
			for i, values := range [][]float64{s.X, s.Y, s.Low, s.High} {
				c.add(s.Name+" "+[]string{xName, "median", "low", "high"}[i], values)
			}
		}
		return c.records()
	}}
}

func (d drawing) bands() string {
	band := "95% band"
	if d.dataset.Seeds < verdict.MinSeeds {
		band = "range"
	}
	return fmt.Sprintf("median and %s over %s", band, words.Count(d.dataset.Seeds, "seed"))
}

func (d drawing) curves(against string) *picture {
	d.frame.XLabel = map[string]string{"iterations": "Iteration", "gradients": "Gradient evaluations"}[against]
	pic := d.lines(figure.Lines{Frame: d.frame, LogY: d.Log, Percent: d.metric.Percent, Levels: d.levels()}, func(t results.Trace) []float64 {
		if against == "gradients" {
			return t.Gradients
		}
		return t.X
	}, against)
	pic.Caption = fmt.Sprintf("%s against %s; %s.", d.Label, against, d.bands())
	return pic
}

func (d drawing) roc() *picture {
	d.frame.XLabel, d.frame.YLabel = "False positive rate (%)", "True positive rate (%)"
	pic := d.lines(figure.Lines{Frame: d.frame, Diagonal: true}, func(t results.Trace) []float64 { return t.X }, "false positive rate")
	for i, t := range d.Traces {
		if series := &pic.figure.(figure.Lines).Series[i]; t.Final.Scored > 0 {
			series.Note = strings.TrimSuffix("AUC "+d.final(t)+", "+series.Note, ", ")
		}
	}
	pic.Caption = "ROC curves on the test rows; " + d.bands() + "."
	return pic
}

func (d drawing) spread() *picture {
	f := figure.Spread{Frame: d.frame, Levels: d.levels()}
	var c columns
	c.add("seed", ordinals(d.dataset.Seeds))
	for _, t := range d.Traces {
		group := figure.Group{Name: t.Method, Style: d.Style(t.Method), Values: t.Values, Printed: math.NaN(), Note: d.lost(t)}
		if t.Printed != nil {
			group.Printed = float64(*t.Printed)
		}
		f.Groups = append(f.Groups, group)
		c.add(t.Method, t.Values)
	}
	return &picture{figure: f, data: c.records, Caption: fmt.Sprintf("%s of each of %s.", d.Label, words.Count(d.dataset.Seeds, "seed"))}
}

func (d drawing) confusion() *picture {
	d.frame.XLabel, d.frame.YLabel = "Predicted class", "True class"
	classes := d.dataset.Classes
	f, records := figure.Confusion{Frame: d.frame, Classes: classes}, [][]string{{"method", "true", "predicted", "mean rows"}}
	for _, t := range d.Traces {
		f.Panels = append(f.Panels, figure.Panel{Name: t.Method, Counts: slices.Collect(slices.Chunk([]float64(t.Values), len(classes))), Note: d.lost(t)})
		for i, count := range t.Values {
			records = append(records, []string{t.Method, classes[i/len(classes)], classes[i%len(classes)], results.Field(count, results.PlotDigits)})
		}
	}
	return &picture{figure: f, data: func() [][]string { return records },
		Caption: fmt.Sprintf("test rows by true and predicted class; mean over %s.", words.Count(d.dataset.Seeds, "seed"))}
}

func (d drawing) signal() *picture {
	d.frame.XLabel, d.frame.YLabel = "Entry", "Value"
	f := figure.Signal{Frame: d.frame, Panels: []figure.Trace{{Name: "True signal", Style: -1, Values: d.Known}}}
	var c columns
	c.add("entry", ordinals(len(d.Known)))
	c.add("true signal", d.Known)
	for _, t := range d.Traces {
		trace := figure.Trace{Name: t.Method, Style: d.Style(t.Method), Values: t.Values, Note: "median MSE " + d.final(t)}
		if t.Values == nil {
			trace.Note = "diverged"
		}
		f.Panels = append(f.Panels, trace)
		c.add(t.Method, t.Values)
	}
	return &picture{figure: f, data: c.records, Caption: "the true signal of seed 1, and what each method recovers."}
}

// ordinals returns 1 to n.
func ordinals(n int) []float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = float64(i + 1)
	}
	return values
}
