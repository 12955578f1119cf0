package syntax

import "strings"

// Greek maps the name of each Greek letter that TeX knows to the letter.
var Greek = map[string]string{
	"alpha": "α", "beta": "β", "gamma": "γ", "delta": "δ", "epsilon": "ε", "zeta": "ζ",
	"eta": "η", "theta": "θ", "iota": "ι", "kappa": "κ", "lambda": "λ", "mu": "μ",
	"nu": "ν", "xi": "ξ", "pi": "π", "rho": "ρ", "sigma": "σ", "tau": "τ",
	"upsilon": "υ", "phi": "φ", "chi": "χ", "psi": "ψ", "omega": "ω",
	"Gamma": "Γ", "Delta": "Δ", "Theta": "Θ", "Lambda": "Λ", "Xi": "Ξ", "Pi": "Π",
	"Sigma": "Σ", "Upsilon": "Υ", "Phi": "Φ", "Psi": "Ψ", "Omega": "Ω",
}

// ascii spells out the characters that people paste from a paper.
var ascii = func() *strings.Replacer {
	pairs := []string{
		"−", "-", "–", "-", "·", "*", "⋅", "*", "×", "*", "∗", "*", "²", "^2",
		"≤", "<=", "⩽", "<=", "≥", ">=", "⩾", ">=", "≠", "!=",
		"\u00a0", " ", "\u2009", " ", "\u202f", " ",
		"ϵ", "epsilon", "ϑ", "theta", "ϕ", "phi", "ϱ", "rho", "\u00b5", "mu",
	}
	for name, letter := range Greek {
		pairs = append(pairs, letter, name)
	}
	return strings.NewReplacer(pairs...)
}()
