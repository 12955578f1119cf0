package item

import (
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/lab"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/verdict"
)

// among sets a printed value beside each seed's.
func (c cell) among(scores lab.Scores) verdict.Cell {
	return verdict.Cell{Printed: c.value, Unit: c.unit, Seeds: scores.BySeed()}
}

// tryPrinted plans the runs that tell whether a reading fits a block's printed values.
func (b *block) tryPrinted(reading *experiment.Reading, printed []cell) (func() trial, error) {
	reruns := make([]lab.Scores, len(printed))
	for i, c := range printed {
		place, err := b.at(reading, c.variant)
		if err != nil {
			return nil, err
		}
		if reruns[i], err = place.Scores(b.facts.Methods[c.method], b.queries[c.column]); err != nil {
			return nil, err
		}
	}
	return func() trial {
		cells := make([]verdict.Cell, len(printed))
		for i, c := range printed {
			cells[i] = c.among(reruns[i])
		}
		fit := verdict.Block(cells, b.facts.AveragedOver)
		farthest := printed[fit.Farthest]
		centre, low, high := cells[fit.Farthest].Expected(b.facts.AveragedOver)
		return trial{fits: fit.Fits, distance: fit.Distance, fit: &results.Fit{
			P: results.Number(fit.P), Unscored: fit.Unscored,
			Row: b.rowOf(farthest), Column: farthest.column,
			Centre: results.Number(centre), Low: results.Number(low), High: results.Number(high),
		}}
	}, nil
}
