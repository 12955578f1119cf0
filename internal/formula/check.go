package formula

import (
	"maps"
	"slices"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/formula/syntax"
)

type checker struct {
	*Program
	reached  map[*Parameter]bool // by any formula, conditions included
	open     []string            // the parameters being checked, outermost first
	assigned map[value]bool      // so far in this iteration, whichever way the loops go
	guards   map[*syntax.Expr]int
	nodes    int
	running  bool // the formulas at hand are run, unlike conditions
}

// value is a variable at one iteration.
type value struct {
	variable *Variable
	offset   int
}

// Check reads a method and resolves its names and types. An error names the
// file, the line and the cause.
func Check(src Source) (*Program, error) {
	c := &checker{
		Program: &Program{parameters: map[string]*Parameter{}}, reached: map[*Parameter]bool{},
		assigned: map[value]bool{}, guards: map[*syntax.Expr]int{}, running: true,
	}
	for _, stage := range []func(Source) error{
		c.declareVariables, c.declareParameters, c.checkInit, c.checkSteps, c.checkStops, c.checkTheorems,
	} {
		if err := stage(src); err != nil {
			return nil, err
		}
	}
	if err := c.findUnused(src.Replaced); err != nil {
		return nil, err
	}
	c.flow = newFlow(c.Program)
	return c.Program, nil
}

func (c *checker) checkInit(src Source) error {
	for _, entry := range src.Init {
		name, err := plainName(entry.Key)
		if err != nil {
			return err
		}
		v := c.variables[name]
		switch {
		case v == c.Iterate:
			return entry.Key.Errorf("%s is the iterate, which begins at the start", name)
		case v == nil || !v.indexed:
			return entry.Key.Errorf("%s is under init, but no step assigns %[1]s[n] or %[1]s[n+1]", name)
		case v.initialised:
			return entry.Key.Errorf("%s is under init twice", name)
		}
		e, err := syntax.Parse(entry.Value)
		if err != nil {
			return err
		}
		v.initialised = true
		target := &syntax.Expr{Pos: entry.Key.Pos, Op: syntax.Index, Name: name, Offset: v.newest - 1}
		c.Init = append(c.Init, Step{Target: &Node{Expr: target, Role: Stored, Variable: v}, Value: &Node{Expr: e}})
	}
	slices.SortFunc(c.Init, func(a, b Step) int { return strings.Compare(a.Target.Name, b.Target.Name) })
	for i, step := range c.Init {
		first, err := c.check(step.Value.Expr, scope{place: inInit})
		if err != nil {
			return err
		}
		v := step.Target.Variable
		c.Init[i].Value, step.Target.Type, v.typ = first, first.Type, first.Type
		v.oldest = min(v.oldest, step.Target.Offset)
	}
	return nil
}

func (c *checker) checkSteps(src Source) (err error) {
	if c.Steps, err = c.block(c.Statements); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(c.variables)) {
		if v := c.variables[name]; v.indexed && !c.assigned[value{v, v.newest}] {
			return src.Steps.Errorf("%s[%s] is assigned only inside a loop, which may not run", name, syntax.Iteration(v.newest))
		}
	}
	return nil
}

func (c *checker) block(statements []syntax.Statement) ([]Step, error) {
	steps := make([]Step, len(statements))
	for i, s := range statements {
		var err error
		if s.Target == nil {
			steps[i], err = c.loop(s)
		} else {
			steps[i], err = c.assignment(s)
		}
		if err != nil {
			return nil, err
		}
	}
	return steps, nil
}

func (c *checker) loop(s syntax.Statement) (step Step, err error) {
	if step.Value, err = c.condition(s.Value, inSteps); err != nil {
		return step, err
	}
	before := maps.Clone(c.assigned)
	step.Body, err = c.block(s.Body)
	c.assigned = before
	return step, err
}

func (c *checker) assignment(s syntax.Statement) (Step, error) {
	n, err := c.check(s.Value, scope{place: inSteps})
	if err != nil {
		return Step{}, err
	}
	v := c.variables[s.Target.Name]
	switch {
	case v.typ == "" || v.typ == n.Type:
		v.typ = n.Type
	case v.readEarly != nil && !v.initialised:
		return Step{}, needsInit(v.readEarly)
	default:
		return Step{}, s.Target.Errorf("%s is %s, but this step makes it %s", v.Name, v.typ, n.Type)
	}
	c.assigned[value{v, s.Target.Offset}] = true
	return Step{Target: &Node{Expr: s.Target, Type: v.typ, Role: Stored, Variable: v}, Value: n}, nil
}

func (c *checker) condition(e *syntax.Expr, where place) (*Node, error) {
	n, err := c.check(e, scope{place: where})
	if err == nil && n.Type != Truth {
		err = e.Errorf("%s is %s, where a condition such as a < b is needed", quote(e), n.Type)
	}
	return n, err
}

func (c *checker) checkStops(src Source) error {
	for i, text := range append([]decode.Text{src.Stop}, src.ExtraStops...) {
		if text.Value == "" {
			continue
		}
		e, err := syntax.Parse(text)
		if err != nil {
			return err
		}
		if i > 0 {
			e.Walk(func(e *syntax.Expr) {
				if e.Name == "x" {
					e.Name = c.Iterate.Name
				}
			})
		}
		stop, err := c.condition(e, inSteps)
		if err != nil {
			return err
		}
		c.Stops = append(c.Stops, stop)
	}
	return nil
}

func (c *checker) checkTheorems(src Source) error {
	c.running = false
	for _, entry := range src.Conditions {
		if len(entry.Value) == 0 {
			return entry.Key.Errorf("%q has no conditions", entry.Key.Value)
		}
		theorem := Theorem{Name: entry.Key.Value}
		for _, text := range entry.Value {
			e, err := syntax.Parse(text)
			if err != nil {
				return err
			}
			condition, err := c.condition(e, inCondition)
			if err != nil {
				return err
			}
			theorem.Conditions = append(theorem.Conditions, condition)
		}
		c.Theorems = append(c.Theorems, theorem)
	}
	return nil
}
