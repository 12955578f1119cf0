package elm

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func randomMatrix(r *rand.Rand, rows, cols int) *mat.Dense {
	m := mat.NewDense(rows, cols, nil)
	m.Apply(func(int, int, float64) float64 { return r.NormFloat64() }, m)
	return m
}

func randomData(r *rand.Rand, rows, features, classes int) *Data {
	x := randomMatrix(r, rows, features)
	y := make([]float64, rows)
	for i := range y {
		y[i] = float64(min(r.IntN(classes+1), classes-1))
		x.RawRowView(i)[int(y[i])%features] += 1.5
	}
	return must(NewData(x, y, classes))
}

func TestHiddenNodesFollowTheirDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	d := randomData(r, 300, 3, 2)
	given := randomMatrix(r, 4, 5)
	split := must(d.Holdout(7, 20, false)) // so few that some columns have no leader among them
	for activation, f := range map[Activation]func(float64) float64{
		Sigmoid: func(v float64) float64 { return 1 / (1 + math.Exp(-v)) },
		Tanh:    math.Tanh,
		ReLU:    func(v float64) float64 { return math.Max(v, 0) },
	} {
		for scaling, fit := range map[Scaling]func([]float64) (float64, float64){
			MinMax:   func(x []float64) (float64, float64) { return floats.Min(x), floats.Max(x) - floats.Min(x) },
			ZScore:   func(x []float64) (float64, float64) { return stat.PopMeanStdDev(x, nil) },
			Unscaled: func([]float64) (float64, float64) { return 0, 1 },
		} {
			want := mat.NewDense(len(split.Test), 5, nil)
			want.Apply(func(k, node int, _ float64) float64 {
				sum := given.At(3, node)
				for j := range 3 {
					var column []float64
					for _, i := range split.Train {
						column = append(column, d.x.Row(i)[j])
					}
					shift, size := fit(column)
					sum += (d.x.Row(split.Test[k])[j] - shift) / size * given.At(j, node)
				}
				return f(sum)
			}, want)
			m := must(New(d, split, Config{Nodes: 5, Given: given, Activation: activation, Scaling: scaling}))
			if !mat.EqualApprox(m.Test.Hidden(), want, 1e-12) {
				t.Errorf("%s over %s differs", activation, scaling)
			}
		}
	}
}

func TestMissingCellsTakeTheTrainingMedianOrMode(t *testing.T) {
	nan := math.NaN()
	x := mat.NewDense(6, 6, []float64{
		1, 0, 1, 0, 1, 5,
		2, 0, 1, 0, 1, 5,
		10, 1, 0, 0, 0, 5,
		4, 0, 0, 1, nan, 5,
		nan, nan, nan, nan, nan, nan,
		100, 1, 0, 0, 0, 7,
	})
	d := must(NewData(x, make([]float64, 6), 0, Span{1, 3}, Span{4, 1}))
	split := Split{Train: []int{0, 1, 2, 3}, Test: []int{4, 5}}
	got := must(New(d, split, Config{Activation: NoLayer})).Test.Hidden()
	want := mat.NewDense(2, 7, []float64{2.0 / 9, 0, 1, 0, 1, 0, 1, 11, 1, 0, 0, 0, 2, 1})
	if !mat.EqualApprox(got, want, 1e-14) {
		t.Errorf("got\n%v", mat.Formatted(got))
	}
}

func TestTargetsAndWeights(t *testing.T) {
	d := must(NewData(mat.NewDense(4, 1, []float64{1, 2, 3, 4}), []float64{0, 1, 0, 0}, 2))
	light, heavy := math.Sqrt(4.0/6), math.Sqrt(2)
	for _, c := range []struct {
		config Config
		want   []float64
	}{
		{Config{}, []float64{1, 0, 0, 1, 1, 0, 1, 0}},
		{Config{Coding: ZeroOne}, []float64{0, 1, 0, 0}},
		{Config{Coding: ZeroOne, FirstPositive: true}, []float64{1, 0, 1, 1}},
		{Config{Coding: PlusMinus, FirstPositive: true}, []float64{1, -1, 1, 1}},
		{Config{Coding: PlusMinus, Balanced: true}, []float64{-light, heavy, -light, -light}},
	} {
		m := must(New(d, Split{Train: []int{0, 1, 2, 3}}, c.config))
		a, b := m.Problem()
		if got := b.RawMatrix().Data; !floats.EqualApprox(got, c.want, 1e-15) {
			t.Errorf("%+v: targets %v, want %v", c.config, got, c.want)
		}
		var wantGram, wantCross mat.Dense
		wantGram.Mul(a.T(), a)
		wantCross.Mul(b.T(), a)
		gram, cross, squares := m.Gram()
		if !mat.EqualApprox(gram, &wantGram, 1e-13) || !mat.EqualApprox(cross, &wantCross, 1e-13) ||
			math.Abs(floats.Sum(squares)-floats.Dot(c.want, c.want)) > 1e-13 {
			t.Errorf("%+v: the Gram form is not that of the problem", c.config)
		}
	}
}

func TestSplitsPartitionTheRows(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(200) {
		rows := 10 + r.IntN(90)
		stratified := seed%2 == 0
		d := randomData(r, rows, 1, 3)
		train := 1 + r.IntN(rows-1)
		k := 2 + r.IntN(8)
		check := func(s Split, share float64) {
			all := slices.Sorted(slices.Values(slices.Concat(s.Train, s.Test)))
			if len(all) != rows || len(slices.Compact(all)) != rows ||
				math.Abs(float64(len(s.Test))-share*float64(rows)) > 0.999 {
				t.Fatalf("%v is no split of %d rows with test share %v", s, rows, share)
			}
			for class, size := range d.classSizes(all) {
				if stratified && math.Abs(float64(d.classSizes(s.Test)[class])-share*float64(size)) >= 1 {
					t.Fatalf("class %d is out of proportion in %v", class, s)
				}
			}
		}
		check(must(d.Holdout(seed, train, stratified)), float64(rows-train)/float64(rows))
		for fold := range k {
			check(must(d.KFold(seed, k, stratified)).Split(fold), 1/float64(k))
		}
	}
}

func TestBadConfigurationsAreErrors(t *testing.T) {
	d := randomData(rand.New(rand.NewPCG(3, 3)), 20, 2, 3)
	for _, c := range []Config{{Coding: ZeroOne}, {Activation: "step"}, {Nodes: -1}, {Scaling: "unit"}, {Given: mat.NewDense(2, 100, nil)}} {
		if _, err := New(d, must(d.Holdout(1, 10, false)), c); err == nil {
			t.Errorf("%+v is accepted", c)
		}
	}
}
