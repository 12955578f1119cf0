package problem

// The kind "sparse_signal" is to recover a few spikes from noisy Gaussian measurements. Each seed
// draws the matrix, the spikes and the noise anew.

import (
	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/dataset"
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/setting"
	"example.com/reproduce/internal/table"
)

type signalKeys struct {
	Signal SparseSignal `key:"sparse_signal" doc:"A signal recovery problem, drawn anew for each seed."`
}

// SparseSignal describes noisy Gaussian measurements of a few spikes.
type SparseSignal struct {
	At           decode.Pos
	Measurements int     `key:"measurements" required:"true" min:"1" max:"100000" doc:"The rows of the matrix, whose entries are normal with variance 1/measurements."`
	Length       int     `key:"length" required:"true" min:"1" max:"100000" doc:"The length of the signal."`
	Nonzeros     int     `key:"nonzeros" required:"true" min:"0" doc:"The number of spikes, each 1 or -1."`
	Noise        float64 `key:"noise" min:"0" doc:"The standard deviation of the noise on each measurement."`
}

func (k *signalKeys) load(from origin) (Source, error) {
	s := k.Signal
	if s.Nonzeros > s.Length {
		return nil, s.At.Errorf("a signal of length %d cannot have %d nonzeros", s.Length, s.Nonzeros)
	}
	if s.Measurements*s.Length > table.MaxCells {
		return nil, s.At.Errorf("a %d × %d matrix is over the limit of %d cells",
			s.Measurements, s.Length, table.MaxCells)
	}
	return &signalSource{SparseSignal: s, name: from.Name}, nil
}

type signalSource struct {
	atHand
	SparseSignal
	name string
}

func (s *signalSource) Pose(values *setting.Values) (Problem, error) {
	posed, err := poseLinear(s.name, shape{s.Measurements, s.Length, 1}, values)
	return signalProblem{linear: posed, source: s}, err
}

type signalProblem struct {
	linear
	unsplit
	source *signalSource
}

func (signalProblem) Usual() []string { return []string{"mse"} }
func (signalProblem) Draws() Draws    { return RandomDraws }
func (signalProblem) Blank() Instance { return recovery{} }
func (p signalProblem) Shared() any   { return p.source }

func (p signalProblem) Describe(d *results.Dataset) { p.describeMatrix(d) }

// drawnSignal is one seed's draw, which all problems on the source share.
type drawnSignal struct {
	source *signalSource
	seed   int
	design *design
	spikes []float64
}

func (p signalProblem) Instance(seed, _ int, scratch *Scratch) (Instance, error) {
	drawn := reuse[drawnSignal](scratch)
	if s := p.source; drawn.source != s || drawn.seed != seed {
		a, b, spikes := dataset.SparseSignal(uint64(seed), p.rows, p.unknowns, s.Nonzeros, s.Noise)
		measured := designOf(mat.NewDense(p.rows, p.unknowns, a), mat.NewDense(p.rows, 1, b))
		*drawn = drawnSignal{s, seed, measured, spikes}
	}
	fitted, err := p.fit(drawn.design)
	return recovery{fitted, drawn.spikes}, err
}
