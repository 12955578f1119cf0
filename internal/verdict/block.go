package verdict

import (
	"math"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Fit says how a block of printed values sits among the seeds.
type Fit struct {
	Fits bool
	// P is the share of seeds at least as far out, or NaN for printed means.
	P float64
	// Distance is in standard deviations, and +Inf if no seed has every score.
	Distance float64
	// Unscored says that seeds without every score are too many: over half, or
	// enough that k runs in a row would seldom avoid them.
	Unscored bool
	// Farthest indexes the cell that is farthest out.
	Farthest int
}

// complete keeps, of each cell's values, those of the seeds that have them all.
func complete(columns [][]float64) [][]float64 {
	kept := make([][]float64, len(columns))
	for seed := range columns[0] {
		if slices.ContainsFunc(columns, func(c []float64) bool { return !isFinite(c[seed]) }) {
			continue
		}
		for i, column := range columns {
			kept[i] = append(kept[i], column[seed])
		}
	}
	return kept
}

// Block judges printed values, each of which is one run or the mean of several.
func Block(cells []Cell, runs int) Fit {
	if runs > 1 {
		return blockOfMeans(cells, runs)
	}
	return blockOfRuns(cells)
}

// blockOfRuns pools the printed block with the seeds' blocks, and ranks it by its
// root mean square distance from their medians. It fits if it is not among the
// farthest 5%.
func blockOfRuns(cells []Cell) Fit {
	columns := make([][]float64, len(cells))
	for i, c := range cells {
		columns[i] = c.asPrinted()
	}
	columns = complete(columns)
	n := len(columns[0])
	fit := Fit{Unscored: 2*n <= len(cells[0].Seeds), Distance: math.Inf(1)}
	squares := make([]float64, n+1) // The last is the printed block's.
	farthest := 0.0
	for i, c := range cells {
		pooled := append(slices.Clip(columns[i]), c.Printed)
		median, _, _ := Band(Scored(pooled))
		_, sd := MeanSD(pooled)
		for seed, v := range pooled {
			z := (v - median) / max(sd, c.Unit)
			squares[seed] += float64(z * z)
			if seed == n && math.Abs(z) > farthest {
				fit.Farthest = i
				farthest = math.Abs(z)
			}
		}
	}
	asFar := 0
	for _, s := range squares[:n] {
		if s >= squares[n]*(1-1e-12) {
			asFar++
		}
	}
	if n > 0 {
		fit.Distance = math.Sqrt(squares[n] / float64(len(cells)))
	}
	fit.P = float64(1+asFar) / float64(len(cells[0].Seeds)+1)
	fit.Fits = n > 0 && fit.P > Level
	return fit
}

// meanBand returns where the mean of k new runs falls, except with the given
// chance: mean ± t·s·√(1/k + 1/N).
func meanBand(values []float64, k int, chance float64) (low, high float64) {
	mean, sd := MeanSD(values)
	half := float64(student(chance, len(values)) * sd * math.Sqrt(1/float64(k)+1/float64(len(values))))
	return mean - half, mean + half
}

// blockOfMeans judges printed means of k runs. Each must lie in its band, with
// the level shared among the cells, and k runs in a row must be likely enough to
// have scores.
func blockOfMeans(cells []Cell, k int) Fit {
	columns := make([][]float64, len(cells))
	for i, c := range cells {
		columns[i] = c.Seeds
	}
	columns = complete(columns)
	n := len(columns[0])
	fit := Fit{P: math.NaN(), Unscored: true, Distance: math.Inf(1)}
	if n < 2 {
		return fit
	}
	fit.Fits = portable.Pow(float64(n)/float64(len(cells[0].Seeds)), float64(k)) > Level
	fit.Unscored = !fit.Fits
	var squares, farthest float64
	for i, c := range cells {
		low, high := meanBand(columns[i], k, Level/float64(len(cells)))
		if c.Printed <= low-c.Unit || c.Printed > high+float64(c.Unit/2) { // truncated or rounded
			fit.Fits = false
		}
		mean, sd := MeanSD(columns[i])
		z := math.Abs(c.Printed-mean) / max(sd/math.Sqrt(float64(k)), c.Unit)
		squares += float64(z * z)
		if z > farthest {
			fit.Farthest = i
			farthest = z
		}
	}
	fit.Distance = math.Sqrt(squares / float64(len(cells)))
	return fit
}
