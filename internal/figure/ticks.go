package figure

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A tick is a value on an axis, written as text with an optional superscript. A minor tick has no text.
type tick struct {
	value       float64
	text, power string
}

func (t tick) width() px { return textWidth(t.text, textSize) + textWidth(t.power, smallSize) }

// ticks returns the densest round ticks, of at most limit steps, whose labels stay apart.
// Each label takes up room(tick) along the axis.
func (s scale) ticks(limit int, room func(tick) px) []tick {
	clash := func(a, b tick) bool {
		return a.text != "" && b.text != "" && abs(s.at(a.value)-s.at(b.value)) < (room(a)+room(b))/2
	}
	var ticks []tick
	for ; limit > 0; limit-- {
		ticks = s.roundTicks(limit)
		if !slices.ContainsFunc(ticks, func(a tick) bool {
			return slices.ContainsFunc(ticks, func(b tick) bool { return a != b && clash(a, b) })
		}) {
			break
		}
	}
	if s.floored {
		floor := tick{text: "≤ 0"}
		ticks = append(slices.DeleteFunc(ticks, func(t tick) bool { return !s.filled || clash(t, floor) }), floor)
	}
	return ticks
}

func (s scale) roundTicks(limit int) []tick {
	switch {
	case !s.log || s.end-s.start < 0.8:
		return linearTicks(s.unwarp(s.start), s.unwarp(s.end), limit, !s.fractional)
	case s.end-s.start < 2 && limit > 3:
		return s.logTicks(1, "125")
	default:
		step, exponent := roundStep(max(1, (s.end-s.start)/float64(limit)))
		return s.logTicks(step*int(math.Pow10(exponent)), "1")
	}
}

// roundStep returns the least of 1, 2 or 5 times a power of ten that is at least v.
func roundStep(v float64) (digit, exponent int) {
	exponent = int(math.Floor(log10(v)))
	for _, digit := range []int{1, 2, 5} {
		if decimal(digit, exponent) >= v*(1-1e-9) {
			return digit, exponent
		}
	}
	return 1, exponent + 1
}

// decimal returns the number nearest to digits × 10^exponent, which is infinite on overflow.
func decimal(digits, exponent int) float64 {
	v, _ := strconv.ParseFloat(strconv.Itoa(digits)+"e"+strconv.Itoa(exponent), 64)
	return v
}

// logTicks labels the given leading digits of every step-th decade. Short axes get minor ticks.
func (s scale) logTicks(step int, labelled string) []tick {
	var ticks []tick
	for e := int(math.Floor(s.start)); e <= int(math.Ceil(s.end)); e++ {
		for digit := 1; digit == 1 || digit < 10 && s.end-s.start < 6; digit++ {
			t := tick{value: decimal(digit, e)}
			if w := s.warp(t.value); w < s.start-1e-9 || w > s.end+1e-9 {
				continue
			}
			switch {
			case e%step != 0 || !strings.Contains(labelled, strconv.Itoa(digit)):
				if step > 5 {
					continue
				}
			case labelled == "1":
				t.text, t.power = "10", signed(strconv.Itoa(e))
			case s.start > -4 && s.end < 5:
				t.text = strconv.FormatFloat(t.value, 'f', -1, 64)
			default:
				t.text, t.power = strconv.Itoa(digit)+"×10", signed(strconv.Itoa(e))
			}
			ticks = append(ticks, t)
		}
	}
	return ticks
}

// linearTicks returns the multiples of a round step, all with the same number of decimals.
func linearTicks(lo, hi float64, limit int, whole bool) []tick {
	least := max((hi/shrink-lo/shrink)/float64(limit), 1e-305) * shrink
	if whole {
		least = max(least, 1)
	}
	digit, exponent := roundStep(min(least, 1e308))
	step := decimal(digit, exponent)
	first, last := int(math.Ceil(lo/step-1e-6)), int(math.Floor(hi/step+1e-6))
	// The power of ten of the largest tick.
	power := exponent + len(strconv.Itoa(max(-first, last, 0)*digit)) - 1
	if power > -5 && power < 6 {
		power = 0
	}
	var ticks []tick
	for i := first; i <= last; i++ {
		t := tick{value: decimal(i*digit, exponent), text: "0"}
		if i != 0 || power == 0 {
			t.text = signed(strconv.FormatFloat(decimal(i*digit, exponent-power), 'f', max(0, power-exponent), 64))
		}
		if i != 0 && power != 0 {
			t.text, t.power = t.text+"×10", signed(strconv.Itoa(power))
		}
		ticks = append(ticks, t)
	}
	return ticks
}

// signed sets a number's hyphen as a minus sign.
func signed(number string) string { return strings.Replace(number, "-", "−", 1) }
