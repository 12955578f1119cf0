package study

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/words"
)

// Which picks one run.
type Which struct {
	// Dataset may be empty if there is only one, and Reading for as-printed.
	Dataset, Reading string
	Seed             int
	// Fold is nil for the first.
	Fold *int
}

// Export returns the files that hold one run, as functions that write them, to
// be called one at a time. Numbers have every digit.
func (s *Study) Export(ctx context.Context, which Which) (map[string]func(io.Writer) error, error) {
	p, err := s.find(which)
	if err != nil {
		return nil, err
	}
	if err := s.list(p); err != nil {
		return nil, err
	}
	replay, err := s.of(p, s.theirs()[0]).Replay(which.Seed, which.Fold)
	if err != nil {
		return nil, err
	}
	a, b, testA, testB := replay.Matrices()
	// A point holds one output after another; the files hold nodes × outputs.
	asMatrix := func(x []float64) *mat.Dense {
		return mat.DenseCopyOf(mat.NewDense(b.RawMatrix().Cols, a.RawMatrix().Cols, x).T())
	}
	matrices := map[string]*mat.Dense{"H_train": a, "Y_train": b, "H_test": testA, "Y_test": testB, "start": asMatrix(replay.Start())}
	if known := replay.Known(); known != nil {
		matrices["solution"] = asMatrix(known)
	}
	files := map[string]func(io.Writer) error{}
	for name, m := range matrices {
		if m == nil {
			continue
		}
		files[name+".csv"] = func(w io.Writer) error {
			out := rowWriter{w: w}
			for i := range m.RawMatrix().Rows {
				out.write(m.RawRowView(i))
			}
			return out.err
		}
	}
	names := words.Slugs{}
	for _, method := range s.in.Methods.Keys() {
		files["iterates/"+names.New(method)+".csv"] = func(w io.Writer) error {
			out := rowWriter{w: w}
			if err := replay.Iterates(ctx, s.of(p, method), func(x []float64) { out.write(asMatrix(x).RawMatrix().Data) }); err != nil {
				return err
			}
			return out.err
		}
	}
	return files, nil
}

func (s *Study) find(which Which) (place, error) {
	datasets := s.in.Datasets.Keys()
	if which.Dataset == "" && len(datasets) > 1 {
		return place{}, fmt.Errorf("say which data set with --dataset: %s", words.List(datasets))
	} else if which.Dataset == "" {
		which.Dataset = datasets[0]
	}
	if !slices.Contains(datasets, which.Dataset) {
		return place{}, decode.Unknown(decode.Text{Value: which.Dataset}, "data set", datasets)
	}
	if err := s.in.Data[which.Dataset].Absent; err != nil {
		return place{}, err
	}
	var names []string
	for _, r := range s.in.Readings {
		if names = append(names, r.Name); r.Name == which.Reading || which.Reading == "" && r.Name == experiment.AsPrinted {
			return place{dataset: which.Dataset, reading: r}, nil
		}
	}
	return place{}, decode.Unknown(decode.Text{Value: which.Reading}, "reading", names)
}

// rowWriter writes rows of numbers, and keeps the first error.
type rowWriter struct {
	w    io.Writer
	line []byte
	err  error
}

func (r *rowWriter) write(row []float64) {
	if r.err != nil {
		return
	}
	r.line = r.line[:0]
	for _, v := range row {
		r.line = append(strconv.AppendFloat(r.line, v, 'g', -1, 64), ',')
	}
	r.line[len(r.line)-1] = '\n'
	_, r.err = r.w.Write(r.line)
}
