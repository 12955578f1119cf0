package experiment

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/reproduce/internal/decode"
)

// Cell is a place in a table of scores.
type Cell struct{ Dataset, Variant, Method, Metric string }

// Printed is a number from the paper.
type Printed struct {
	// Text is as typed. Digits is the number alone, in percent for a score.
	Text, Digits string
	// Unit is the worth of the last digit.
	Value, Unit float64
	At          decode.Pos
}

const printedNumber = `([+-]?)(\d*)(?:([.,])(\d+))?(?:[eE]([+-]?\d{1,3}))?`

var (
	printedPattern = regexp.MustCompile(`^` + printedNumber + `\s*%?\s*(?:(?:±|\+/?-)\s*[\d.,eE+-]+\s*%?|\([\d.,eE+-]+\))?$`)
	blanks         = []string{"", "-", "–", "—", "n/a", "na"}
)

// parsePrinted reads a number, which a ± sd may follow. shift moves its decimal
// point to the right.
func parsePrinted(text decode.Text, shift int) (Printed, error) {
	match := printedPattern.FindStringSubmatch(strings.TrimSpace(strings.ReplaceAll(text.Value, "−", "-")))
	if match == nil || match[2]+match[4] == "" || len(match[2]+match[4]) > 30 {
		return Printed{}, text.Errorf("expected a printed number such as 93.90, or \"-\" for none; found %.40q", text.Value)
	}
	if match[3] == "," && len(match[4]) == 3 && strings.Trim(match[2], "0") != "" {
		return Printed{}, text.Errorf("%s can be read in two ways; write it with a decimal point, or without the comma", text.Value)
	}
	exponent, _ := strconv.Atoi(match[5]) // 0 where there is none
	exponent += shift - len(match[4])
	value, err := strconv.ParseFloat(match[1]+match[2]+match[4]+"e"+strconv.Itoa(exponent), 64)
	if err != nil || exponent < -300 || exponent > 300 {
		return Printed{}, text.Errorf("%s is out of range", text.Value)
	}
	unit, err := strconv.ParseFloat("1e"+strconv.Itoa(exponent), 64)
	return Printed{text.Value, strconv.FormatFloat(value, 'f', max(-exponent, 0), 64), value, unit, text.Pos}, err
}

// readPrinted fills in Values or Facts.
func (e *Experiment) readPrinted(it *Item) error {
	if it.Printed == nil {
		return nil
	}
	if it.Table == "data" || it.Table == "splits" {
		if err := it.Printed.Into(&it.Facts); err != nil {
			return err
		}
	}
	it.Values = map[Cell]Printed{}
	err := eachEntry(it.Printed, "data set", Names(it.Datasets), func(dataset string, n *decode.Node) error {
		if it.Facts != nil {
			return nil
		}
		rows := func(variant string, n *decode.Node) error {
			return eachEntry(n, "method", Names(it.Methods), func(method string, n *decode.Node) error {
				return it.readRow(Cell{Dataset: dataset, Variant: variant, Method: method}, n)
			})
		}
		if it.Table == "scores" {
			return rows("", n)
		}
		var variants []string
		for _, v := range it.Variants {
			variants = append(variants, v.Name)
		}
		return eachEntry(n, "value of the sweep", variants, rows)
	})
	if err != nil {
		return err
	}
	return it.checkScale()
}

func eachEntry(n *decode.Node, what string, known []string, visit func(key string, value *decode.Node) error) error {
	if n.Kind != decode.Mapping {
		return n.Errorf("expected printed values by %s (%s)", what, strings.Join(known, ", "))
	}
	for _, entry := range n.Entries {
		if !slices.Contains(known, entry.Key.Value) {
			return decode.Unknown(entry.Key, what, known)
		}
		if err := visit(entry.Key.Value, entry.Value); err != nil {
			return err
		}
	}
	return nil
}

// readRow reads a list in the order of the metrics, or values by metric.
func (it *Item) readRow(cell Cell, n *decode.Node) error {
	metrics := Names(it.Metrics)
	read := func(name string, n *decode.Node) error {
		if n.Kind != decode.Scalar && n.Kind != decode.Empty {
			return n.Errorf("expected a printed number")
		}
		if slices.Contains(blanks, strings.ToLower(n.Value)) {
			return nil
		}
		shift := 0
		if it.PrintedAs == "fraction" && it.Shown[slices.Index(metrics, name)].Percent {
			shift = 2
		}
		cell.Metric = name
		var err error
		it.Values[cell], err = parsePrinted(n.Text, shift)
		return err
	}
	if n.Kind == decode.Mapping {
		return eachEntry(n, "metric", metrics, read)
	}
	var values []*decode.Node
	if err := n.Into(&values); err != nil {
		return err
	}
	if len(values) != len(metrics) {
		return n.Errorf("%d printed values for %d metrics (%s); write \"-\" for a blank cell, and use decimal points",
			len(values), len(metrics), strings.Join(metrics, ", "))
	}
	for i, value := range values {
		if err := read(metrics[i], value); err != nil {
			return err
		}
	}
	return nil
}

// checkScale refuses a column of scores that look like fractions: judged as
// percentages they would be a false charge.
func (it *Item) checkScale() error {
	for _, m := range it.Shown {
		var largest Printed
		for cell, p := range it.Values {
			if cell.Metric == m.Name && (p.Value > largest.Value || p.Value == largest.Value && p.At.Line < largest.At.Line) {
				largest = p
			}
		}
		switch {
		case !m.Percent:
		case largest.Value > 100 && it.PrintedAs == "fraction":
			return largest.At.Errorf("%s is above 1, and the item says printed_as: fraction", largest.Text)
		case largest.Value > 0 && largest.Value <= 1 && it.PrintedAs == "" && !strings.Contains(largest.Text, "%"):
			return largest.At.Errorf("no printed %s is above 1; add printed_as: fraction to the item, or printed_as: percent if %s means %[2]s%%", m.Name, largest.Text)
		}
	}
	return nil
}
