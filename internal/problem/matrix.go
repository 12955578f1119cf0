package problem

// The kind "matrix" is a bare LASSO: the user gives A and B, and perhaps a known solution. Only the
// start depends on the seed.

import (
	"cmp"
	"slices"

	"gonum.org/v1/gonum/mat"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/setting"
)

type matrixKeys struct {
	Matrix   *numbers `key:"matrix" doc:"The matrix of a bare LASSO: a file, or a list of rows."`
	Vector   *numbers `key:"vector" doc:"The vector of a bare LASSO: a file, or a list."`
	Solution *numbers `key:"solution" doc:"A known solution of a bare LASSO, which mse is measured from: a file, or a list."`
}

func (k *matrixKeys) load(from origin) (Source, error) {
	if k.Vector == nil {
		return nil, from.At.Errorf("matrix and vector go together, and solution goes with them")
	}
	a, err := k.Matrix.read(from.files)
	if err != nil {
		return nil, err
	}
	rows, unknowns := a.Dims()
	b, err := k.Vector.readColumns(from.files, rows, "rows")
	if err != nil {
		return nil, err
	}
	s := &matrixSource{name: from.Name, a: a, b: b, shape: shape{rows, unknowns, b.RawMatrix().Cols}}
	if err := s.shape.check(); err != nil {
		return nil, from.At.Errorf("%w", err)
	}
	if k.Solution == nil {
		return s, nil
	}
	solution, err := k.Solution.readColumns(from.files, unknowns, "columns")
	if err != nil {
		return nil, err
	}
	if solution.RawMatrix().Cols != s.shape.outputs {
		return nil, k.Solution.file.Errorf("the solution needs as many columns as the vector")
	}
	return solvedSource{s, mat.DenseCopyOf(solution.T())}, nil
}

type matrixSource struct {
	atHand
	name  string
	a, b  *mat.Dense
	shape shape
}

func (s *matrixSource) Pose(values *setting.Values) (Problem, error) { return s.pose(values) }

func (s *matrixSource) pose(values *setting.Values) (matrixProblem, error) {
	posed, err := poseLinear(s.name, s.shape, nil, values)
	return matrixProblem{linear: posed, source: s}, err
}

type matrixProblem struct {
	linear
	unsplit
	source *matrixSource
}

func (matrixProblem) Usual() []string { return []string{"objective"} }
func (matrixProblem) Draws() Draws    { return NoDraws }
func (matrixProblem) Blank() Instance { return new(fit) }
func (p matrixProblem) Shared() any   { return p.source }

func (p matrixProblem) Describe(d *results.Dataset) { p.describeMatrix(d) }

func (s shape) describeMatrix(d *results.Dataset) {
	d.Shape = results.MatrixData
	d.Rows = s.rows
	d.Features = s.unknowns
}

func (p matrixProblem) Instance(_, _ int, scratch *Scratch) (Instance, error) {
	return p.fitIn(scratch)
}

// heldMatrix is a source's design, which serves every seed.
type heldMatrix struct {
	source *matrixSource
	design *design
}

func (p matrixProblem) fitIn(scratch *Scratch) (*fit, error) {
	held := reuse[heldMatrix](scratch)
	if held.source != p.source {
		*held = heldMatrix{p.source, designOf(p.source.a, p.source.b)}
	}
	return p.fit(held.design)
}

// solvedSource is a bare LASSO with a known solution, which has a row for each output.
type solvedSource struct {
	*matrixSource
	solution *mat.Dense
}

func (s solvedSource) Pose(values *setting.Values) (Problem, error) {
	posed, err := s.pose(values)
	return solvedProblem{posed, s.solution}, err
}

type solvedProblem struct {
	matrixProblem
	solution *mat.Dense
}

func (solvedProblem) Usual() []string { return []string{"mse"} }
func (solvedProblem) Blank() Instance { return recovery{} }

func (p solvedProblem) Instance(_, _ int, scratch *Scratch) (Instance, error) {
	fitted, err := p.fitIn(scratch)
	return recovery{fitted, p.solution.RawMatrix().Data}, err
}

// numbers is a matrix in a file, or written out.
type numbers struct {
	file decode.Text // Its place is set in either case.
	rows [][]float64
}

// Decode implements decode.Custom.
func (m *numbers) Decode(n *decode.Node) error {
	m.file.Pos = n.Pos
	if n.Kind == decode.Scalar {
		return n.Into(&m.file)
	}
	if err := n.Into(&m.rows); err != nil {
		return err
	}
	if len(m.rows) == 0 || len(m.rows[0]) == 0 {
		return n.Errorf("there are no numbers here")
	}
	for i, row := range m.rows {
		if first := len(m.rows[0]); len(row) != first {
			return n.Items[i].Errorf("this row has %d numbers, and the first has %d", len(row), first)
		}
	}
	return nil
}

// Schema implements decode.Custom.
func (*numbers) Schema() decode.Schema {
	return decode.AnyOf(decode.Schema{"type": "string"}, decode.SchemaFor[[][]float64]())
}

func (m *numbers) read(files Files) (*mat.Dense, error) {
	if m.rows == nil {
		return files.DataMatrix(m.file)
	}
	return mat.NewDense(len(m.rows), len(m.rows[0]), slices.Concat(m.rows...)), nil
}

// readColumns reads vectors as long as one side of the matrix. A lone one may be written as a row.
func (m *numbers) readColumns(files Files, length int, side string) (*mat.Dense, error) {
	vectors, err := m.read(files)
	if err != nil {
		return nil, err
	}
	rows, columns := vectors.Dims()
	if rows == length {
		return vectors, nil
	}
	if rows == 1 && columns == length {
		return mat.DenseCopyOf(vectors.T()), nil
	}
	return nil, m.file.Errorf(
		"%s has %d × %d numbers (a first row with text in it is a header), and the matrix has %d %s",
		cmp.Or(m.file.Value, "this list"), rows, columns, length, side)
}
