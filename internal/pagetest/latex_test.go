package pagetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var misfit = regexp.MustCompile(`(?m)^(Overfull|LaTeX Warning: Float too large|!).*`)

// expectTablesToFit sets every table in an article. It leaves out graphicx, with which a table
// that is too wide would shrink.
func expectTablesToFit(t *testing.T, r report) {
	if _, err := exec.LookPath("pdflatex"); err != nil {
		t.Skip("pdflatex is not installed")
	}
	published, err := filepath.Glob("../../out/*/tables/*.tex")
	check(t, err)
	own, err := filepath.Glob(filepath.Join(string(r), "tables", "*.tex"))
	check(t, err)
	if len(own) == 0 || len(published) == 0 {
		t.Fatal("there are no tables to set")
	}
	var article strings.Builder
	article.WriteString(`\documentclass{article}\usepackage{booktabs,amsmath}\begin{document}`)
	for _, path := range append(own, published...) {
		tables, err := os.ReadFile(path)
		check(t, err)
		article.WriteString("\n" + string(tables) + `\clearpage`)
	}
	article.WriteString(`\end{document}`)
	latex := exec.CommandContext(t.Context(), "pdflatex", "-interaction=nonstopmode", "article.tex")
	latex.Dir = t.TempDir()
	check(t, os.WriteFile(filepath.Join(latex.Dir, "article.tex"), []byte(article.String()), 0o600))
	log, err := latex.CombinedOutput()
	if faults := misfit.FindAll(log, -1); err != nil || faults != nil {
		t.Errorf("pdflatex: %v\n%q", err, faults)
	}
}
