package figure

import (
	"math"
	"slices"
)

const (
	// stations is the number of evenly spaced places at which curves are compared.
	stations = 100
	// strayStations is at how many of them two curves may part and still look like one.
	strayStations = 3
	// lineWidth is the width of a curve's line.
	lineWidth = 2
)

// Coinciding returns the names of the curves that lie on one another as f draws them, in groups
// of two or more. Only [Lines] has any: the other kinds give each method a place of its own.
func Coinciding(f Figure) [][]string {
	lines, ok := f.(Lines)
	if !ok || lines.check() != nil {
		return nil
	}
	a := lines.usualAxes()
	courses := make([]course, len(lines.Series))
	var groups [][]int
	for i, s := range lines.Series {
		courses[i] = a.course(s.X, s.Y)
		parts := func(member int) bool { return !courses[i].follows(courses[member]) }
		fits := func(group []int) bool { return !slices.ContainsFunc(group, parts) }
		if at := slices.IndexFunc(groups, fits); at >= 0 {
			groups[at] = append(groups[at], i)
		} else {
			groups = append(groups, []int{i})
		}
	}
	var named [][]string
	for _, group := range groups {
		var names []string
		for _, i := range group {
			names = append(names, lines.Series[i].Name)
		}
		if len(names) > 1 {
			named = append(named, names)
		}
	}
	return named
}

// usualAxes returns the axes of f on a data area of the usual size.
func (f Lines) usualAxes() axes {
	x, y := f.scales()
	return axes{x: x.along(0, Width), y: y.along(0, leastPlotHeight)}
}

// A course is the height of a curve at each station, or NaN where the curve is not to be seen.
type course [stations]float64

func (a axes) course(x, y []float64) course {
	var heights course
	for i := range heights {
		heights[i] = math.NaN()
	}
	pitch := (a.x.to - a.x.from) / (stations - 1)
	for _, stretch := range stretches(x, y) {
		for i := stretch[0] + 1; i < stretch[1]; i++ {
			left := float64((a.x.within(x[i-1]) - a.x.from) / pitch)
			right := float64((a.x.within(x[i]) - a.x.from) / pitch)
			for k := math.Ceil(left); k <= min(right, stations-1) && left < right; k++ {
				from := a.y.at(y[i-1])
				height := from + (a.y.at(y[i])-from)*px((k-left)/(right-left))
				if height >= a.y.from && height <= a.y.to {
					heights[int(k)] = float64(height)
				}
			}
		}
	}
	return heights
}

// follows reports whether two curves touch nearly everywhere that either is seen.
func (c course) follows(other course) bool {
	var together, apart int
	for i, height := range c {
		switch {
		case math.Abs(height-other[i]) <= lineWidth:
			together++
		case !math.IsNaN(height) || !math.IsNaN(other[i]):
			apart++
		}
	}
	return together > 0 && apart*stations <= strayStations*(together+apart)
}
