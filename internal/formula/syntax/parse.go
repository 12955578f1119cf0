package syntax

import (
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"example.com/reproduce/internal/decode"
)

// Parse reads one formula, which may run over several lines.
func Parse(src decode.Text) (*Expr, error) {
	tokens, err := tokenize(src)
	if err != nil {
		return nil, err
	}
	return parse(tokens, src.Pos)
}

// ParseName reads a name, or a name with one argument such as S(v).
func ParseName(src decode.Text) (name, argument string, err error) {
	e, err := Parse(src)
	switch {
	case err == nil && e.Op == Name:
		return e.Name, "", nil
	case err == nil && e.Op == Call && len(e.Args) == 1 && e.Args[0].Op == Name:
		return e.Name, e.Args[0].Name, nil
	}
	return "", "", src.Errorf("%.60q is not a name such as alpha, or a name with one argument such as S(v)", src.Value)
}

// cell is the width that a token takes in the text given to expr's parser.
const cell = 4

// parse lets expr's parser find the shape of the formula. The parser sees
// every word as "a" and every number as "1", so none of its keywords, built-in
// names or integer rules apply; a node's place leads back to the real token.
func parse(tokens []token, pos decode.Pos) (*Expr, error) {
	if len(tokens) == 0 {
		return nil, pos.Errorf("a formula is missing")
	}
	if err := screen(tokens); err != nil {
		return nil, err
	}
	var shape strings.Builder
	for _, t := range tokens {
		text := [...]string{symbol: t.text, number: "1", word: "a"}[t.kind]
		shape.WriteString(text + strings.Repeat(" ", cell-len(text)))
	}
	tree, err := parser.ParseWithConfig(shape.String(), &conf.Config{})
	if err != nil {
		return nil, explain(err, tokens)
	}
	return converter(tokens).convert(tree.Node, 0)
}

func explain(err error, tokens []token) error {
	last := tokens[len(tokens)-1]
	var at *file.Error
	switch {
	case !errors.As(err, &at) || strings.Contains(at.Message, "EOF"):
		return last.Errorf("the formula ends too early, after %q", last.text)
	case strings.Contains(at.Message, "nesting"):
		return tooDeep(last.Pos)
	}
	t := tokens[min(at.From/cell, len(tokens)-1)]
	return t.Errorf("unexpected %q", t.text)
}

// converter turns expr's tree into ours.
type converter []token

func (c converter) token(n ast.Node) token { return c[min(n.Location().From/cell, len(c)-1)] }

func (c converter) convert(n ast.Node, depth int) (*Expr, error) {
	t := c.token(n)
	if depth > MaxDepth {
		return nil, tooDeep(t.Pos)
	}
	e := &Expr{Pos: t.Pos}
	var args []ast.Node
	switch n := n.(type) {
	case *ast.IntegerNode:
		e.Op, e.Value = Number, t.value
	case *ast.IdentifierNode:
		e.Op, e.Name = Name, t.text
	case *ast.CallNode:
		e.Op, e.Name, args = Call, t.text, n.Arguments
	case *ast.MemberNode:
		e.Op, args = Index, []ast.Node{n.Node, n.Property}
	case *ast.ConditionalNode:
		e.Op, e.Pos, args = Choice, c.token(n.Cond).Pos, []ast.Node{n.Cond, n.Exp1, n.Exp2}
	case *ast.UnaryNode:
		if n.Operator == "+" {
			return c.convert(n.Node, depth+1)
		}
		e.Op, args = Negate, []ast.Node{n.Node}
		if n.Operator == "not" {
			e.Op = Not
		}
	case *ast.BinaryNode:
		e.Op, args = Op(n.Operator), []ast.Node{n.Left, n.Right}
		if strings.ContainsAny(n.Operator, "<>=&") {
			e.Op = Compare
			e.Relations, args = chain(n)
		}
	default:
		return nil, t.Errorf("square brackets hold only an iteration, as in x[n-1]; group with round ones")
	}
	for _, arg := range args {
		converted, err := c.convert(arg, depth+1)
		if err != nil {
			return nil, err
		}
		e.Args = append(e.Args, converted)
	}
	if e.Op == Index {
		return index(e.Args[0], e.Args[1])
	}
	return e, nil
}

// chain undoes the parser's rewriting of a < b < c as a < b && b < c, so that
// b stands once. A user's && reaches the parser as "and".
func chain(n *ast.BinaryNode) (relations []string, operands []ast.Node) {
	for n.Operator == "&&" {
		link := n.Right.(*ast.BinaryNode)
		relations, operands = append(relations, link.Operator), append(operands, link.Right)
		n = n.Left.(*ast.BinaryNode)
	}
	relations, operands = append(relations, n.Operator), append(operands, n.Right, n.Left)
	slices.Reverse(relations)
	slices.Reverse(operands)
	return relations, operands
}

func index(name, at *Expr) (*Expr, error) {
	offset := 0.0
	if (at.Op == Add || at.Op == Sub) && at.Args[1].Op == Number {
		if offset = at.Args[1].Value; at.Op == Sub {
			offset = -offset
		}
		at = at.Args[0]
	}
	switch {
	case name.Op != Name || at.Op != Name || at.Name != "n" || offset != math.Trunc(offset):
		return nil, name.Errorf("an index is n plus or minus a whole number, after a name, as in x[n-1]")
	case math.Abs(offset) > MaxHistory:
		return nil, name.Errorf("%s reaches %g iterations away; the limit is %d", name.Name, math.Abs(offset), MaxHistory)
	}
	return &Expr{Pos: name.Pos, Op: Index, Name: name.Name, Offset: int(offset)}, nil
}
