// Command reproduce reruns a paper's experiments over many seeds, and writes a
// report that sets each printed number beside what was found.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"example.com/reproduce/internal/app"
)

// Exit codes.
const (
	done   = 0
	no     = 1
	failed = 2
)

func main() { os.Exit(run()) }

func run() int {
	// The runs make much short-lived garbage over a small live heap.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	a := &app.App{Stdout: os.Stdout, Stderr: os.Stderr, Progress: progress(os.Stderr)}
	switch err := commands(a).ExecuteContext(ctx); {
	case err == nil:
		return done
	case ctx.Err() != nil:
		fmt.Fprintln(os.Stderr, "\nreproduce: interrupted; no report was left half written")
	case errors.Is(err, app.ErrNo):
		if err.Error() != "" {
			fmt.Fprintln(os.Stderr, err)
		}
		return no
	default:
		fmt.Fprintln(os.Stderr, "reproduce:", err)
	}
	return failed
}
