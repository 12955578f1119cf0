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
	v, p := c.variables[n.Name], c.parameters[n.Name]
	switch {
	case n.Op == syntax.Index && (isArgument || n.Name == "n" || n.Name == "L"):
		return n.Errorf("%s takes no index", n.Name)
	case isArgument:
		n.Role, n.Body, n.Type, n.Needs = Argument, s.argument, s.argument.Type, NeedsArgument
	case n.Name == "n":
		n.Role, n.Shift, n.Needs = Counter, s.shift, NeedsN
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
	return decode.Unknown(word, "name", slices.Concat(names, slices.Sorted(maps.Keys(c.variables)), []string{"n", "L"}))
}

// read checks a use of a variable.
func (c *checker) read(n *Node, v *Variable, s scope) error {
	early := v.indexed && n.Offset < v.newest
	switch {
	case s.place >= inInit && (v != c.Iterate || n.Offset > 0):
		return n.Errorf("%s is assigned in the steps; a parameter or init may use n, L, parameters and the iterate up to %s[n]", n, c.Iterate.Name)
	case v.indexed && n.Op != syntax.Index:
		return n.Errorf("%s needs an index, as in %[1]s[n]", v.Name)
	case !v.indexed && n.Op == syntax.Index:
		return n.Errorf("%s has no history; to keep it, assign %[1]s[n]", v.Name)
	case n.Offset > v.newest:
		return n.Errorf("%s is never assigned", n)
	case !early && !c.assigned[value{v, n.Offset}]:
		return n.Errorf("%s is used before it is assigned", n)
	}
	if early && !v.initialised && !c.assigned[value{v, n.Offset}] {
		if v.typ != "" && v.typ != Point {
			return needsInit(n.Expr)
		}
		v.typ, v.readEarly = Point, n.Expr
	}
	if c.running {
		v.oldest = min(v.oldest, n.Offset)
	}
	n.Role, n.Variable, n.Type, n.Needs = Stored, v, v.typ, NeedsIterates
	return nil
}

func needsInit(e *syntax.Expr) error {
	return e.Errorf("%s has no value in the first iteration; give %s one under init", e, e.Name)
}

// share checks a use of a parameter that takes no argument.
func (c *checker) share(n *Node, p *Parameter, s scope) (err error) {
	if p.Argument != "" {
		return n.Errorf("%s takes an argument; write %[1]s(%s)", p.Name, p.Argument)
	}
	shift := s.shift + n.Offset
	if p.values[shift] == nil {
		if p.values[shift], err = c.expand(n, p, scope{shift: shift}); err != nil {
			return err
		}
	}
	n.Role, n.Parameter, n.Body = Shared, p, p.values[shift]
	n.Type, n.Needs = n.Body.Type, n.Body.Needs
	if n.Offset != 0 && n.Needs&NeedsIterates != 0 {
		return n.Errorf("%s depends on the iterates, so it is known only at n; to keep it, assign it to a variable with an index", p.Name)
	}
	return nil
}

// apply checks a call of a parameter.
func (c *checker) apply(n *Node, s scope) (err error) {
	p := c.parameters[n.Name]
	switch {
	case p == nil && c.variables[n.Name] == nil && n.Name != "n" && n.Name != "L":
		return c.unknown(n, s)
	case p == nil || p.Argument == "" && p.Formula != nil:
		return n.Errorf("%s takes no argument; a product needs *, and a parameter with an argument is set as %[1]s(v)", n.Name)
	case len(n.Operands) != 1:
		return n.Errorf("%s takes one argument", n.Name)
	}
	if n.Body, err = c.expand(n, p, scope{shift: s.shift, argument: n.Operands[0]}); err != nil {
		return err
	}
	n.Role, n.Parameter, n.Type = Application, p, n.Body.Type
	n.Needs |= n.Body.Needs &^ NeedsArgument
	return nil
}

// expand checks a parameter's formula for the use at n.
func (c *checker) expand(n *Node, p *Parameter, s scope) (*Node, error) {
	switch {
	case p.Formula == nil:
		return nil, n.Errorf(`the parameter %s has no value; set it under "with"`, p.Name)
	case p.checking:
		cycle := c.open[slices.Index(c.open, p.Name):]
		return nil, n.Errorf("%s is defined by itself: %s → %[1]s", p.Name, strings.Join(cycle, " → "))
	}
	s.place, s.parameter, s.guard = inParameter, p, -1
	p.checking, c.open = true, append(c.open, p.Name)
	body, err := c.check(p.Formula, s)
	p.checking, c.open = false, c.open[:len(c.open)-1]
	if err != nil {
		return nil, err
	}
	c.reached[p], p.Used, p.needs = true, p.Used || c.running, body.Needs&^NeedsArgument
	return body, nil
}
