package baseline

import (
	"context"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/portable"
)

var nearestNeighbours = &Baseline{
	Name: "knn",
	Summary: "Each row gets the most common class of its k nearest training rows, by Euclidean " +
		"distance on the scaled features, and a tied vote goes to the first class.",
	Parameter: "k", Default: "5",
	Meaning: "The number of neighbours that vote",
	Whole:   true,
	Fit:     fitNeighbours,
}

// maxSearched limits the training rows, since every row is held against each of them.
const maxSearched = 100_000

func fitNeighbours(ctx context.Context, on Training, k float64) (Model, error) {
	switch rows := on.Machine.Train.Len(); {
	case k > float64(rows):
		return Model{}, fmt.Errorf("k is %v, and there are only %d training rows", k, rows)
	case rows > maxSearched:
		return Model{}, fmt.Errorf("%d training rows are over the limit of %d", rows, maxSearched)
	}
	linear, err := on.Machine.WithoutLayer()
	if err != nil {
		return Model{}, err
	}
	search := newSearch(portable.Matrix(linear.Train.Hidden().RawMatrix()), int(k))
	labels := linear.Train.Labels()
	voting, point, err := linear.Voting(func(votes, rows *mat.Dense) error {
		search.each(portable.Matrix(rows.RawMatrix()), func(row int, nearest []neighbour) {
			for _, n := range nearest {
				votes.RawRowView(row)[labels[n.row]]++
			}
		})
		return ctx.Err()
	})
	return Model{Machine: voting, Point: point}, err
}

// neighbour is a training row with its squared distance.
type neighbour struct {
	row      int
	distance float64
}

// search finds nearest rows. A matrix product gives ‖a‖² + ‖b‖² − 2a·b quickly but with rounding,
// so it only rules rows out, and those that remain are measured directly.
type search struct {
	train portable.Matrix
	// columns holds −2 times each training row, as a column.
	columns portable.Matrix
	// squares holds the lowSquare of each training row.
	squares    []float64
	products   portable.Matrix
	difference []float64
	nearest    []neighbour
}

func newSearch(train portable.Matrix, k int) *search {
	s := &search{
		train:      train,
		columns:    portable.NewMatrix(train.Cols, train.Rows),
		squares:    make([]float64, train.Rows),
		difference: make([]float64, train.Cols),
		nearest:    make([]neighbour, k),
	}
	portable.Transpose(s.columns, train)
	portable.Scale(s.columns.Data, -2, s.columns.Data)
	for i := range s.squares {
		s.squares[i] = lowSquare(train.Row(i))
	}
	return s
}

// lowSquare returns ‖x‖², less enough to make up for all rounding in a distance from x.
func lowSquare(x []float64) float64 {
	allowance := float64(1e-15 * float64(len(x)+4))
	return float64((1 - allowance) * portable.Dot(x, x))
}

// each hands visit the nearest training rows of each of some rows.
func (s *search) each(rows portable.Matrix, visit func(row int, nearest []neighbour)) {
	const atOnce = 16 // So few rows keep their products in the cache.
	for first := 0; first < rows.Rows; first += atOnce {
		block := rows.Slice(first, min(first+atOnce, rows.Rows), 0, rows.Cols)
		s.products.Resize(block.Rows, s.train.Rows)
		portable.Mul(s.products, block, s.columns)
		for i := range block.Rows {
			s.find(block.Row(i), s.products.Row(i))
			visit(first+i, s.nearest)
		}
	}
}

// find fills in s.nearest. Of training rows that are equally far, the earlier is the nearer.
func (s *search) find(x, products []float64) {
	for i := range s.nearest {
		s.nearest[i] = neighbour{row: i, distance: math.Inf(1)}
	}
	own := lowSquare(x)
	limit := math.Inf(1)
	squares := s.squares[:len(products)]
	for row, product := range products {
		if product+squares[row] > limit {
			continue
		}
		portable.Combine(s.difference, 1, x, -1, s.train.Row(row))
		s.offer(neighbour{row, portable.Dot(s.difference, s.difference)})
		limit = s.nearest[len(s.nearest)-1].distance - own
	}
}

// offer puts a row in its place among the nearest, if it has one.
func (s *search) offer(n neighbour) {
	place := len(s.nearest)
	for place > 0 && n.distance < s.nearest[place-1].distance {
		place--
	}
	if place < len(s.nearest) {
		copy(s.nearest[place+1:], s.nearest[place:])
		s.nearest[place] = n
	}
}
