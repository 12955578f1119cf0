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
	// args and numpyJobs are lists with spaces between.
	args, numpyJobs string
}

// suite is the work that one NumPy script does, and the clock that times it.
type suite struct {
	script string
	// style follows the job among the script's arguments.
	style []string
	works []work
	cpu   bool
}

var learningWorks = []work{
	{"stroke job", "bench/stroke.yaml --no-report", "stroke"},
	// NumPy's time does not depend on the target.
	{"stroke job, rows near the boundary", "bench/boundary.yaml --no-report", "stroke"},
	{"bilevel job", "bench/bilevel.yaml --no-report", "bilevel"},
	{"stroke and bilevel in full, with the report", "stroke bilevel --strict", "stroke bilevel"},
	{"a small experiment, with its report", "examples/double-inertial.yaml", ""},
}

var formulaSuite = suite{
	script: "bench/formulas.py",
	works: []work{
		{"the table in L²", "bench/l2-table.yaml --no-report", "l2-table"},
		{"inequality, m = 100", "bench/inequality-100.yaml --no-report", "inequality-100"},
		{"inequality, m = 2,000", "bench/inequality-2000.yaml --no-report", "inequality-2000"},
		{"starting, with next to no work", "examples/tseng-table.yaml --no-report", "nothing"},
	},
	cpu: true,
}

func main() {
	baseline := flag.String("baseline", "",
		"a NumPy `script` for the learning jobs; without it, the problems that formulas define run")
	python := flag.String("python", "python3", "a Python that has NumPy")
	rounds := flag.Int("rounds", 5, "how many times to run each side")
	flag.Parse()
	chosen := formulaSuite
	if *baseline != "" {
		chosen = suite{script: *baseline, style: []string{"tuned"}, works: learningWorks}
	}
	if err := chosen.run(*python, *rounds); err != nil {
		log.Fatal(err)
	}
}

func (s suite) run(python string, rounds int) error {
	if rounds < 1 {
		return errors.New("usage: go run ./bench [-baseline SCRIPT] [-python PATH] [-rounds N]")
	}
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "reproduce.exe")
	if _, err := s.seconds([]string{"go", "build", "-o", binary, "./cmd/reproduce"}); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Work\treproduce\tNumPy\tMedian ratio")
	for i, w := range s.works {
		out := filepath.Join(dir, fmt.Sprint(i))
		ours := append([]string{binary, "run", "--out", out}, strings.Fields(w.args)...)
		var numpy [][]string
		for job := range strings.FieldsSeq(w.numpyJobs) {
			numpy = append(numpy, append([]string{python, "-B", s.script, job}, s.style...))
		}
		cells, err := s.race(ours, numpy, rounds)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\n", w.name, cells)
	}
	return table.Flush()
}

// race runs our command and NumPy's in turn, and returns the cells of their row in the table.
func (s suite) race(ours []string, numpy [][]string, rounds int) (string, error) {
	var ourTimes, numpyTimes, ratios []float64
	for range rounds {
		ourTime, ourErr := s.seconds(ours)
		numpyTime, numpyErr := s.seconds(numpy...)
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
func (s suite) seconds(commands ...[]string) (float64, error) {
	start := time.Now()
	var cpu time.Duration
	for _, command := range commands {
		process := exec.Command(command[0], command[1:]...)
		if s.cpu {
			// Idle BLAS threads spin, which would count against NumPy.
			process.Env = append(os.Environ(), "OPENBLAS_NUM_THREADS=1")
		}
		if output, err := process.CombinedOutput(); err != nil {
			return 0, fmt.Errorf("%s: %w\n%s", strings.Join(command, " "), err, output)
		}
		cpu += process.ProcessState.UserTime() + process.ProcessState.SystemTime()
	}
	if s.cpu {
		return cpu.Seconds(), nil
	}
	return time.Since(start).Seconds(), nil
}

func median(x []float64) float64 {
	slices.Sort(x)
	return (x[(len(x)-1)/2] + x[len(x)/2]) / 2
}
