package report

import (
	"strings"

	"example.com/reproduce/internal/words"
)

var latexEscapes = func() *strings.Replacer {
	pairs := []string{
		`\`, `\textbackslash{}`, `~`, `\textasciitilde{}`, `^`, `\textasciicircum{}`,
		`<`, `\textless{}`, `>`, `\textgreater{}`, `|`, `\textbar{}`,
		"`", `\textasciigrave{}`, `--`, `-{}-{}`,
		// After the \\ that ends a row, a bare [ or * would be read as its option.
		`[`, `{[}`, `]`, `{]}`, `*`, `{*}`,
	}
	for _, special := range `{}$&#_%` {
		pairs = append(pairs, string(special), `\`+string(special))
	}
	// pdfLaTeX has these only in math.
	const symbols = `−- ±\pm ×\times ≤\le ≥\ge ‖\Vert ∇\nabla ℓ\ell ∞\infty →\to ₁_1 ₂_2 ₙ_n
		₀_0 ₖ_k ι\iota υ\upsilon Ξ\Xi Π\Pi
		α\alpha β\beta γ\gamma δ\delta ε\varepsilon ζ\zeta η\eta θ\theta κ\kappa λ\lambda
		μ\mu ν\nu ξ\xi π\pi ρ\rho σ\sigma τ\tau φ\varphi χ\chi ψ\psi ω\omega
		Γ\Gamma Δ\Delta Θ\Theta Λ\Lambda Σ\Sigma Φ\Phi Ψ\Psi Ω\Omega`
	for symbol := range strings.FieldsSeq(symbols) {
		runes := []rune(symbol)
		pairs = append(pairs, string(runes[0]), `\ensuremath{`+string(runes[1:])+`}`)
	}
	return strings.NewReplacer(pairs...)
}()

// latex makes any text stay text in LaTeX.
func latex(text string) string { return latexEscapes.Replace(words.Line(text)) }
