package item

import (
	"testing"

	"example.com/reproduce/internal/decode"
)

func TestPrintedNumbersKeepTheirDigits(t *testing.T) {
	for _, c := range []struct {
		text, digits string
		fraction     bool
		unit         float64
	}{
		{"97.50", "97.50", false, 0.01}, {"100", "100", false, 1}, {"93,9 %", "93.9", false, 0.1}, {"81.2 ± 1.04", "81.2", false, 0.1},
		{"0.9390", "93.90", true, 0.01}, {".9", "90", true, 10}, {"1.20e-3", "0.00120", false, 1e-5}, {"−2.5", "-2.5", false, 0.1},
	} {
		if got, err := parseNumber(decode.Text{Value: c.text}, c.fraction); err != nil || got.digits != c.digits || got.unit != c.unit {
			t.Errorf("%q: got %+v, %v", c.text, got, err)
		}
	}
	if _, err := parseNumber(decode.Text{Value: "1,234"}, false); err == nil {
		t.Error("1,234 is read in one of its two ways")
	}
}
