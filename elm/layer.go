package elm

import "example.com/reproduce/internal/portable"

// Activation is the function that each hidden node applies.
type Activation string

// The activations.
const (
	Sigmoid Activation = "sigmoid"
	Tanh    Activation = "tanh"
	ReLU    Activation = "relu"
	NoLayer Activation = "none" // the scaled features, and then a 1 for the intercept
)

var activations = map[Activation]func([]float64){
	Sigmoid: portable.Sigmoid,
	Tanh:    portable.Tanh,
	ReLU: func(x []float64) {
		for i, v := range x {
			x[i] = max(v, 0)
		}
	},
}

// blockRows is how many rows pass through the hidden layer at a time: few
// enough to stay in cache.
const blockRows = 128

// layer maps scaled features to hidden nodes.
type layer struct {
	activate func([]float64) // nil if there is no layer
	weights  portable.Matrix // a row for each feature, then the biases
	biases   []float64       // repeated for each row of a block
	output   []float64
}

func (l *layer) reset(features int, c Config) {
	l.activate = activations[c.Activation]
	if l.activate == nil {
		l.output = resized(l.output, blockRows*(features+1))
		return
	}
	l.weights.Resize(features+1, c.Nodes)
	if c.Given == nil {
		// Drawn node by node, so that a wider layer extends a narrower one.
		byNode := make([]float64, c.Nodes*(features+1))
		c.Weights.Fill(byNode, c.Seed, "weights")
		portable.Transpose(l.weights, portable.View(c.Nodes, features+1, byNode))
	} else {
		l.weights.Dense().Copy(c.Given)
	}
	l.output = resized(l.output, blockRows*c.Nodes)
	l.biases = l.biases[:0]
	for range blockRows {
		l.biases = append(l.biases, l.weights.Row(features)...)
	}
}

// apply returns the hidden nodes of a block, valid until the next call.
func (l *layer) apply(x portable.Matrix) portable.Matrix {
	if l.activate == nil {
		h := portable.View(x.Rows, x.Cols+1, l.output)
		for i := range x.Rows {
			copy(h.Row(i), x.Row(i))
			h.Row(i)[x.Cols] = 1
		}
		return h
	}
	h := portable.View(x.Rows, l.weights.Cols, l.output)
	portable.Mul(h, x, l.weights.Slice(0, x.Cols, 0, h.Cols))
	portable.Combine(h.Data, 1, h.Data, 1, l.biases)
	l.activate(h.Data)
	return h
}
