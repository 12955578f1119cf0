package problem

import (
	"math"
	"regexp"
	"strconv"
	"strings"
)

var callPattern = regexp.MustCompile(`^\s*([a-z]+)\s*(?:\((.*)\))?\s*$`)

// parseCall reads a name with any finite numbers in brackets, such as Gaussian(9, 4). The name
// comes back in lower case, and the numbers are nil if any of them is none.
func parseCall(text string) (name string, numbers []float64) {
	match := callPattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(text, "−", "-")))
	if match == nil {
		return "", nil
	}
	for argument := range strings.SplitSeq(match[2], ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(argument), 64)
		if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
			return match[1], nil
		}
		numbers = append(numbers, number)
	}
	return match[1], numbers
}

// isNone reports whether a setting's text is the word none.
func isNone(text string) bool { return strings.EqualFold(strings.TrimSpace(text), "none") }

// isCount reports whether a number is a whole one from 1 to a limit.
func isCount(number float64, most int) bool {
	return number >= 1 && number <= float64(most) && number == math.Trunc(number)
}
