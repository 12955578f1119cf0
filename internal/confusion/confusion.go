// Package confusion defines the scores of a two-class confusion matrix. Package elm measures
// classifiers with these definitions, and package audit searches for the counts behind printed
// scores with the same ones.
package confusion

import "math"

// Matrix counts the true and false positives, and the false and true negatives.
type Matrix struct{ TP, FP, FN, TN int }

// Sum is a weighted sum of the counts. It holds the weights of TP, FP, FN and TN, in that order.
type Sum [4]int64

func (s *Sum) at(m Matrix) int {
	return int(s[0])*m.TP + int(s[1])*m.FP + int(s[2])*m.FN + int(s[3])*m.TN
}

// Ratio is a score that is the quotient of two sums.
type Ratio struct{ Num, Den Sum }

// The scores.
var (
	Accuracy    = Ratio{Sum{1, 0, 0, 1}, Sum{1, 1, 1, 1}} // (TP + TN) / rows
	Precision   = Ratio{Sum{1, 0, 0, 0}, Sum{1, 1, 0, 0}} // TP / (TP + FP)
	Recall      = Ratio{Sum{1, 0, 0, 0}, Sum{1, 0, 1, 0}} // TP / (TP + FN)
	Specificity = Ratio{Sum{0, 0, 0, 1}, Sum{0, 1, 0, 1}} // TN / (TN + FP)
	NPV         = Ratio{Sum{0, 0, 0, 1}, Sum{0, 0, 1, 1}} // TN / (TN + FN)
	F1          = Ratio{Sum{2, 0, 0, 0}, Sum{2, 1, 1, 0}} // 2TP / (2TP + FP + FN)
)

// Percent returns the score of m in percent, or NaN where it is 0/0.
func (r *Ratio) Percent(m Matrix) float64 { return Percent(r.Num.at(m), r.Den.at(m)) }

// Percent returns a share in percent, rounded only once. It is NaN if whole is 0.
func Percent(part, whole int) float64 {
	if whole == 0 {
		return math.NaN()
	}
	return float64(100*part) / float64(whole)
}
