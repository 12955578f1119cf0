package library

import (
	"errors"
	"math"

	"example.com/reproduce/internal/portable"
)

// sumOfProducts is the inner product without weights of two points with length entries.
func sumOfProducts(u, v Value, length int) float64 {
	switch {
	case u.IsScalar() && v.IsScalar():
		return float64(u.Data[0] * v.Data[0] * float64(length))
	case u.IsScalar():
		return float64(u.Data[0] * portable.Sum(v.Data))
	case v.IsScalar():
		return sumOfProducts(v, u, length)
	}
	return portable.Dot(u.Data, v.Data)
}

// euclideanNorm is the norm without weights of a point with length entries.
func euclideanNorm(v Value, length int) float64 {
	if v.IsScalar() {
		return float64(math.Abs(v.Data[0]) * math.Sqrt(float64(length)))
	}
	return portable.Norm(v.Data)
}

func innerProduct(dst Value, arguments []Value, space Space) {
	u, v := arguments[0], arguments[1]
	length := max(u.Rows, v.Rows)
	dst.Data[0] = space.Width * sumOfProducts(u, v, length)
}

// normShape refuses a matrix, whose norm is the spectral one in MATLAB and Frobenius's in NumPy.
func normShape(arguments []Value) (Shape, error) {
	if arguments[0].IsMatrix() {
		return Shape{}, errors.New("takes a point; write opnorm(A) for a matrix")
	}
	if len(arguments) == 2 {
		if p, _ := arguments[1].constant(); p != 1 && p != 2 && !math.IsInf(p, 1) {
			return Shape{}, errors.New("needs p to be 1, 2 or inf")
		}
	}
	return scalarFrom(aPoint, aScalar)(arguments)
}

func norm(dst Value, arguments []Value, space Space) {
	v := arguments[0].Data
	switch {
	case len(arguments) == 1 || arguments[1].Data[0] == 2:
		dst.Data[0] = math.Sqrt(space.Width) * portable.Norm(v)
	case arguments[1].Data[0] == 1:
		dst.Data[0] = space.Width * portable.Norm1(v)
	default:
		dst.Data[0] = portable.NormInf(v)
	}
}

// integral is the midpoint rule.
func integral(dst Value, arguments []Value, space Space) {
	v := arguments[0].Data
	dst.Data[0] = space.Width * portable.Sum(v)
}

// integralTo integrates from the left end to each midpoint, which takes in half of the last cell.
// That makes it the exact adjoint of integralFrom.
func integralTo(dst Value, arguments []Value, space Space) {
	before := 0.0
	for i := range dst.Data {
		v := arguments[0].at(i)
		dst.Data[i] = space.Width * math.FMA(0.5, v, before)
		before += v
	}
}

// integralFrom integrates from each midpoint to the right end.
func integralFrom(dst Value, arguments []Value, space Space) {
	after := 0.0
	for i := dst.Rows - 1; i >= 0; i-- {
		v := arguments[0].at(i)
		dst.Data[i] = space.Width * math.FMA(0.5, v, after)
		after += v
	}
}
