package verdict

import (
	"math"

	"example.com/reproduce/internal/portable"
)

// The outcomes of a comparison.
const (
	Ahead        = "ahead"
	Behind       = "behind"
	NoDifference = "no detectable difference"
)

// Comparison is one method against another over paired seeds.
type Comparison struct {
	Outcome            string
	Wins, Ties, Losses int
	// P is the one-sided sign test's chance of so many wins.
	P float64
	// Difference is the mean of own − rival, over the Pairs in which both have a
	// finite value, and Low and High are its 95% confidence interval.
	Difference, Low, High float64
	Pairs                 int
}

// Order says which of two values is better.
type Order struct {
	HigherIsBetter bool
	// Noise is a difference that rounding alone can make in values near 0.
	Noise float64
}

// Beats reports whether a is better than b by more than rounding. Any score
// beats none.
func (o Order) Beats(a, b float64) bool {
	if math.IsNaN(a) || math.IsNaN(b) {
		return !math.IsNaN(a)
	}
	return a != b && (a > b) == o.HigherIsBetter && !(math.Abs(a-b) < max(o.Noise, 1e-12*min(math.Abs(a), math.Abs(b))))
}

// Compare pairs the seeds.
func Compare(own, rival []float64, o Order) Comparison {
	var c Comparison
	var differences []float64
	for seed, a := range own {
		b := rival[seed]
		switch {
		case o.Beats(a, b):
			c.Wins++
		case o.Beats(b, a):
			c.Losses++
		default:
			c.Ties++
		}
		if math.Abs(a-b) <= math.MaxFloat64 {
			differences = append(differences, a-b)
		}
	}
	c.Outcome, c.P, c.Pairs = NoDifference, signTest(c.Wins, c.Losses), len(differences)
	if c.P <= Level {
		c.Outcome = Ahead
	} else if signTest(c.Losses, c.Wins) <= Level {
		c.Outcome = Behind
	}
	mean, sd := MeanSD(differences)
	half := float64(student(Level, c.Pairs)*sd) / math.Sqrt(float64(c.Pairs))
	c.Difference, c.Low, c.High = mean, mean-half, mean+half
	return c
}

// signTest is the chance of at least so many wins in fair tosses.
func signTest(wins, losses int) float64 {
	n := wins + losses
	// logChance is that of exactly k wins, from k = n down.
	logChance, sum := float64(-float64(n)*math.Ln2), 0.0
	for k := n; k >= wins; k-- {
		sum += portable.Exp(logChance)
		logChance += portable.Log(float64(k) / float64(n-k+1))
	}
	return min(sum, 1)
}
