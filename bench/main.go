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

func main() {
	python := flag.String("python", "python3", "a Python that has NumPy and scikit-learn")
	rounds := flag.Int("rounds", 5, "how many times to run each side")
	only := flag.String("only", "", "run just the work whose name has this `text`")
	flag.Parse()
	chosen := slices.DeleteFunc(works, func(w work) bool { return !strings.Contains(w.name, *only) })
	if err := run(chosen, *python, *rounds); err != nil {
		log.Fatal(err)
	}
}

func run(works []work, python string, rounds int) error {
	if rounds < 1 || len(works) == 0 {
		return errors.New("there is nothing to time; see -help")
	}
	if err := drawLargeImage(); err != nil {
		return err
	}
	defer os.Remove(largeImage)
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
			numpy = append(numpy, append([]string{python, "-B"}, strings.Fields("bench/"+script)...))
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
