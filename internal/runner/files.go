package runner

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/input"
)

func (g *group) readWeights(in *input.Input, s experiment.Setup) error {
	if g.weightFile == "" {
		return nil
	}
	config := g.config
	for seed := 1; seed <= g.seeds; seed++ {
		name := decode.Text{Value: strings.ReplaceAll(g.weightFile, "{seed}", strconv.Itoa(seed)), Pos: s.Weights.File.Pos}
		weights, err := in.Matrix(name)
		if err != nil {
			return err
		}
		config.Given = weights
		if err := config.Check(g.view.Learn); err != nil {
			return name.Errorf("%s: %w", name.Value, err)
		}
		_, config.Nodes = weights.Dims()
		g.weights = append(g.weights, weights)
	}
	return nil
}

func (g *group) readSplit(in *input.Input, split experiment.Split) error {
	if g.folds = max(g.k, 1); g.foldFile == "" {
		return nil
	}
	folds, err := in.Matrix(split.File)
	if err != nil {
		return err
	}
	rows, columns := folds.Dims()
	if rows != g.view.Rows && rows != g.data.Set.Rows {
		return split.File.Errorf("%s has %d rows, and %s has %d", g.foldFile, rows, g.dataset, g.view.Rows)
	}
	if columns > 1 && columns < g.seeds {
		return split.File.Errorf("%s has a column for %d seeds, and there are %d; set seeds: %[2]d", g.foldFile, columns, g.seeds)
	}
	for column := range min(columns, g.seeds) {
		given := givenFolds{of: make(elm.Folds, g.view.Rows)}
		for i := range given.of {
			row := i
			if rows != g.view.Rows {
				row = g.view.Kept[i]
			}
			fold := folds.At(row, column)
			if fold != math.Trunc(fold) || math.Abs(fold) > math.MaxInt32 {
				return split.File.Errorf("%s: sample %d has the fold %v, which is not a whole number", g.foldFile, row+1, fold)
			}
			given.of[i], given.tested = int32(fold), append(given.tested, int(fold))
		}
		slices.Sort(given.tested)
		given.tested = slices.Clone(slices.Compact(given.tested))
		switch {
		case len(given.tested) < 2:
			return split.File.Errorf("%s: column %d has one fold, which leaves no rows to train on", g.foldFile, column+1)
		case g.onlyATest && !slices.Contains(given.tested, g.test):
			return split.File.Errorf("%s: column %d has no fold %d", g.foldFile, column+1, g.test)
		case g.onlyATest:
			given.tested = []int{g.test}
		case column > 0 && len(given.tested) != g.folds:
			return split.File.Errorf("%s: column %d has %d folds, and the first has %d", g.foldFile, column+1, len(given.tested), g.folds)
		}
		g.given, g.folds = append(g.given, given), len(given.tested)
	}
	return nil
}
