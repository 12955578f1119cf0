package library

import (
	"fmt"
	"math"
	"strings"

	"example.com/reproduce/internal/portable"
)

// A rule gives the shape of a result, or says why the arguments do not suit.
type rule func(arguments []Value) (Shape, error)

// A kernel computes a function that draws no random numbers.
type kernel func(dst Value, arguments []Value, space Space)

var table = byName(
	define("+(a, b)", sameShapes, add),
	define("-(a, b?)", sameShapes, subtract),
	define("*(a, b)", productShape, multiply),
	define("/(a, b)", quotientShape, folded(Divide)),
	define("^(a, b)", powerShape, raise),
	define("min(a, b, …)", sameShapes, folded(least)),
	define("max(a, b, …)", sameShapes, folded(greatest)),

	define("abs(a)", sameShapes, mapped(math.Abs)),
	define("sqrt(a)", sameShapes, mapped(math.Sqrt)),
	define("exp(a)", sameShapes, mapped(portable.Exp)),
	define("log(a)", sameShapes, mapped(portable.Log)),
	define("sin(a)", sameShapes, mapped(portable.Sin)),
	define("cos(a)", sameShapes, mapped(portable.Cos)),
	define("sign(a)", sameShapes, mapped(sign)),

	define("dot(u, v)", scalarFrom(aPoint, aPoint), innerProduct),
	define("norm(v, p?)", normShape, norm),
	define("integral(v)", scalarFrom(aPoint), integral),
	define("integral_to(v)", pointFrom(aPoint), integralTo),
	define("integral_from(v)", pointFrom(aPoint), integralFrom),

	define("soft(v, c)", sameShapes, soft),
	define("project_box(v, low, high)", boxShape, projectBox),
	define("project_ball(v, centre, r)", pointFrom(aPoint, aPoint, aRadius), projectBall),
	define("project_halfspace(v, a, b)", pointFrom(aPoint, aPoint, aScalar), projectHalfspace),
	define("project_halfspaces(v, a1, b1, a2, b2)",
		pointFrom(aPoint, aPoint, aScalar, aPoint, aScalar), projectHalfspaces),
	define("project_l1(v, r)", pointFrom(aPoint, aRadius), projectL1),
	define("project_simplex(v, total)", pointFrom(aPoint, aRadius), projectSimplex),

	defineRandom("rand(m?, k?)", (*portable.Rand).Float64),
	defineRandom("randn(m?, k?)", (*portable.Rand).Normal),
	define("eye(m)", eyeShape, eye),
	define("diag(v)", diagShape, diag),
	define("triu(A, k?)", triuShape, triu),
	define("transpose(A)", transposeShape, transpose),
	define("entry(v, k, j?)", entryShape, entry),
	define("opnorm(A)", opnormShape, opnorm),
	define("orthonormal_rows(A)", orthonormalShape, orthonormalRows),
	define("solve(M, v)", solveShape, solve),
)

func byName(functions ...*Function) map[string]*Function {
	named := map[string]*Function{}
	for _, f := range functions {
		named[f.Name] = f
	}
	return named
}

// define makes a row from its usage, in which ? marks an optional argument and … any number more.
// The rule is asked only about calls with a fitting number of arguments.
func define(usage string, shape rule, compute kernel) *Function {
	name, _, _ := strings.Cut(usage, "(")
	most := strings.Count(usage, ",") + 1
	fewest := most - strings.Count(usage, "?")
	if strings.Contains(usage, "…") {
		fewest--
		most = math.MaxInt
	}
	usage = strings.ReplaceAll(usage, "?", "")
	subject := usage
	if strings.ContainsAny(name, "+-*/^") {
		subject = "the operator " + name
	}
	return &Function{
		Name: name,
		Check: func(arguments []Value) (Shape, error) {
			if len(arguments) < fewest || len(arguments) > most {
				return Shape{}, fmt.Errorf("%s cannot take %s", usage, countOf(arguments))
			}
			result, err := shape(arguments)
			if err == nil && result.Size() > MaxEntries {
				err = fmt.Errorf("would give %v; the limit is %d numbers", result, MaxEntries)
			}
			if err != nil {
				return Shape{}, fmt.Errorf("%s %w", subject, err)
			}
			return result, nil
		},
		Call: func(dst Value, arguments []Value, space Space, _ *portable.Rand) {
			compute(dst, arguments, space)
		},
	}
}

// defineRandom makes a row that fills its result with draws, row by row.
func defineRandom(usage string, draw func(*portable.Rand) float64) *Function {
	f := define(usage, shapeOfSizes, nil)
	f.Random = true
	f.Call = func(dst Value, _ []Value, _ Space, random *portable.Rand) {
		for i := range dst.Data {
			dst.Data[i] = draw(random)
		}
	}
	return f
}

func countOf(arguments []Value) string {
	if len(arguments) == 1 {
		return "1 argument"
	}
	return fmt.Sprintf("%d arguments", len(arguments))
}
