package verdict

import (
	"math"

	"example.com/reproduce/internal/portable"
	"example.com/reproduce/internal/results"
)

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
	withinRounding := math.Abs(a-b) < max(o.Noise, 1e-12*min(math.Abs(a), math.Abs(b)))
	return a != b && (a > b) == o.HigherIsBetter && !withinRounding
}

// Compare holds one method against another, seed by seed.
func Compare(own, rival []float64, order Order) results.Contest {
	c := results.Contest{Standing: results.NoDifference}
	var differences []float64
	for seed := range own {
		switch {
		case order.Beats(own[seed], rival[seed]):
			c.Wins++
		case order.Beats(rival[seed], own[seed]):
			c.Losses++
		default:
			c.Ties++
		}
		if difference := own[seed] - rival[seed]; isFinite(difference) {
			differences = append(differences, difference)
		}
	}
	c.P = results.Number(signTest(c.Wins, c.Losses))
	if c.P <= Level {
		c.Standing = results.Ahead
	} else if signTest(c.Losses, c.Wins) <= Level {
		c.Standing = results.Behind
	}
	c.Pairs = len(differences)
	mean, sd := MeanSD(differences)
	half := float64(student(Level, c.Pairs)*sd) / math.Sqrt(float64(c.Pairs))
	c.Difference = results.Number(mean)
	c.Low = results.Number(mean - half)
	c.High = results.Number(mean + half)
	return c
}

// signTest is the chance of at least so many wins in fair tosses.
func signTest(wins, losses int) float64 {
	n := wins + losses
	// logChance is that of exactly k wins, from k = n down.
	logChance := float64(-float64(n) * math.Ln2)
	sum := 0.0
	for k := n; k >= wins; k-- {
		sum += portable.Exp(logChance)
		logChance += portable.Log(float64(k) / float64(n-k+1))
	}
	return min(sum, 1)
}
