// Package elm builds extreme learning machines: a seeded random hidden layer over scaled
// features, the least-squares problem that trains its output weights, and the scores of those
// weights. The same seed gives the same bits on every CPU.
//
// For the hidden layer alone, [Fit] a [FeatureMap] and transform rows with it.
//
// For a whole model, wrap a table with [NewData], split it, and build a [Machine] with [New].
// Solve [Machine.Problem] or [Machine.Gram] with package solvers or with gonum. Then score the
// solution with [Machine.Count], or apply it to new rows with [Machine.Predict].
//
// A solution is called a point. It holds the output weights, one output's after another, so it
// has [Machine.Outputs] × [Machine.Nodes] elements.
package elm
