package input

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/dataset"
	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/experiment"
	"example.com/reproduce/internal/metric"
	"example.com/reproduce/internal/source"
	"example.com/reproduce/internal/words"
)

// Data is a loaded data set.
type Data struct {
	*experiment.Dataset
	// Set is the table, or nil for a bare LASSO or a signal.
	Set *dataset.Set
	// Absent, if set, says why Set is the stand-in.
	Absent error
	// A, B and Known make a bare LASSO. Known is its solution as a point, or nil.
	A, B  *mat.Dense
	Known []float64

	views    map[string]*View
	complete *View // without Learn; nil until needed
}

// View is a table under one way of handling missing cells.
type View struct {
	*dataset.Set
	Learn *elm.Data
	// Kept indexes its rows in the whole table, or is nil if it has them all.
	Kept []int
}

func (in *Input) load(name string) (*Data, error) {
	d := &Data{Dataset: in.Dataset(name), views: map[string]*View{}}
	switch {
	case d.Signal != nil:
		return d, nil
	case d.Matrix != nil:
		return d, in.loadLasso(d)
	case d.Synthetic != nil:
		d.Set = synthetic(d.Synthetic)
		return d, nil
	}
	src, err := in.read(source.Ref{File: d.File.Value, SHA256: d.SHA256.Value, URLs: d.URLs})
	if errors.Is(err, source.ErrNotFound) && d.StandIn != nil {
		d.Set, d.Absent = synthetic(d.StandIn), err
		return d, nil
	} else if err != nil {
		return nil, d.File.Errorf("%w", err)
	}
	d.Set, err = dataset.Load(d.File.Value, src, dataset.Spec{
		Target: d.Target.Value, Features: experiment.Names(d.Features), Ignore: experiment.Names(d.Ignore),
		Categorical: experiment.Names(d.Categorical), Regression: in.Offers(name) == metric.Values,
		ExactLabels: experiment.Names(d.ExactLabels), MergeLabels: experiment.Names(d.MergeLabels),
		Header: d.Header, Sheet: d.Sheet.Value, Decimal: d.Decimal,
	})
	if spec := new(dataset.SpecError); errors.As(err, &spec) {
		return nil, d.place(spec.Key).Errorf("%w", err)
	} else if err != nil {
		return nil, err
	}
	if d.SHA256.Value != "" && d.SHA256.Value != d.Set.SHA256 {
		return nil, d.SHA256.Errorf("%s is another table than the one named here: its sha256 is %s", d.File.Value, d.Set.SHA256)
	}
	in.record(d.File.Value, d.Set.SHA256)
	return d, nil
}

// place returns where the data set gives a key, or else where it starts.
func (d *Data) place(key string) decode.Pos {
	texts := map[string][]decode.Text{
		"target": {d.Target}, "features": d.Features, "ignore": d.Ignore, "categorical": d.Categorical, "sheet": {d.Sheet},
		"exact_labels": d.ExactLabels, "merge_labels": d.MergeLabels,
	}[key]
	if len(texts) > 0 && texts[0].Line > 0 {
		return texts[0].Pos
	}
	return d.At
}

func synthetic(s *experiment.Synthetic) *dataset.Set {
	return dataset.Synthetic(s.Rows, s.Features, s.ClassSizes)
}

func (in *Input) loadLasso(d *Data) (err error) {
	if d.A, err = in.numbers(d.Matrix); err != nil {
		return err
	}
	rows, cols := d.A.Dims()
	if d.B, err = in.columns(d.Vector, rows, "rows"); err != nil || d.Solution == nil {
		return err
	}
	solution, err := in.columns(d.Solution, cols, "columns")
	if err != nil {
		return err
	}
	if solution.RawMatrix().Cols != d.B.RawMatrix().Cols {
		return d.Solution.File.Errorf("the solution needs as many columns as the vector")
	}
	d.Known = mat.DenseCopyOf(solution.T()).RawMatrix().Data
	return nil
}

func (in *Input) numbers(n *experiment.Numbers) (*mat.Dense, error) {
	if n.Rows == nil {
		return in.matrix(n.File, in.readData)
	}
	return mat.NewDense(len(n.Rows), len(n.Rows[0]), slices.Concat(n.Rows...)), nil
}

// columns reads vectors of a given length. A lone one may be written as a row.
func (in *Input) columns(n *experiment.Numbers, length int, of string) (*mat.Dense, error) {
	m, err := in.numbers(n)
	if err != nil {
		return nil, err
	}
	switch rows, cols := m.Dims(); {
	case rows == length:
		return m, nil
	case rows == 1 && cols == length:
		return mat.DenseCopyOf(m.T()), nil
	default:
		return nil, n.File.Errorf("%s has %d × %d numbers (a first row with text in it is a header), and the matrix has %d %s", cmp.Or(n.File.Value, "this list"), rows, cols, length, of)
	}
}

// Complete returns the rows that miss no cell, which may be too few to learn from.
func (d *Data) Complete() *View {
	if d.complete == nil {
		d.complete = new(View)
		d.complete.Set, d.complete.Kept = d.Set.Complete()
	}
	return d.complete
}

// View returns the table with rows that miss a cell kept ("fill") or dropped.
func (d *Data) View(missing string) (*View, error) {
	if v := d.views[missing]; v != nil {
		return v, nil
	}
	v := &View{Set: d.Set}
	if missing == "drop" {
		*v = *d.Complete()
		present := len(slices.DeleteFunc(v.ClassSizes(), func(size int) bool { return size == 0 }))
		if v.Rows < 2 || v.Classes != nil && present < 2 {
			return nil, fmt.Errorf("dropping the rows that miss a cell leaves %s, with one class or one value", words.Count(v.Rows, "row"))
		}
	}
	var categories []elm.Span
	for _, f := range v.Features {
		if f.Categories != nil {
			categories = append(categories, elm.Span{First: f.First, Width: f.Width})
		}
	}
	var err error
	if v.Learn, err = elm.NewData(mat.NewDense(v.Rows, v.Width, v.X), v.Y, len(v.Classes), categories...); err != nil {
		return nil, err
	}
	d.views[missing] = v
	return v, nil
}

// Class returns the index of a label. With no label it is the second class, or
// −1 if there are not exactly two.
func (d *Data) Class(label decode.Text) (int, error) {
	switch {
	case d.Set == nil || d.Set.Classes == nil:
		if label.Value != "" {
			return 0, label.Errorf("this data set has no classes")
		}
		return -1, nil
	case label.Value == "" && len(d.Set.Classes) != 2:
		return -1, nil
	case label.Value == "":
		return 1, nil
	}
	if d.Absent != nil && !slices.Contains(d.Set.Classes, label.Value) {
		return 1, nil // a stand-in does not have the real labels
	}
	class, err := d.Set.Class(label.Value)
	if err != nil {
		return 0, label.Errorf("%w", err)
	}
	return class, nil
}
