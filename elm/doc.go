// Package elm builds extreme learning machines: a seeded random hidden layer
// over scaled features, the least-squares problem that trains its output
// weights, and the scores of those weights. It solves nothing itself; package
// solvers does that.
//
// A point holds the output weights, one output's after another, so it has
// [Machine.Outputs] × [Machine.Nodes] elements. The same seed gives the same
// bits on every CPU.
package elm
