package elm

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/reproduce/internal/portable"
)

// Split lists the rows to train on and the rows to test on. Validation rows do neither, and there
// may be none.
type Split struct{ Train, Test, Validation []int }

// Folds holds the fold of each row.
type Folds []int32

// Split tests on one fold and trains on the others.
func (f Folds) Split(fold int) Split {
	// Test rows fill the list from the back. Writing each row to both ends
	// avoids a branch that no CPU could predict.
	rows := make([]int, len(f))
	front, back := 0, len(f)-1
	for i, own := range f {
		rows[front] = i
		rows[back] = i
		tested := oneIf(int(own) == fold)
		front += 1 - tested
		back -= tested
	}
	slices.Reverse(rows[front:])
	return Split{Train: rows[:front:front], Test: rows[front:]}
}

// oneIf converts a condition to 1 or 0. It compiles to code with no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// shuffled returns all rows, the first k of them in the seed's random order.
func (d *Data) shuffled(seed uint64, k int) []int {
	order := upTo(d.x.Rows)
	portable.NewRand(seed, "split").Pick(order, k)
	return order
}

// Holdout draws train rows to train on, from one to all, and tests on the rest. A stratified
// split gives each class its share of the test rows, to within one row.
func (d *Data) Holdout(seed uint64, train int, stratified bool) (Split, error) {
	rows := d.x.Rows
	if train < 1 || train > rows {
		return Split{}, fmt.Errorf("elm: cannot train on %d of %d rows", train, rows)
	}
	const testFold = 1
	test := rows - train
	folds := make(Folds, rows)
	if !stratified || d.classes == 0 {
		for _, i := range d.shuffled(seed, test)[:test] {
			folds[i] = testFold
		}
		return folds.Split(testFold), nil
	}
	order := d.shuffled(seed, rows)
	quota := apportion(d.classSizes(order), rows, test)
	for _, i := range order {
		if class := d.labels[i]; quota[class] > 0 {
			quota[class]--
			folds[i] = testFold
		}
	}
	return folds.Split(testFold), nil
}

// apportion shares seats among groups, whose sizes add up to total, by largest remainder.
func apportion(sizes []int, total, seats int) []int {
	quota := make([]int, len(sizes))
	left := seats
	for group, size := range sizes {
		quota[group] = size * seats / total
		left -= quota[group]
	}
	byRemainder := upTo(len(sizes))
	slices.SortStableFunc(byRemainder, func(a, b int) int {
		return cmp.Compare(sizes[b]*seats%total, sizes[a]*seats%total)
	})
	for _, group := range byRemainder[:left] {
		quota[group]++
	}
	return quota
}

// KFold deals the rows at random into folds 0 to k−1 of equal size, to within one row. If
// stratified, it deals each class evenly too. There must be two folds, and a row for each.
func (d *Data) KFold(seed uint64, k int, stratified bool) (Folds, error) {
	rows := d.x.Rows
	if k < 2 || k > rows {
		return nil, fmt.Errorf("elm: cannot deal %d rows into %d folds", rows, k)
	}
	order := d.shuffled(seed, rows)
	if stratified && d.classes > 0 {
		slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(d.y[a], d.y[b]) })
	}
	folds := make(Folds, rows)
	for place, i := range order {
		folds[i] = int32(place % k)
	}
	return folds, nil
}

// upTo returns the numbers from 0 to n−1.
func upTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}
