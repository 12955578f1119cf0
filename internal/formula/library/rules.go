package library

import (
	"errors"
	"fmt"
	"math"
)

// The errors of rules continue a sentence that begins with the function's usage.

// MaxEntries is the most numbers that one value may hold, which is 256 MiB.
const MaxEntries = 1 << 25

// A role is what a function expects of one argument.
type role int

const (
	aPoint  role = iota // or a scalar, which is the constant point
	aScalar             // any number
	aRadius             // a scalar that is not negative
)

// constant returns the value of a scalar that is known before anything runs.
func (v Value) constant() (value float64, known bool) {
	if !v.IsScalar() || len(v.Data) == 0 {
		return 0, false
	}
	return v.Data[0], true
}

// sameShapes is the rule of what works entry by entry: all but the scalars have one shape.
func sameShapes(arguments []Value) (Shape, error) {
	var shape Shape
	for _, argument := range arguments {
		switch {
		case shape.IsScalar():
			shape = argument.Shape
		case !argument.IsScalar() && argument.Shape != shape:
			return Shape{}, mismatch(shape, argument.Shape)
		}
	}
	return shape, nil
}

func mismatch(a, b Shape) error { return fmt.Errorf("cannot combine %v with %v", a, b) }

// pointFrom is the rule of a function that gives a point as long as the points that it takes.
func pointFrom(roles ...role) rule {
	return func(arguments []Value) (Shape, error) {
		for i, argument := range arguments {
			if err := roles[i].check(argument); err != nil {
				return Shape{}, fmt.Errorf("needs as argument %d %w", i+1, err)
			}
		}
		shape, err := sameShapes(arguments)
		if err == nil && shape.IsScalar() {
			err = errors.New("needs a point, and has only scalars")
		}
		return shape, err
	}
}

// scalarFrom is the rule of a function that gives a scalar from points of one length.
func scalarFrom(roles ...role) rule {
	points := pointFrom(roles...)
	return func(arguments []Value) (Shape, error) {
		_, err := points(arguments)
		return Shape{}, err
	}
}

func (r role) check(argument Value) error {
	value, known := argument.constant()
	switch {
	case r == aPoint && argument.IsMatrix():
		return fmt.Errorf("a point, not %v", argument.Shape)
	case r != aPoint && !argument.IsScalar():
		return fmt.Errorf("a scalar, not %v", argument.Shape)
	case r == aRadius && known && value < 0:
		return fmt.Errorf("a number that is not negative, not %g", value)
	}
	return nil
}

// shapeOfSizes is the rule of rand(m, k), whose arguments are the sizes of its result.
func shapeOfSizes(arguments []Value) (Shape, error) {
	var sizes [2]int
	for i, argument := range arguments {
		size, known := argument.constant()
		if !known {
			return Shape{}, errors.New("needs sizes that are constant scalars")
		}
		if !isIndex(size, MaxEntries) {
			return Shape{}, fmt.Errorf("needs whole sizes from 1 to %d, not %g", MaxEntries, size)
		}
		sizes[i] = int(size)
	}
	return Shape{Rows: sizes[0], Cols: sizes[1]}, nil
}

// isIndex reports whether k is one of 1, 2, …, last.
func isIndex(k float64, last int) bool {
	return k >= 1 && k <= float64(last) && k == math.Trunc(k)
}

func needMatrix(argument Value) error {
	if !argument.IsMatrix() {
		return fmt.Errorf("needs a matrix, not %v", argument.Shape)
	}
	return nil
}
