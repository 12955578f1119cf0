// Package words writes numbers, lists and names for people to read.
package words

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/reproduce/internal/metric"
)

// Value writes a value of a metric.
func Value(m *metric.Metric, v float64) string {
	switch {
	case math.IsNaN(v):
		return "undefined"
	case math.IsInf(v, 1) && m.Duration:
		return "not reached"
	case m.Percent:
		return minus(strconv.FormatFloat(v, 'f', 2, 64))
	case m.Duration:
		return minus(strings.TrimSuffix(strconv.FormatFloat(v, 'f', 1, 64), ".0"))
	}
	return Digits(v, 4)
}

// Signed is Value with a plus sign where it is positive.
func Signed(m *metric.Metric, v float64) string {
	if text := Value(m, v); v <= 0 || math.IsNaN(v) || strings.Trim(text, "0.") == "" {
		return text
	}
	return "+" + Value(m, v)
}

// Amount writes the size of a difference, with its unit where it has one.
func Amount(m *metric.Metric, v float64) string {
	if m.Percent {
		return Value(m, math.Abs(v)) + " points"
	}
	return Value(m, math.Abs(v))
}

// Digits writes v with the given number of significant digits, or as a whole
// number where that is as short.
func Digits(v float64, digits int) string {
	if size := math.Abs(v); size >= math.Pow10(digits-1) && size < 1e7 {
		return minus(strconv.FormatFloat(v, 'f', 0, 64))
	}
	return minus(strings.NewReplacer("e-0", "e-", "e+0", "e", "e+", "e").Replace(strconv.FormatFloat(v, 'g', digits, 64)))
}

// minus sets a true minus sign, and drops it from a zero.
func minus(number string) string {
	if strings.Trim(number, "-0.") == "" {
		return strings.TrimPrefix(number, "-")
	}
	return strings.ReplaceAll(number, "-", "−")
}

// Int writes a count with thousands separators.
func Int(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Count writes a count and its noun, which takes an s in the plural.
func Count(n int, noun string) string { return Int(n) + " " + noun + Plural(n, "", "s") }

// Plural chooses the form that agrees with n.
func Plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}

// List joins items with commas and a last "and".
func List(items []string) string { return Join(items, "and") }

// Join joins items with commas and a last conjunction.
func Join(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

// Capital starts text with a capital letter.
func Capital(text string) string {
	for _, first := range text {
		return string(unicode.ToUpper(first)) + text[len(string(first)):]
	}
	return text
}

// Line puts text on one line, with no control characters.
func Line(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Slugs hands out names that are safe for files and links on every system, and
// differ from each other even where letter case does not count.
type Slugs map[string]bool

// New returns a fresh name that resembles text.
func (taken Slugs) New(text string) string {
	stem := strings.Join(strings.FieldsFunc(text, func(r rune) bool {
		return r != '-' && r != '_' && r != '.' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "_")
	stem = strings.Trim(strings.ToValidUTF8(stem[:min(len(stem), 100)], ""), "-_.")
	device, _, _ := strings.Cut(strings.TrimRight(strings.ToLower(stem), "0123456789"), ".")
	if stem == "" || slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, device) {
		stem = "x" + stem // Windows keeps these for devices
	}
	slug := stem
	for n := 2; taken[strings.ToLower(slug)]; n++ {
		slug = stem + "-" + strconv.Itoa(n)
	}
	taken[strings.ToLower(slug)] = true
	return slug
}

// Range joins two written numbers with "to", unless they are the same.
func Range(low, high string) string {
	if low == high {
		return low
	}
	return low + " to " + high
}
