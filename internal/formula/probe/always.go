package probe

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/formula/syntax"
)

// firstTerms is how many terms of a sequence are probed one by one.
const firstTerms = 32

// decades are the k at which n = 10ᵏ is probed.
var decades = []int{2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 36, 50, 72, 100, 150, 200, 250, 300}

// probes lists the n at which a formula is tried, in order: the first few, the
// powers of ten with each remainder, and those around each number in the
// formula, where a branch such as n > 900 may begin.
func (p *Prober) probes(n *formula.Node) ([]*big.Int, error) {
	period, err := p.period(n)
	if err != nil {
		return nil, err
	}
	var all []*big.Int
	for k := range max(firstTerms, period) {
		all = append(all, big.NewInt(k+1))
	}
	for _, k := range decades {
		for remainder := range period {
			all = append(all, near(k, period, remainder))
		}
	}
	walk(n, func(n *formula.Node) {
		if n.Op == syntax.Number && n.Value >= firstTerms {
			whole, _ := big.NewFloat(n.Value).Int(nil)
			for offset := range int64(4) {
				all = append(all, new(big.Int).Add(whole, big.NewInt(offset-1)))
			}
		}
	})
	slices.SortFunc(all, (*big.Int).Cmp)
	return slices.DeleteFunc(all, func(n *big.Int) bool { return n.Sign() == 0 }), nil
}

// always reports whether a condition is true at every probe. One at which a
// term such as 2⁻ⁿ was lost in rounding counts only if its answer is clear.
func (p *Prober) always(condition *formula.Node) (bool, error) {
	varies := condition.Needs.Varies()
	probes := []*big.Int{big.NewInt(1)}
	if varies {
		var err error
		if probes, err = p.probes(condition); err != nil {
			return false, err
		}
	}
	for _, n := range probes {
		s := p.at(n)
		v, err := s.evaluate(condition)
		undefined, where := errors.Is(err, errUndefined), "at n = "+showCount(n)
		switch {
		case varies && (undefined && s.blurred || err == nil && s.doubtful):
		case undefined:
			p.note(nil, "is undefined %s", where)
			return false, nil
		case err != nil:
			return false, err
		case v.Sign() == 0 && varies:
			p.note(nil, "fails %s%s", where, s.witness(", where "))
			return false, nil
		case v.Sign() == 0:
			p.note(nil, "is false%s", s.witness(": "))
			return false, nil
		}
	}
	if varies {
		p.note(nil, "true at every n probed")
	} else {
		p.note(nil, "%s", p.at(probes[0]).constants(condition))
	}
	return true, nil
}

func showCount(n *big.Int) string {
	if n.IsInt64() && n.Int64() < 1e6 {
		return n.String()
	}
	return show(new(big.Float).SetInt(n))
}

// witness gives the sides of the comparison that failed, after a lead-in.
func (s *sample) witness(lead string) string {
	var sides []string
	for i, side := range s.lastSides {
		if s.lastFalse != nil && s.lastFalse.Args[i].Op != syntax.Number {
			sides = append(sides, fmt.Sprintf("%s = %s", s.lastFalse.Args[i], show(side)))
		}
	}
	if len(sides) == 0 {
		return ""
	}
	return lead + strings.Join(sides, " and ")
}

// constants gives the values that a condition free of n compares.
func (s *sample) constants(condition *formula.Node) string {
	if condition.Op == syntax.And {
		return s.constants(condition.Operands[0]) + ", " + s.constants(condition.Operands[1])
	}
	var sides []string
	for _, side := range condition.Operands {
		if v, err := s.evaluate(side); err == nil && side.Type == formula.Scalar && side.Op != syntax.Number {
			sides = append(sides, fmt.Sprintf("%s = %s", side, show(v)))
		}
	}
	if len(sides) == 0 {
		return "true"
	}
	return strings.Join(sides, ", ")
}
