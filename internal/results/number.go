package results

import (
	"bytes"
	"math"
	"strconv"
)

// Number is a float64 that JSON can hold: NaN is null, and an infinity is the
// string "+Inf" or "-Inf".
type Number float64

func appendNumber(dst []byte, v float64, digits int) []byte {
	switch {
	case math.IsNaN(v):
		return append(dst, "null"...)
	case math.IsInf(v, 0):
		return strconv.AppendQuote(dst, strconv.FormatFloat(v, 'g', -1, 64))
	}
	return strconv.AppendFloat(dst, v, 'g', digits, 64)
}

// MarshalJSON writes every digit.
func (n Number) MarshalJSON() ([]byte, error) { return appendNumber(nil, float64(n), -1), nil }

// UnmarshalJSON reads what MarshalJSON writes.
func (n *Number) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		text = []byte("NaN")
	}
	v, err := strconv.ParseFloat(string(bytes.Trim(text, `"`)), 64)
	*n = Number(v)
	return err
}

// PlotDigits is the precision of numbers that are only drawn.
const PlotDigits = 6

// Plotted are the numbers of a figure.
type Plotted []float64

// MarshalJSON writes PlotDigits significant digits.
func (p Plotted) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 10*len(p)+2), '[')
	for i, v := range p {
		if i > 0 {
			text = append(text, ',')
		}
		text = appendNumber(text, v, PlotDigits)
	}
	return append(text, ']'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Plotted) UnmarshalJSON(text []byte) error {
	*p = nil
	isSeparator := func(r rune) bool { return r <= ' ' || r == '[' || r == ']' || r == ',' }
	for field := range bytes.FieldsFuncSeq(text, isSeparator) {
		var n Number
		if err := n.UnmarshalJSON(field); err != nil {
			return err
		}
		*p = append(*p, float64(n))
	}
	return nil
}

// Field writes a number for a CSV file, with every digit if digits is −1. One
// that is not finite is an empty field.
func Field(v float64, digits int) string {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return ""
	}
	if v == 0 {
		return "0" // A tie can come out as −0, whose sign means nothing to a reader.
	}
	return strconv.FormatFloat(v, 'g', digits, 64)
}
