package prose

import (
	"fmt"
	"math"
	"strings"

	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// Value writes a value of a metric.
func Value(unit results.Unit, number results.Number) string {
	switch v := float64(number); {
	case math.IsNaN(v):
		return "undefined"
	case math.IsInf(v, 1) && unit.IsDuration():
		return "not reached"
	case unit == results.Time:
		return seconds(v)
	case unit == results.Percent || unit == results.Decibels:
		return words.Decimals(v, 2)
	case unit == results.Similarity:
		return words.Decimals(v, 4)
	case unit.IsDuration():
		return strings.TrimSuffix(words.Decimals(v, 1), ".0")
	default:
		return words.Digits(v, 4)
	}
}

// Signed is Value with a plus sign, unless the value is negative or is written as zero.
func Signed(unit results.Unit, v results.Number) string {
	if v > 0 && Value(unit, v) != Value(unit, 0) {
		return "+" + Value(unit, v)
	}
	return Value(unit, v)
}

// Estimate is a measure over the seeds, in the pieces that a table sets apart.
type Estimate struct {
	// Centre is a median or a mean, or else says why there is none.
	Centre string
	// An estimate has at most one of SD and Band, which holds two ends without brackets.
	SD, Band string
	// Remark says what became of the seeds without a score, and whether folds are pooled.
	Remark string
}

// String joins the pieces, but for the remark.
func (e Estimate) String() string {
	switch {
	case e.SD != "":
		return e.Centre + " ± " + e.SD
	case e.Band != "":
		return e.Centre + " [" + e.Band + "]"
	}
	return e.Centre
}

func banded(unit results.Unit, centre, low, high results.Number) Estimate {
	return Estimate{Centre: Value(unit, centre), Band: Value(unit, low) + ", " + Value(unit, high)}
}

// Rerun words a measure as a median and its band, or as a mean and a standard deviation.
func Rerun(unit results.Unit, stat results.Stat, meanSD bool) Estimate {
	if stat.Lacked {
		return Estimate{}
	}
	var remarks []string
	for _, lost := range []struct {
		seeds int
		fate  string
	}{{stat.Diverged, "diverged"}, {stat.Undefined, "undefined"}, {stat.Unreached, "not reached"}} {
		if lost.seeds == stat.Seeds() {
			return Estimate{Centre: lost.fate}
		}
		if lost.seeds > 0 {
			remarks = append(remarks, fmt.Sprintf("%s in %d of %d", lost.fate, lost.seeds, stat.Seeds()))
		}
	}
	if stat.Pooled {
		remarks = append(remarks, "folds pooled")
	}
	estimate := banded(unit, stat.Median, stat.Low, stat.High)
	switch {
	case stat.Scored == 0:
		estimate = Estimate{Centre: "no score"}
	case stat.Scored == 1 || !meanSD && Value(unit, stat.Low) == Value(unit, stat.High):
		estimate.Band = ""
	case meanSD && stat.Unreached == 0:
		estimate = Estimate{Centre: Value(unit, stat.Mean), SD: Value(unit, stat.SD)}
	}
	estimate.Remark = strings.Join(remarks, ", ")
	return estimate
}

// Percentile words the place of a printed value among the seeds.
func Percentile(p results.Number) string {
	switch p {
	case 0:
		return "below every seed"
	case 100:
		return "above every seed"
	}
	return fmt.Sprintf("percentile %.0f", min(max(math.Round(float64(p)), 1), 99))
}
