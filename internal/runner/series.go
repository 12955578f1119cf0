package runner

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"sync/atomic"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/table"
	"example.com/reproduce/solvers"
)

// Measure is a metric with the choices that it depends on.
type Measure struct {
	*metric.Metric
	// Class is the positive class, where Average is "binary".
	Class   int
	Average string
	// Majority scores, in place of the run, the classifier that always gives the
	// training rows' most common class.
	Majority bool
	// Row is zero unless the measure stands in a row whose folds may be pooled.
	Row Row
}

// Row is the scores that stand together in a table, separated by spaces.
type Row struct {
	Scores, Average string
	Class           int
}

// Picture is an array drawn from a run's last iterate.
type Picture struct {
	// Kind is "confusion" (row-major), "roc" (recall at each whole percent of
	// false positives) or "signal" (the iterate and then the known signal, for
	// the first seed alone).
	Kind string
	Measure
}

// Run is the outcome of one seed and fold.
type Run struct {
	Status                solvers.Status
	Iterations, Gradients int
	Objective             float64
	// NonFinite says that the run ended because an iterate overflowed.
	NonFinite bool
	// Fault is the formula that ended the run early, or nil.
	Fault     *solvers.Fault
	Lipschitz float64
	// DualityGap bounds the relative error of the optimum, if a gap was measured.
	DualityGap float64
	digest     uint64
}

// Series is one method on one problem, over all seeds and folds. Say what to
// measure with the Want methods, and read it after [Plan.Execute].
type Series struct {
	seriesKey
	Method       *solvers.Method
	Seeds, Folds int
	Runs         []Run

	group       *group
	pending     bool
	acted       []atomic.Bool
	finals      []*record
	curves      []*record
	pictures    map[Picture][][]float64
	checkpoints []int
}

// record holds a measure for each run: one value, or one a checkpoint.
type record struct {
	Measure
	values []float64
	counts []elm.Counts // Behind each value, if the folds may be pooled.
}

func newSeries(key seriesKey, method *solvers.Method, g *group) *Series {
	return &Series{
		seriesKey: key, Method: method, Seeds: g.seeds, Folds: g.folds, Runs: make([]Run, g.seeds*g.folds),
		group: g, pending: true, acted: make([]atomic.Bool, len(method.Safeguards())), pictures: map[Picture][][]float64{},
	}
}

func find(records []*record, m Measure) *record {
	for _, r := range records {
		// A record that can be pooled also serves those who do not pool it.
		if r.Measure == m || r.Measure == (Measure{m.Metric, m.Class, m.Average, m.Majority, r.Row}) && m.Row == (Row{}) {
			return r
		}
	}
	return nil
}

// Want asks for a measure at the end of each run.
func (s *Series) Want(m Measure) error {
	if _, unknowns := s.group.shape(); unknowns > maxUnknowns && m.NeedsOptimum() {
		return s.group.data.At.Errorf("%s needs the optimum, which is limited to %d unknowns; %s has %d", m.Name, maxUnknowns, s.group.dataset, unknowns)
	}
	if v := s.group.view; m.Score == "auc" && v.Rows*len(v.Classes) > table.MaxCells {
		return s.group.data.At.Errorf("for AUC, rows × classes is over the limit of %d", table.MaxCells)
	}
	if find(s.finals, m) == nil {
		s.finals, s.pending = append(s.finals, s.newRecord(m, len(s.Runs))), true
	}
	return nil
}

// WantPicture asks for a picture of each run.
func (s *Series) WantPicture(p Picture) error {
	const maxClasses, maxRuns = 50, 100_000
	if v := s.group.view; p.Kind == "confusion" && (len(v.Classes) > maxClasses || len(s.Runs)*len(v.Classes)*len(v.Classes) > table.MaxCells) {
		return fmt.Errorf("confusion matrices are limited to %d classes, and %d cells over all runs", maxClasses, table.MaxCells)
	}
	if len(s.Runs) > maxRuns {
		return fmt.Errorf("this figure is limited to %d runs of a method", maxRuns)
	}
	if s.pictures[p] == nil {
		s.pictures[p], s.pending = make([][]float64, len(s.Runs)), true
	}
	return nil
}

// Has reports whether a measure was asked for.
func (s *Series) Has(m Measure) bool { return find(s.finals, m) != nil }

// Values returns a measure for each run. It is NaN where it is undefined or the
// run diverged, and +Inf for a duration that the run did not complete.
func (s *Series) Values(m Measure) []float64 { return find(s.finals, m).values }

// overFolds is the mean of the values that are defined. A small fold can lack a
// class, and that says nothing about the others.
func overFolds(values []float64) float64 {
	var sum, n float64
	for _, v := range values {
		if !math.IsNaN(v) {
			sum, n = sum+v, n+1
		}
	}
	return sum / n
}

// Diverged reports, for each seed, whether any of its folds diverged.
func (s *Series) Diverged() []bool {
	diverged := make([]bool, s.Seeds)
	for i, run := range s.Runs {
		if run.Status == solvers.Diverged {
			diverged[i/s.Folds] = true
		}
	}
	return diverged
}

// Pictures returns the mean picture over the folds, for each seed that has them all.
func (s *Series) Pictures(p Picture) (means [][]float64) {
	for folds := range slices.Chunk(s.pictures[p], s.Folds) {
		if slices.ContainsFunc(folds, func(picture []float64) bool { return picture == nil }) {
			continue
		}
		mean, values := make([]float64, len(folds[0])), make([]float64, s.Folds)
		for i := range mean {
			for fold, picture := range folds {
				values[fold] = picture[i]
			}
			mean[i] = overFolds(values)
		}
		means = append(means, mean)
	}
	return means
}

// Place returns the seed and the fold of a run.
func (s *Series) Place(run int) (seed, fold int) { return s.group.place(run) }

// Sizes returns the training and the test rows of the first run on a table.
func (s *Series) Sizes() (train, test int) {
	split := s.group.split(0)
	return len(split.Train), len(split.Test)
}

// Rows is the number of rows of the data.
func (s *Series) Rows() int {
	rows, _ := s.group.shape()
	return rows
}

// Unknowns is the number of columns of the problem's matrix.
func (s *Series) Unknowns() int {
	_, unknowns := s.group.shape()
	return unknowns
}

// Acted reports whether the method's i-th safeguard acted in any run.
func (s *Series) Acted(i int) bool { return s.acted[i].Load() }

// Digest hashes the bits of every run's last iterate.
func (s *Series) Digest() string {
	var all []byte
	for _, run := range s.Runs {
		all = binary.LittleEndian.AppendUint64(all, run.digest)
	}
	sum := sha256.Sum256(all)
	return fmt.Sprintf("%x", sum[:8])
}

// digest hashes an iterate. All NaNs are one, since CPUs differ in their bits.
func digest(x []float64) uint64 {
	var hash uint64
	for _, v := range x {
		if math.IsNaN(v) {
			v = math.NaN()
		}
		hash = (hash ^ math.Float64bits(v)) * 0x9e3779b97f4a7c15
		hash ^= hash >> 29
	}
	return hash
}
