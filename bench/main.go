// Command bench times reproduce against a NumPy script that does the same work.
// Both run as whole processes, in turn, and it prints the median of the rounds'
// ratios. Run it from the repository's root; docs/speed.md has the details.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// work is a command of ours, and the NumPy jobs that it is held against.
type work struct {
	name string
	// args are ours, with spaces between.
	args string
	// scripts are NumPy's side: each is a script and its arguments.
	scripts [][]string
}

// paperWorks are the papers' two jobs, held against the script at the given path.
func paperWorks(script string) []work {
	stroke := []string{script, "stroke", "tuned"}
	bilevel := []string{script, "bilevel", "tuned"}
	return []work{
		{"stroke job", "bench/stroke.yaml --no-report", [][]string{stroke}},
		// NumPy's time does not depend on the target.
		{"stroke job, rows near the boundary", "bench/boundary.yaml --no-report", [][]string{stroke}},
		{"bilevel job", "bench/bilevel.yaml --no-report", [][]string{bilevel}},
		{"both in full, with the report", "stroke bilevel --strict", [][]string{stroke, bilevel}},
		{"a small experiment, with its report", "examples/double-inertial.yaml", nil},
	}
}

// twinWorks are the jobs whose NumPy twins are in this folder.
var twinWorks = []work{
	{"the table in L²", "bench/l2-table.yaml --no-report", formulas("l2-table")},
	{"inequality, m = 100", "bench/inequality-100.yaml --no-report", formulas("inequality-100")},
	{"inequality, m = 2,000", "bench/inequality-2000.yaml --no-report", formulas("inequality-2000")},
	{"starting, with next to no work", "examples/tseng-table.yaml --no-report", formulas("nothing")},
	{"logistic loss", "bench/logistic.yaml --no-report", [][]string{{"bench/logistic.py"}}},
	{"a study, with its report", "examples/study.yaml", [][]string{{"bench/study.py"}}},
}

func formulas(job string) [][]string {
	return [][]string{{"bench/formulas.py", job}}
}

func main() {
	baseline := flag.String("baseline", "",
		"a NumPy `script` for the papers' two jobs; without it, the jobs with twins in bench/ run")
	python := flag.String("python", "python3", "a Python that has NumPy and scikit-learn")
	rounds := flag.Int("rounds", 5, "how many times to run each side")
	flag.Parse()
	works := twinWorks
	if *baseline != "" {
		works = paperWorks(*baseline)
	}
	if err := run(works, *python, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(works []work, python string, rounds int) error {
	if rounds < 1 {
		return errors.New("usage: go run ./bench [-baseline SCRIPT] [-python PATH] [-rounds N]")
	}
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "reproduce.exe")
	if _, err := seconds([]string{"go", "build", "-o", binary, "./cmd/reproduce"}); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Work\treproduce\tNumPy\tMedian ratio")
	for i, w := range works {
		out := filepath.Join(dir, fmt.Sprint(i))
		ours := append([]string{binary, "run", "--out", out}, strings.Fields(w.args)...)
		var numpy [][]string
		for _, script := range w.scripts {
			numpy = append(numpy, append([]string{python, "-B"}, script...))
		}
		cells, err := race(ours, numpy, rounds)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\n", w.name, cells)
	}
	return table.Flush()
}

// race runs our command and NumPy's in turn, and returns the cells of their row in the table.
func race(ours []string, numpy [][]string, rounds int) (string, error) {
	var ourTimes, numpyTimes, ratios []float64
	for range rounds {
		ourTime, ourErr := seconds(ours)
		numpyTime, numpyErr := seconds(numpy...)
		if err := errors.Join(ourErr, numpyErr); err != nil {
			return "", err
		}
		ourTimes = append(ourTimes, ourTime)
		numpyTimes = append(numpyTimes, numpyTime)
		ratios = append(ratios, numpyTime/ourTime)
	}
	cells := fmt.Sprintf("%.3f s", median(ourTimes))
	if numpy != nil {
		cells += fmt.Sprintf("\t%.3f s\t%.2f×", median(numpyTimes), median(ratios))
	}
	return cells, nil
}

// seconds runs commands one after another, and returns how long they took.
func seconds(commands ...[]string) (float64, error) {
	start := time.Now()
	for _, command := range commands {
		process := exec.Command(command[0], command[1:]...)
		if output, err := process.CombinedOutput(); err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, output)
		}
	}
	return time.Since(start).Seconds(), nil
}

func median(x []float64) float64 {
	slices.Sort(x)
	return (x[(len(x)-1)/2] + x[len(x)/2]) / 2
}
