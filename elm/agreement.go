package elm

import "math"

// agreement holds the sums behind MCC and kappa. Each is a count of pairs of rows, and so is exact.
type agreement struct {
	// excess is rows × the right answers, less those that chance would give.
	excess int64
	// chanceErrors is rows × the errors that chance would give.
	chanceErrors int64
	// truth and answers count the pairs of rows that differ in class, and in predicted class.
	truth, answers int64
}

func (c Counts) agreement() agreement {
	rows, correct := c.totals()
	pairs := int64(rows) * int64(rows)
	a := agreement{int64(rows) * int64(correct), pairs, pairs, pairs}
	for class, size := range c.sizes {
		actual := int64(size)
		predicted := int64(c.counts[2*class])
		a.excess -= actual * predicted
		a.chanceErrors -= actual * predicted
		a.truth -= actual * actual
		a.answers -= predicted * predicted
	}
	return a
}

// MCC is Matthews' correlation coefficient for any number of classes, from −100 to 100. It is 0 if
// every row got the same answer, and undefined if the sample has only one class.
func (c Counts) MCC() float64 {
	a := c.agreement()
	switch {
	case a.truth == 0:
		return math.NaN()
	case a.answers == 0:
		return 0
	}
	return 100 * (float64(a.excess) / math.Sqrt(float64(a.truth)*float64(a.answers)))
}

// Kappa is Cohen's kappa: the share of the errors expected by chance that are avoided. It is
// negative for a classifier that is worse than chance, and undefined if chance makes no errors.
func (c Counts) Kappa() float64 {
	a := c.agreement()
	return float64(100*a.excess) / float64(a.chanceErrors)
}
