package lab

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/problem"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/runner"
	"example.com/reproduce/solvers"
)

// Variant is an item's own settings, together with one point of its sweep if it has one.
type Variant struct {
	Name  string
	Edits []experiment.Edit
}

// With returns the variant with more edits, whose name follows its own.
func (v *Variant) With(name string, edits ...experiment.Edit) *Variant {
	if v.Name != "" {
		name = v.Name + ", " + name
	}
	return &Variant{Name: name, Edits: slices.Concat(v.Edits, edits)}
}

type placeKey struct {
	dataset *experiment.Dataset
	reading *experiment.Reading
	variant *Variant
}

// Place is a data set under a reading, and under a variant if there is one.
type Place struct {
	Dataset *experiment.Dataset
	Reading *experiment.Reading
	Setup   experiment.Setup
	Problem problem.Problem
	// Scope holds the data set's formulas. The place's methods are compiled in it.
	Scope *formula.Scope

	lab    *Lab
	edits  []experiment.Edit
	series map[seriesKey]*Series
	varied bool
	listed bool
}

type seriesKey struct {
	method string
	budget int
}

// Place returns a data set under a reading and a variant, which may be nil.
func (l *Lab) Place(d *experiment.Dataset, r *experiment.Reading, v *Variant) (*Place, error) {
	key := placeKey{dataset: d, reading: r}
	edits := r.Edits()
	if v != nil && len(v.Edits) > 0 {
		key.variant = v
		edits = append(edits, v.Edits...)
	}
	if known := l.places[key]; known != nil {
		return known, nil
	}
	setup := l.Setup(d, edits...)
	posed, scope, err := l.Pose(d, setup)
	if err != nil {
		return nil, err
	}
	// A repair's label is checked even if no metric depends on it.
	if _, err := problem.Positive(posed, setup.Positive); err != nil {
		return nil, err
	}
	l.places[key] = &Place{
		Dataset: d, Reading: r, Setup: setup, Problem: posed, Scope: scope,
		lab: l, edits: edits, varied: key.variant != nil, series: map[seriesKey]*Series{},
	}
	return l.places[key], nil
}

// AsPrinted returns a data set under the reading as-printed.
func (l *Lab) AsPrinted(d *experiment.Dataset) (*Place, error) {
	return l.Place(d, l.Readings[0], nil)
}

// Describe returns the data set's sizes and the settings that have had an effect so far.
func (p *Place) Describe() results.Dataset {
	d := results.Dataset{
		Name: p.Dataset.Name, Title: p.Dataset.Title, Credit: p.Dataset.Credit, Ours: p.Dataset.Ours,
		StandIn: p.lab.IsStandIn(p.Dataset),
		Seeds:   experiment.Seeds.In(p.Setup.Values),
		Folds:   p.Problem.Folds(),
	}
	d.Seeds = cmp.Or(p.lab.mostSeeds(p.Dataset), d.Seeds)
	for _, spec := range p.Setup.Used() {
		value := spec.Node(p.Setup.Values)
		if value == nil {
			continue
		}
		origin := results.Default
		if spec.Stated(p.Setup.Values) {
			origin = results.Stated
		} else if spec.Written(p.Setup.Values) {
			origin = results.Assumed
		}
		setting := results.Setting{Name: spec.Key, Value: value.String(), Origin: origin}
		if spec.Key == experiment.Seeds.Key {
			setting.Value = strconv.Itoa(d.Seeds)
		}
		d.Settings = append(d.Settings, setting)
	}
	slices.SortFunc(d.Settings, func(a, b results.Setting) int { return cmp.Compare(a.Name, b.Name) })
	p.Problem.Describe(&d)
	if composite, stated := p.Problem.(problem.Composite); stated {
		d.Objective = composite.Terms()
	}
	p.describeFormulas(&d)
	return d
}

// describeFormulas typesets what the file writes for the data set.
func (p *Place) describeFormulas(d *results.Dataset) {
	if p.Scope == nil {
		return
	}
	for _, typeset := range p.Scope.Typeset() {
		switch {
		case slices.Contains(p.Dataset.Metrics.Keys(), typeset.Name):
			d.Metrics = append(d.Metrics, typeset)
		case p.Scope.Metric(typeset.Name) == nil: // The built-in metrics of a space are left out.
			d.Definitions = append(d.Definitions, typeset)
		}
	}
	d.Starts = runner.Request{Problem: p.Problem, Scope: p.Scope, Setup: p.Setup}.Starts()
}

// mostSeeds returns the most seeds of any series planned on a data set, or 0 if there is none.
// Those in which nothing is random have one, whatever the others have.
func (l *Lab) mostSeeds(d *experiment.Dataset) int {
	most := 0
	for _, s := range l.Series {
		if s.At.Dataset == d {
			most = max(most, s.Seeds)
		}
	}
	return most
}

// Series is a method's runs at a place.
type Series struct {
	// The runs are shared with every other request for the same computation.
	*runner.Series
	At   *Place
	Name string
	// Plain says that neither an item's own settings nor a budget for a comparison apply.
	Plain bool
	// Shown says that an item shows these runs.
	Shown bool
	// Formulas is the method as this request wrote it, with its own descriptions and theorems.
	Formulas *solvers.Formulas

	tuning *tuning
}

// Series plans a method's runs. A budget other than 0 limits their gradients.
func (p *Place) Series(method string, budget int) (*Series, error) {
	key := seriesKey{method, budget}
	if known := p.series[key]; known != nil {
		return known, nil
	}
	series := &Series{At: p, Name: method, Plain: !p.varied && budget == 0}
	if err := series.plan(budget); err != nil {
		return nil, err
	}
	p.series[key] = series
	p.lab.Series = append(p.lab.Series, series)
	return series, nil
}

func (s *Series) plan(budget int) error {
	p := s.At
	if keys, values := p.lab.Candidates(s.Name, p.Dataset, p.edits); keys != nil {
		s.tuning = &tuning{keys: keys, values: values}
		return s.planTuned(budget)
	}
	request, err := p.request(s.Name, budget)
	if err != nil {
		return err
	}
	s.Formulas = request.Method
	s.Series, err = p.lab.plan.Series(request)
	return err
}

func (p *Place) request(method string, budget int) (runner.Request, error) {
	formulas, err := p.lab.Compile(method, p.Scope, p.Setup, p.edits...)
	return runner.Request{
		Dataset: p.Dataset, Problem: p.Problem, Scope: p.Scope, Setup: p.Setup,
		Method: formulas, Budget: budget,
	}, err
}

// MedianEnd returns the median number of iterations of some runs.
func MedianEnd(runs []runner.Run) int {
	ends := make([]int, len(runs))
	for i, run := range runs {
		ends[i] = run.Iterations
	}
	slices.Sort(ends)
	return ends[len(ends)/2]
}
