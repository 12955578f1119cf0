package elm

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func pickRows(d *Data, rows []int) *mat.Dense {
	x := mat.NewDense(len(rows), d.x.Cols, nil)
	for k, i := range rows {
		x.SetRow(k, d.x.Row(i))
	}
	return x
}

func TestNewRowsAreTreatedAsTestRows(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 9))
	for _, c := range []Config{
		{Nodes: 7},
		{Nodes: 7, Scaling: ZScore, Coding: ZeroOne},
		{Activation: NoLayer, Coding: PlusMinus, FirstPositive: true},
	} {
		d := randomData(r, 500, 3, 2+oneIf(c.Coding == ""))
		split := must(d.Holdout(1, 200, false))
		m := must(New(d, split, c))
		unseen := pickRows(d, split.Test)
		features := must(Fit(pickRows(d, split.Train), c))
		want := m.Test.Hidden()
		if !mat.Equal(must(m.Transform(unseen)), want) || !mat.Equal(must(features.Transform(unseen)), want) {
			t.Errorf("%+v: the hidden nodes differ", c)
		}

		var weights mat.Dense
		if err := weights.Solve(m.Problem()); err != nil {
			t.Fatal(err)
		}
		point := mat.DenseCopyOf(weights.T()).RawMatrix().Data
		classes := must(m.Predict(unseen, point))
		correct := 0
		for k, class := range m.Test.Predict(point) {
			if classes[k] != float64(class) {
				t.Fatalf("%+v: row %d has class %v, want %d", c, k, classes[k], class)
			}
			correct += oneIf(classes[k] == d.y[split.Test[k]])
		}
		if correct < 200 {
			t.Errorf("%+v: only %d of 300 rows are right", c, correct)
		}
	}
}

func TestNewRowsMayMissCellsThatTheDataDoesNot(t *testing.T) {
	x := mat.NewDense(4, 3, []float64{
		1, 0, 1,
		3, 0, 1,
		9, 1, 0,
		99, 1, 0,
	})
	c := Config{Activation: NoLayer, Scaling: Unscaled}
	category := Span{First: 1, Width: 2}
	d := must(NewData(x, make([]float64, 4), 0, category))
	m := must(New(d, Split{Train: []int{0, 1, 2}}, c))
	nan := math.NaN()
	unseen := mat.NewDense(2, 3, []float64{nan, nan, nan, 5, 1, 0})
	got := must(m.Predict(unseen, []float64{1, 10, 100, 0.5}))
	if want := []float64{103.5, 15.5}; !floats.Equal(got, want) {
		t.Errorf("predicted %v, want %v", got, want)
	}
	features := must(Fit(x.Slice(0, 3, 0, 3), c, category))
	x.Zero()
	if got := must(features.Transform(unseen)).RawRowView(0); !slices.Equal(got, []float64{3, 0, 1, 1}) {
		t.Errorf("the filled row is %v", got)
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	d := randomData(rand.New(rand.NewPCG(3, 3)), 10, 2, 2)
	x := d.x.Dense()
	m := must(New(d, must(d.Holdout(1, 10, true)), Config{Nodes: 3}))
	failure := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"too many training rows": failure(d.Holdout(1, 20, false)),
		"no training rows":       failure(d.Holdout(1, 0, true)),
		"no folds":               failure(d.KFold(1, 0, false)),
		"one fold":               failure(d.KFold(1, 1, false)),
		"more folds than rows":   failure(d.KFold(1, 11, true)),
		"a row past the end":     failure(New(d, Split{Train: []int{0}, Test: []int{10}}, Config{})),
		"a negative row":         failure(New(d, Split{Train: []int{-1}}, Config{})),
		"an empty matrix":        failure(Fit(new(mat.Dense), Config{})),
		"a category too wide":    failure(Fit(x, Config{}, Span{First: 1, Width: 2})),
		"an unknown activation":  failure(Fit(x, Config{Activation: "step"})),
		"an infinite feature":    failure(m.Transform(mat.NewDense(1, 2, []float64{0, math.Inf(1)}))),
		"too many features":      failure(m.Transform(x.T())),
		"too few weights":        failure(m.Predict(x, make([]float64, 3))),
		"an unknown class":       failure(NewData(x, slices.Repeat([]float64{2}, 10), 2)),
	} {
		if err == nil {
			t.Errorf("%s is accepted", name)
		}
	}
}
