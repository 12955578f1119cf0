package formula

import (
	"maps"
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/formula/syntax"
)

// place is where a formula stands, which decides the names that it may use.
type place int

const (
	inSteps place = iota // or in a stop
	inCondition
	inInit
	inParameter
)

// scope is what a formula's meaning depends on, besides its text.
type scope struct {
	place     place
	parameter *Parameter // whose formula this is
	argument  *Node      // that parameter's argument
	shift     int        // added to n, as in alpha[n+1]
	guard     int        // the innermost safeguard around the formula
}

// resolve finds what a name, with or without an index, stands for.
func (c *checker) resolve(n *Node, s scope) error {
	isArgument := s.argument != nil && n.Name == s.parameter.Argument
	v := c.variables[n.Name]
	p := c.parameters[n.Name]
	switch {
	case n.Op == syntax.Index && (isArgument || n.Name == "n" || n.Name == "L"):
		return n.Errorf("%s takes no index", n.Name)
	case isArgument:
		n.Role = Argument
		n.Body = s.argument
		n.Type = s.argument.Type
		n.Needs = NeedsArgument
	case n.Name == "n":
		n.Role = Counter
		n.Shift = s.shift
		n.Needs = NeedsN
	case n.Name == "L":
		n.Role = Lipschitz
	case v != nil:
		return c.read(n, v, s)
	case p != nil:
		return c.share(n, p, s)
	case functions[n.Name].usage != "":
		return n.Errorf("%s is a function; write %s", n.Name, functions[n.Name].usage)
	case n.Name == "x":
		return n.Errorf(`unknown name "x"; this method calls its iterate %s`, c.Iterate.Name)
	case strings.HasSuffix(n.Name, "_n"):
		return n.Errorf("unknown name %q; write %s[n]", n.Name, strings.TrimSuffix(n.Name, "_n"))
	default:
		return c.unknown(n, s)
	}
	return nil
}

// unknown is the error for a name that means nothing. It suggests one that would fit there.
func (c *checker) unknown(n *Node, s scope) error {
	var names []string
	for _, p := range c.Parameters {
		if (p.Argument != "") == (n.Op == syntax.Call) {
			names = append(names, p.Name)
		}
	}
	word := decode.Text{Value: n.Name, Pos: n.Pos}
	if n.Op == syntax.Call {
		return decode.Unknown(word, "function", append(names, slices.Sorted(maps.Keys(functions))...))
	}
	if s.argument != nil {
		names = append(names, s.parameter.Argument)
	}
	names = append(names, slices.Sorted(maps.Keys(c.variables))...)
	return decode.Unknown(word, "name", append(names, "n", "L"))
}

// read checks a use of a variable.
func (c *checker) read(n *Node, v *Variable, s scope) error {
	isPast := v.indexed && n.Offset < v.newest
	assigned := c.assigned[occurrence{v, n.Offset}]
	switch {
	case (s.place == inInit || s.place == inParameter) && (v != c.Iterate || n.Offset > 0):
		return n.Errorf("%s is assigned in the steps; "+
			"a parameter or init may use n, L, parameters and the iterate up to %s[n]", n, c.Iterate.Name)
	case v.indexed && n.Op != syntax.Index:
		return n.Errorf("%s needs an index, as in %[1]s[n]", v.Name)
	case !v.indexed && n.Op == syntax.Index:
		return n.Errorf("%s has no history; to keep it, assign %[1]s[n]", v.Name)
	case n.Offset > v.newest:
		return n.Errorf("%s is never assigned", n)
	case !isPast && !assigned:
		return n.Errorf("%s is used before it is assigned", n)
	}
	// Without init, a value from before the first iteration is the start, and so a point.
	if isPast && !v.initialised && !assigned {
		if v.typ != "" && v.typ != Point {
			return needsInit(n.Expr)
		}
		v.typ = Point
		v.readEarly = n.Expr
	}
	if c.inRun {
		v.oldest = min(v.oldest, n.Offset)
	}
	n.Role = Stored
	n.Variable = v
	n.Type = v.typ
	n.Needs = NeedsIterates
	return nil
}

func needsInit(e *syntax.Expr) error {
	return e.Errorf("%s has no value in the first iteration; give %s one under init", e, e.Name)
}

// share checks a use of a parameter that takes no argument.
func (c *checker) share(n *Node, p *Parameter, s scope) error {
	if p.Argument != "" {
		return n.Errorf("%s takes an argument; write %[1]s(%s)", p.Name, p.Argument)
	}
	shift := s.shift + n.Offset
	if p.values[shift] == nil {
		body, err := c.expand(n, p, shift, nil)
		if err != nil {
			return err
		}
		p.values[shift] = body
	}
	n.Role = Shared
	n.Parameter = p
	n.Body = p.values[shift]
	n.Type = n.Body.Type
	n.Needs = n.Body.Needs
	if n.Offset != 0 && n.Needs&NeedsIterates != 0 {
		return n.Errorf("%s depends on the iterates, so it is known only at n; "+
			"to keep it, assign it to a variable with an index", p.Name)
	}
	return nil
}

// apply checks a call of a parameter.
func (c *checker) apply(n *Node, s scope) error {
	p := c.parameters[n.Name]
	switch {
	case p == nil && c.variables[n.Name] == nil && n.Name != "n" && n.Name != "L":
		return c.unknown(n, s)
	case p == nil || p.Argument == "" && p.Formula != nil:
		return n.Errorf("%s takes no argument; "+
			"a product needs *, and a parameter with an argument is set as %[1]s(v)", n.Name)
	case len(n.Operands) != 1:
		return n.Errorf("%s takes one argument", n.Name)
	}
	body, err := c.expand(n, p, s.shift, n.Operands[0])
	if err != nil {
		return err
	}
	n.Role = Application
	n.Parameter = p
	n.Body = body
	n.Type = body.Type
	n.Needs |= n.Body.Needs &^ NeedsArgument
	return nil
}

// expand checks a parameter's formula for the use at n. The argument is nil if it takes none.
func (c *checker) expand(n *Node, p *Parameter, shift int, argument *Node) (*Node, error) {
	if p.Formula == nil {
		return nil, n.Errorf(`the parameter %s has no value; set it under "with"`, p.Name)
	}
	if i := slices.Index(c.expanding, p.Name); i >= 0 {
		cycle := strings.Join(c.expanding[i:], " → ")
		return nil, n.Errorf("%s is defined by itself: %s → %[1]s", p.Name, cycle)
	}
	c.expanding = append(c.expanding, p.Name)
	inside := scope{place: inParameter, parameter: p, argument: argument, shift: shift, guard: -1}
	body, err := c.check(p.Formula, inside)
	c.expanding = c.expanding[:len(c.expanding)-1]
	if err != nil {
		return nil, err
	}
	c.reached[p] = true
	p.Used = p.Used || c.inRun
	p.needs = body.Needs &^ NeedsArgument
	return body, nil
}
