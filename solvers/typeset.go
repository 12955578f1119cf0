package solvers

import (
	"maps"
	"slices"

	"example.com/reproduce/internal/formula"
	"example.com/reproduce/internal/formula/syntax"
	"example.com/reproduce/internal/formula/typeset"
)

// Math is a formula as plain Text, as a MathML Core element, and as TeX that is
// safe in GitHub's math fences, math spans and table cells.
type Math = typeset.Math

// Algorithm is a method laid out as a paper's algorithm box.
type Algorithm struct {
	Init  []Math
	Steps []Line
	// Stops holds the method's own stop and the extra ones.
	Stops []Math
	// Parameters holds those that the run uses, in the file's order.
	Parameters []Parameter
	// Notation defines T and nesterov, where the method uses them.
	Notation []Math
}

// Line is an assignment, or the head of a loop.
type Line struct {
	Math
	// Depth is the number of loops around the line.
	Depth int
}

// Parameter is a typeset parameter.
type Parameter struct {
	// Name is spelled as in a file, without an argument: sigma, S.
	Name        string
	Description string
	// Symbol is the left side of its definition: σₙ, S(v).
	Symbol Math
	// Formula is the right side.
	Formula Math
	// Equation is both.
	Equation Math
}

// Safeguard is one branch of a min, a max or a conditional in a parameter.
type Safeguard struct {
	Parameter string
	Branch    Math
	// Of is the whole min, max or conditional.
	Of Math
	// Within is the index of the safeguard whose branch holds this one, or -1.
	// If that one never acts, neither does this.
	Within int
	Pos
}

// Typeset lays the method out, from the tree that runs.
func (m *Method) Typeset() Algorithm {
	var a Algorithm
	style := m.style(nil)
	called := map[string]bool{}
	note := func(e *syntax.Expr) { e.Walk(func(e *syntax.Expr) { called[e.Name] = true }) }
	for _, s := range m.program.Init {
		a.Init = append(a.Init, style.Initial(s.Target.Expr, s.Value.Expr))
		note(s.Value.Expr)
	}
	syntax.WalkSteps(m.program.Statements, func(s syntax.Statement, depth int) {
		a.Steps = append(a.Steps, Line{style.Statement(s), depth})
		note(s.Value)
	})
	for _, stop := range m.program.Stops {
		a.Stops = append(a.Stops, style.Formula(stop.Expr))
		note(stop.Expr)
	}
	for _, p := range m.program.Parameters {
		if p.Used {
			a.Parameters = append(a.Parameters, m.parameter(p))
			note(p.Formula)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(called)) {
		a.Notation = append(a.Notation, typeset.Notation(name)...)
	}
	return a
}

func (m *Method) parameter(p *formula.Parameter) Parameter {
	symbol := &syntax.Expr{Op: syntax.Name, Name: p.Name}
	if p.Argument != "" {
		symbol.Op, symbol.Args = syntax.Call, []*syntax.Expr{{Op: syntax.Name, Name: p.Argument}}
	}
	style := m.style(p)
	return Parameter{
		Name: p.Name, Description: p.Description, Symbol: style.Formula(symbol), Formula: style.Formula(p.Formula),
		Equation: style.Statement(syntax.Statement{Target: symbol, Value: p.Formula}),
	}
}

// style gives the subscript n to each name with one value an iteration, for a
// formula in the steps, or in the given parameter.
func (m *Method) style(in *formula.Parameter) typeset.Style {
	return func(name string) bool {
		if in != nil && name == in.Argument {
			return false
		}
		return m.program.IsSequence(name)
	}
}

// Safeguards lists each branch of a min, a max or a conditional in the
// parameters that the run uses. Result.Acted has an entry for each.
func (m *Method) Safeguards() []Safeguard {
	safeguards := make([]Safeguard, len(m.program.Safeguards))
	wholes := map[*syntax.Expr]Math{}
	for i, s := range m.program.Safeguards {
		style := m.style(s.Parameter)
		if _, done := wholes[s.Of]; !done {
			wholes[s.Of] = style.Formula(s.Of)
		}
		safeguards[i] = Safeguard{s.Parameter.Name, style.Formula(s.Branch), wholes[s.Of], s.Within, s.Branch.Pos}
	}
	return safeguards
}
