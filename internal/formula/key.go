package formula

import (
	"fmt"
	"slices"
	"strings"

	"example.com/reproduce/internal/formula/syntax"
)

// Key is the canonical text of everything that a run of the program computes.
func (p *Program) Key() string {
	var parameters []string
	for _, q := range p.Parameters {
		if q.Used {
			arguments := strings.Join(q.Arguments, ", ")
			parameters = append(parameters, fmt.Sprintf("with %s(%s) = %s\n", q.Name, arguments, q.Formula))
		}
	}
	slices.Sort(parameters)
	var key strings.Builder
	fmt.Fprintf(&key, "iterate %s\n%s", p.Iterate.Name, strings.Join(parameters, ""))
	for _, s := range p.Init {
		fmt.Fprintf(&key, "init %s = %s\n", s.Target, s.Value)
	}
	syntax.WalkSteps(p.Statements, func(s syntax.Statement, depth int) {
		fmt.Fprintf(&key, "%s%s\n", strings.Repeat("  ", depth), s)
	})
	for _, stop := range p.Stops {
		fmt.Fprintf(&key, "stop %s\n", stop)
	}
	return key.String()
}
