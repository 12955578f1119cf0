package elm

import (
	"cmp"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Split lists the rows to train on and the rows to test on.
type Split struct{ Train, Test []int }

// Folds holds the fold of each row.
type Folds []int32

// Split tests on one fold and trains on the others.
func (f Folds) Split(fold int) Split {
	// Test rows fill the list from the back. Writing each row to both ends
	// avoids a branch that no CPU could predict.
	rows := make([]int, len(f))
	front, back := 0, len(f)-1
	for i, own := range f {
		rows[front], rows[back] = i, i
		tested := 0
		if int(own) == fold {
			tested = 1
		}
		front, back = front+1-tested, back-tested
	}
	slices.Reverse(rows[front:])
	return Split{Train: rows[:front:front], Test: rows[front:]}
}

// shuffled returns all rows, the first k of them in the seed's random order.
func (d *Data) shuffled(seed uint64, k int) []int {
	order := make([]int, d.x.Rows)
	for i := range order {
		order[i] = i
	}
	portable.NewRand(seed, "split").Pick(order, k)
	return order
}

// Holdout draws train rows to train on, and tests on the rest. A stratified
// split gives each class its share of the test rows, to within one row.
func (d *Data) Holdout(seed uint64, train int, stratified bool) Split {
	folds, test := make(Folds, d.x.Rows), d.x.Rows-train
	if !stratified || d.classes == 0 {
		for _, i := range d.shuffled(seed, test)[:test] {
			folds[i] = 1
		}
		return folds.Split(1)
	}
	order := d.shuffled(seed, d.x.Rows)
	quota := apportion(d.classSizes(order), d.x.Rows, test)
	for _, i := range order {
		if class := int(d.labels[i]); quota[class] > 0 {
			quota[class]--
			folds[i] = 1
		}
	}
	return folds.Split(1)
}

// apportion shares seats among groups of total members by largest remainder.
func apportion(sizes []int, total, seats int) []int {
	quota, order, left := make([]int, len(sizes)), make([]int, len(sizes)), seats
	for c, size := range sizes {
		quota[c], order[c] = size*seats/total, c
		left -= quota[c]
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sizes[b]*seats%total, sizes[a]*seats%total) })
	for _, c := range order[:left] {
		quota[c]++
	}
	return quota
}

// KFold deals the rows at random into folds 0 to k−1 of equal size, to within
// one row. If stratified, it deals each class evenly too.
func (d *Data) KFold(seed uint64, k int, stratified bool) Folds {
	order, folds := d.shuffled(seed, d.x.Rows), make(Folds, d.x.Rows)
	if stratified && d.classes > 0 {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(d.y[a], d.y[b]) })
	}
	for place, i := range order {
		folds[i] = int32(place % k)
	}
	return folds
}
