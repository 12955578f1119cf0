package elm

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestValidationRowsComeOutOfTheTrainingRows(t *testing.T) {
	const rows = 100
	y := make([]float64, rows)
	for i := range rows / 5 {
		y[5*i] = 1
	}
	d, err := NewData(mat.NewDense(rows, 1, nil), y, 2)
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(40) {
		stratified := seed%2 == 0
		before, _ := d.Holdout(seed, 80, stratified)
		after, err := d.SetAside(before, seed, 20, stratified)
		all := slices.Sorted(slices.Values(slices.Concat(after.Train, after.Validation, after.Test)))
		if err != nil || len(after.Validation) != 20 || !slices.Equal(all, upTo(rows)) ||
			!slices.Equal(after.Test, before.Test) {
			t.Fatalf("seed %d: %v, %v", seed, after, err)
		}
		if sizes := d.classSizes(after.Validation); stratified && sizes[1] != 4 {
			t.Errorf("seed %d: the validation classes have %v rows", seed, sizes)
		}
	}
}

// The answers are scikit-learn's, from testdata/agreement.py.
func TestAgreementOfThreeClasses(t *testing.T) {
	worseThanChance := Counts{sizes: []int{8, 7, 5}, counts: []int{7, 1, 8, 2, 5, 0}}
	if got := worseThanChance.MCC(); math.Abs(got+29.389312977099237) > 1e-12 {
		t.Errorf("MCC is %v", got)
	}
	if got := worseThanChance.Kappa(); math.Abs(got+29.27756653992395) > 1e-12 {
		t.Errorf("kappa is %v", got)
	}
	constant := Counts{sizes: []int{3, 2}, counts: []int{5, 3, 0, 0}}
	if constant.MCC() != 0 || constant.Kappa() != 0 {
		t.Errorf("a constant answer scores %v and %v", constant.MCC(), constant.Kappa())
	}
}
