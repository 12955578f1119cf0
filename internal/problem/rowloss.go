package problem

import (
	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/results"
)

// RowLoss is an instance whose loss is a sum over the rows of a table.
type RowLoss interface {
	// MeanLoss is the loss per row, under the class weights of training.
	MeanLoss(part results.Part, x []float64) float64
}

// LogLoss is an instance whose outputs can be read as log-odds.
type LogLoss interface {
	// MeanLogLoss is the mean of −log of the probability given to a row's class.
	MeanLogLoss(part results.Part, x []float64) float64
}

func (l learner) MeanLoss(part results.Part, x []float64) float64 {
	rows := l.sample(part)
	return portable.Dot(l.loss.byClass(rows, x), l.machine.CodedWeights()) / float64(rows.Len())
}

func (c classifier) MeanLogLoss(part results.Part, x []float64) float64 {
	rows := c.sample(part)
	return portable.Sum(rows.LogLosses(x)) / float64(rows.Len())
}
