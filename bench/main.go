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
	name  string
	args  []string
	numpy []string
}

var works = []work{
	{"stroke job", []string{"bench/stroke.yaml", "--no-report"}, []string{"stroke"}},
	// NumPy's time does not depend on the target.
	{"stroke job, rows near the boundary", []string{"bench/boundary.yaml", "--no-report"}, []string{"stroke"}},
	{"bilevel job", []string{"bench/bilevel.yaml", "--no-report"}, []string{"bilevel"}},
	{"both papers in full, with the report", []string{"--strict"}, []string{"stroke", "bilevel"}},
	{"a small experiment, with its report", []string{"examples/double-inertial.yaml"}, nil},
}

func main() {
	baseline := flag.String("baseline", "", "the NumPy `script`, which takes a job and a style")
	python := flag.String("python", "python3", "a Python that has NumPy")
	rounds := flag.Int("rounds", 5, "how many times to run each side")
	flag.Parse()
	if err := run(*baseline, *python, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(baseline, python string, rounds int) error {
	if baseline == "" || rounds < 1 {
		return errors.New("usage: go run ./bench -baseline SCRIPT [-python PATH] [-rounds N]")
	}
	dir, err := os.MkdirTemp("", "bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "reproduce.exe")
	if _, err := seconds("go", "build", "-o", binary, "./cmd/reproduce"); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "Work\treproduce\tNumPy\tMedian ratio")
	for i, w := range works {
		var ours, theirs, ratios []float64
		for range rounds {
			own, err := seconds(binary, append([]string{"run", "--out", filepath.Join(dir, fmt.Sprint(i))}, w.args...)...)
			if err != nil {
				return err
			}
			var other float64
			for _, job := range w.numpy {
				took, err := seconds(python, "-B", baseline, job, "tuned")
				if err != nil {
					return err
				}
				other += took
			}
			ours, theirs, ratios = append(ours, own), append(theirs, other), append(ratios, other/own)
		}
		if fmt.Fprintf(table, "%s\t%.2f s", w.name, median(ours)); w.numpy != nil {
			fmt.Fprintf(table, "\t%.2f s\t%.2f×", median(theirs), median(ratios))
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}

func seconds(name string, args ...string) (float64, error) {
	start := time.Now()
	if output, err := exec.Command(name, args...).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, output)
	}
	return time.Since(start).Seconds(), nil
}

func median(x []float64) float64 {
	slices.Sort(x)
	return (x[(len(x)-1)/2] + x[len(x)/2]) / 2
}
