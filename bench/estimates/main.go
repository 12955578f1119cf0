//go:build unix

// Command estimates sets the time and memory that reproduce check foretells beside those of a real
// run. Run it from the repository's root, on a quiet machine, with experiment files or with none.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"
)

func main() {
	flag.Parse()
	files := flag.Args()
	if len(files) == 0 {
		for _, folder := range []string{"experiments", "examples", "bench/sizes"} {
			found, _ := filepath.Glob(folder + "/*.yaml") // The pattern is valid.
			files = append(files, found...)
		}
	}
	if err := compare(files); err != nil {
		log.Fatal(err)
	}
}

// cost is a job's seconds and megabytes.
type cost struct{ seconds, megabytes float64 }

func compare(files []string) error {
	dir, err := os.MkdirTemp("", "estimates")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "reproduce")
	if _, _, err := measure("go", "build", "-o", binary, "./cmd/reproduce"); err != nil {
		return err
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(table, "File\tcheck took\tTold\tTook\tRatio\tTold MB\tTook MB\tRatio\t")
	worstTime, worstMemory := 1.0, 1.0
	for i, file := range files {
		output, checking, err := measure(binary, "check", file)
		told, readErr := readEstimate(output)
		if err := errors.Join(err, readErr); err != nil {
			log.Printf("%s is left out: %v", file, err)
			continue
		}
		_, took, err := measure(binary, "run", file, "--out", filepath.Join(dir, strconv.Itoa(i)))
		if err != nil {
			return err
		}
		timeRatio := told.seconds / took.seconds
		memoryRatio := told.megabytes / took.megabytes
		fmt.Fprintf(table, "%s\t%.2f s\t%.1f s\t%.2f s\t%.2f\t%.0f\t%.0f\t%.2f\t\n",
			file, checking.seconds, told.seconds, took.seconds, timeRatio,
			told.megabytes, took.megabytes, memoryRatio)
		worstTime = max(worstTime, timeRatio, 1/timeRatio)
		worstMemory = max(worstMemory, memoryRatio, 1/memoryRatio)
	}
	fmt.Fprintf(table, "The worst factor is %.1f in time, and %.1f in memory.\n",
		worstTime, worstMemory)
	return table.Flush()
}

var (
	estimate = regexp.MustCompile(`([\d.,]+) (second|minute|hour|day)s?, and \D+([\d.,]+) (MB|GB)`)
	units    = map[string]float64{
		"second": 1, "minute": 60, "hour": 3600, "day": 86400, "MB": 1, "GB": 1000,
	}
)

func readEstimate(output string) (cost, error) {
	found := estimate.FindStringSubmatch(output)
	if found == nil {
		return cost{}, errors.New("check gave no estimate")
	}
	duration, durationErr := strconv.ParseFloat(strings.ReplaceAll(found[1], ",", ""), 64)
	memory, memoryErr := strconv.ParseFloat(strings.ReplaceAll(found[3], ",", ""), 64)
	told := cost{duration * units[found[2]], memory * units[found[4]]}
	return told, errors.Join(durationErr, memoryErr)
}

// measure runs a command, and returns what it printed, its time and its peak memory.
func measure(name string, arguments ...string) (string, cost, error) {
	command := exec.Command(name, arguments...)
	began := time.Now()
	output, err := command.CombinedOutput()
	if err != nil {
		return "", cost{}, fmt.Errorf("%s: %w\n%s", command, err, output)
	}
	peak := float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS != "darwin" { // Only macOS counts it in bytes.
		peak *= 1024
	}
	return string(output), cost{time.Since(began).Seconds(), peak / 1e6}, nil
}
