package report

import (
	"regexp"
	"slices"
	"strings"
)

// inlineMath matches $…$ with no space just inside either sign, so that "$5 or $6" stays text.
var inlineMath = regexp.MustCompile(`\$([^$\s](?:[^$]{0,300}[^$\s])?)\$`)

// latexWithMath is latex for a caption: a formula between dollar signs is set as math, if it is
// well formed and has only the commands listed here. Any other stays text.
func latexWithMath(text string) string {
	var out strings.Builder
	// The dots keep the spaces at the ends of a piece, which latex would trim.
	writeText := func(piece string) {
		escaped := latex("." + piece + ".")
		out.WriteString(escaped[1 : len(escaped)-1])
	}
	done := 0
	for _, span := range inlineMath.FindAllStringSubmatchIndex(text, -1) {
		reader := mathReader{tokens: mathToken.FindAllString(text[span[2]:span[3]], -1)}
		formula := reader.list()
		if reader.failed || len(reader.tokens) > 0 {
			continue
		}
		writeText(text[done:span[0]])
		out.WriteString(`\(` + formula + `\)`)
		done = span[1]
	}
	writeText(text[done:])
	return out.String()
}

var (
	mathToken = regexp.MustCompile(`\\text\{[^{}\\]*\}|\\[a-zA-Z]+|\\.|'+|\S`)
	mathChar  = regexp.MustCompile(`^[a-zA-Z0-9+\-*/=<>()\[\]|.,:;!]$`)
	greekSign = regexp.MustCompile(`\p{Greek}`)

	mathSymbols = strings.Fields(greekSign.ReplaceAllString(greek, `\`) + `
		\varepsilon \vartheta \varphi \varrho \ell \infty \nabla \partial \top \prime \star \ast
		\pm \mp \times \cdot \circ \le \leq \ge \geq \ne \neq \ll \gg \approx \sim \equiv \in
		\notin \subset \subseteq \cup \cap \to \rightarrow \mapsto \forall \dots \ldots \cdots
		\sum \prod \int \min \max \arg \inf \sup \lim \log \ln \exp \sin \cos \tanh \mid \langle
		\rangle \lVert \rVert \lvert \rvert \Vert \quad \| \{ \} \, \; \! \%`)
	// mathArguments counts the arguments of each command that takes any.
	mathArguments = map[string]int{
		`\frac`: 2, `\tfrac`: 2, `\sqrt`: 1, `\hat`: 1, `\bar`: 1, `\tilde`: 1, `\overline`: 1,
		`\mathrm`: 1, `\mathbf`: 1, `\mathit`: 1, `\mathcal`: 1, `\mathbb`: 1, `\operatorname`: 1,
	}
)

// mathReader writes a formula afresh from its tokens, so that nothing unread reaches LaTeX.
type mathReader struct {
	tokens []string
	failed bool
}

func (r *mathReader) peek() string {
	if len(r.tokens) == 0 {
		return ""
	}
	return r.tokens[0]
}

func (r *mathReader) next() string {
	token := r.peek()
	r.tokens = r.tokens[min(1, len(r.tokens)):]
	return token
}

// list reads up to a closing brace or the end.
func (r *mathReader) list() string {
	var out strings.Builder
	for r.peek() != "" && r.peek() != "}" {
		if r.peek() != "^" && r.peek() != "_" {
			out.WriteString(r.atom())
		}
		out.WriteString(r.scripts())
	}
	return out.String()
}

// scripts reads what is raised and lowered after an atom. LaTeX allows one of each.
func (r *mathReader) scripts() string {
	var out strings.Builder
	seen := map[bool]bool{}
	for r.peek() == "^" || r.peek() == "_" || strings.HasPrefix(r.peek(), "'") {
		token := r.next()
		isLowered := token == "_"
		r.failed = r.failed || seen[isLowered]
		seen[isLowered] = true
		out.WriteString(token)
		if token[0] != '\'' {
			out.WriteString(r.argument())
		}
	}
	return out.String()
}

func (r *mathReader) argument() string {
	if r.peek() == "{" {
		return r.atom()
	}
	// This is the option of a root, which would be taken for what is under it.
	r.failed = r.failed || r.peek() == "["
	return "{" + r.atom() + "}"
}

func (r *mathReader) atom() string {
	token := r.next()
	switch {
	case token == "{":
		inner := r.list()
		r.failed = r.next() != "}" || r.failed
		return "{" + inner + "}"
	case mathChar.MatchString(token):
		return token
	case slices.Contains(mathSymbols, token):
		return token + " "
	case mathArguments[token] > 0:
		for range mathArguments[token] {
			token += r.argument()
		}
		return token
	case strings.HasPrefix(token, `\text{`):
		return `\text{` + latexEscapes.Replace(token[len(`\text{`):len(token)-1]) + "}"
	case strings.HasPrefix(latex(token), `\ensuremath`):
		return latex(token)
	}
	r.failed = true
	return ""
}
