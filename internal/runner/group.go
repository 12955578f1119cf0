package runner

import (
	"fmt"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/input"
	"example.com/reproduce/internal/table"
)

// Limits on one problem.
const (
	maxUnknowns      = 5000 // the side of a Gram matrix
	maxOutputWeights = 500_000
	maxHiddenWeights = 10_000_000
)

// group is a data set with one way to split it and one hidden layer. Its runs
// are numbered seed by seed, and within a seed fold by fold.
type group struct {
	groupKey
	data     *input.Data
	view     *input.View // nil without a table
	folds    int
	weights  []*mat.Dense // by seed, if read from files
	given    []givenFolds // by seed, or one for all, if read from a file
	problems []*problem
}

type groupKey struct {
	dataset, missing      string
	seeds                 int
	config                elm.Config
	weightFile, foldFile  string
	train, k, test        int
	stratified, onlyATest bool
}

type givenFolds struct {
	of     elm.Folds
	tested []int
}

func (p *Plan) group(dataset string, s experiment.Setup) (*group, error) {
	g := &group{groupKey: groupKey{dataset: dataset, seeds: s.Seeds}, data: p.in.Data[dataset], folds: 1}
	if g.data.Table() {
		if err := g.configure(s); err != nil {
			return nil, err
		}
	}
	return shared(p, g.groupKey, func() (*group, error) {
		if g.view != nil {
			if err := g.readWeights(p.in, s); err != nil {
				return nil, err
			}
			if err := g.readSplit(p.in, s.Split); err != nil {
				return nil, err
			}
		}
		if err := g.checkSize(); err != nil {
			return nil, s.Where("nodes", g.data.Dataset).Errorf("%w", err)
		}
		p.groups = append(p.groups, g)
		return g, nil
	})
}

func (g *group) checkSize() error {
	switch rows, unknowns := g.shape(); {
	case unknowns > maxUnknowns && rows*unknowns > table.MaxCells:
		return fmt.Errorf("%d unknowns on %d rows are over the limit of %d unknowns, or %d cells", unknowns, rows, maxUnknowns, table.MaxCells)
	case g.view == nil:
	case unknowns*len(g.view.Classes) > maxOutputWeights:
		return fmt.Errorf("nodes × classes is over the limit of %d", maxOutputWeights)
	case g.config.Activation != elm.NoLayer && unknowns*g.view.Width > maxHiddenWeights:
		return fmt.Errorf("nodes × features is over the limit of %d", maxHiddenWeights)
	}
	return nil
}

// configure fills in the key of a table.
func (g *group) configure(s experiment.Setup) (err error) {
	if g.view, err = g.data.View(s.Missing); err != nil {
		return s.Where("missing", g.data.Dataset).Errorf("%w", err)
	}
	positive, err := g.data.Class(g.data.Positive)
	if err != nil {
		return err
	}
	g.config = elm.Config{
		Nodes: s.Nodes, Activation: s.Activation, Weights: s.Weights.Law.Law, Scaling: s.Scaling,
		Coding: s.Targets, FirstPositive: positive == 0, Balanced: s.ClassWeights == "balanced",
	}
	if err := g.config.Check(g.view.Learn); err != nil {
		return s.Where("targets", g.data.Dataset).Errorf("%w", err)
	}
	g.missing, g.weightFile, g.foldFile = s.Missing, s.Weights.File.Value, s.Split.File.Value
	if g.weightFile != "" && s.Given["nodes"].File == "" {
		g.config.Nodes = 0 // the files say how many
	}
	g.train, g.k, g.stratified = s.Split.TrainRows(g.view.Rows), s.Split.Folds, s.Split.Stratified
	if s.Split.Test != nil {
		g.test, g.onlyATest = *s.Split.Test, true
	}
	switch {
	case s.Split.Train > 0 && (g.train < 1 || g.train >= g.view.Rows):
		return s.Where("split", g.data.Dataset).Errorf("the split trains on %d of the %d rows of %s; both parts need a row", g.train, g.view.Rows, g.dataset)
	case g.k > g.view.Rows:
		return s.Split.At.Errorf("%d folds need more than the %d rows of %s", g.k, g.view.Rows, g.dataset)
	}
	return nil
}

// shape returns the most rows of the group's matrix, and its columns.
func (g *group) shape() (rows, unknowns int) {
	switch {
	case g.data.Signal != nil:
		return g.data.Signal.Measurements, g.data.Signal.Length
	case g.view == nil:
		return g.data.A.Dims()
	case g.config.Activation == elm.NoLayer:
		return g.view.Rows, g.view.Width + 1
	case g.weights != nil:
		return g.view.Rows, g.weights[0].RawMatrix().Cols
	}
	return g.view.Rows, g.config.Nodes
}

// place returns a run's seed, and its fold as the user knows it.
func (g *group) place(run int) (seed, fold int) {
	seed, fold = run/g.folds+1, run%g.folds+1
	if g.given != nil {
		fold = g.given[(seed-1)%len(g.given)].tested[fold-1]
	}
	return seed, fold
}

func (g *group) split(run int) elm.Split {
	switch seed, fold := g.place(run); {
	case g.given != nil:
		return g.given[(seed-1)%len(g.given)].of.Split(fold)
	case g.k > 0:
		return g.view.Learn.KFold(uint64(seed), g.k, g.stratified).Split(fold - 1)
	default:
		return g.view.Learn.Holdout(uint64(seed), g.train, g.stratified)
	}
}
