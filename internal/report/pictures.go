package report

import (
	"fmt"
	"math"
	"strings"

	"example.com/reproduce/internal/figure"
	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// picture is one image of a figure item.
type picture struct {
	// Path has no extension.
	Path, Caption, Alt string
	// variant tells the picture from the others of its panel, in a file name.
	variant string
	figure  figure.Figure
	records func() [][]string
}

// Size returns the image's width and height attributes.
func (p *picture) Size() string {
	width, height := figure.Size(p.figure)
	return fmt.Sprintf(`width="%d" height="%d"`, width, height)
}

// drawing is a panel on its way to becoming pictures.
type drawing struct {
	results.Panel
	section section
}

// drawers says how the panels of each shape are drawn.
var drawers = map[results.PanelShape]func(drawing) []*picture{
	results.CurvePanel:     drawing.curves,
	results.ROCPanel:       drawing.roc,
	results.SpreadPanel:    drawing.spread,
	results.ConfusionPanel: drawing.confusion,
	results.SignalPanel:    drawing.signal,
}

// draw lays out a block's pictures, under file names that are not yet taken.
func (s section) draw(taken words.Slugs) ([]*picture, error) {
	var pictures []*picture
	for _, panel := range s.Block.Panels {
		drawer := drawers[panel.Shape]
		if drawer == nil {
			return nil, fmt.Errorf("%s: a report cannot draw the shape %q", s.Item.ID, panel.Shape)
		}
		d := drawing{panel, s}
		for _, pic := range drawer(d) {
			pic.Path = "figures/" + taken.New(d.fileName(pic.variant))
			pic.Caption = d.fullCaption(pic.Caption)
			pic.Alt = pic.Caption + " " + d.finalValues()
			pictures = append(pictures, pic)
		}
	}
	return pictures, nil
}

// fileName has only the parts that tell a picture from the item's others.
func (d drawing) fileName(variant string) string {
	s := d.section
	name := s.Anchor()
	if len(s.Item.Blocks) > 1 {
		name += "-" + s.Block.Dataset
	}
	if len(s.Block.Panels) > 1 {
		name += "-" + d.Name
	}
	if len(d.Against) > 1 {
		name += "-" + variant
	}
	return name
}

// fullCaption adds what a caption must say of the data and of the optimum.
func (d drawing) fullCaption(caption string) string {
	s := d.section
	if s.Named() {
		caption = s.Dataset().Title + ": " + caption
	}
	caption = words.Capital(caption)
	if s.Dataset().StandIn {
		caption = prose.StandInMark + ". " + caption
	}
	if d.Certified && s.Block.DualityGap != nil {
		caption += " " + prose.Certificate(*s.Block.DualityGap)
	}
	return caption
}

// finalValues words where each method ends, for those who cannot see the picture.
func (d drawing) finalValues() string {
	var parts []string
	for _, t := range d.Traces {
		parts = append(parts, t.Method+" "+d.final(t).Centre)
	}
	return fmt.Sprintf("Final %s: %s.", prose.Label(d.Column), strings.Join(parts, "; "))
}

func (d drawing) final(t results.Trace) prose.Estimate {
	return prose.Rerun(d.Unit, t.Final, false)
}

// lostSeeds words the seeds that a trace lacks, or is empty.
func (d drawing) lostSeeds(t results.Trace) string {
	final := d.final(t)
	if t.Final.Scored == t.Final.Unreached && final.Remark == "" {
		return final.Centre
	}
	return final.Remark
}

func (d drawing) style(t results.Trace) int { return d.section.Page.MethodIndex(t.Method) }

func (d drawing) seeds() string { return words.Count(d.section.Dataset().Seeds, "seed") }

func (d drawing) frame(xLabel, yLabel string) figure.Frame {
	frame := figure.Frame{XLabel: xLabel, YLabel: yLabel}
	if d.section.Dataset().StandIn {
		frame.Stamp = prose.StandInMark
	}
	return frame
}

// metricAxis labels an axis that shows the panel's metric.
func (d drawing) metricAxis() string {
	label := words.Capital(prose.Label(d.Column))
	if d.Unit == results.Percent {
		return label + " (%)"
	}
	return label
}

func (d drawing) levels() []figure.Level {
	if d.Majority == nil || math.IsNaN(float64(*d.Majority)) {
		return nil
	}
	return []figure.Level{{Name: prose.Majority, Y: float64(*d.Majority)}}
}
