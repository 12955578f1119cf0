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
	"time"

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
	switch err := untilInterrupted(ctx, commands(a).ExecuteContext); {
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

// grace is how long an interrupted command has to finish a write and clear up.
const grace = 400 * time.Millisecond

// untilInterrupted runs a command, and waits for it no longer than grace once
// ctx is done. So no long computation needs to watch ctx for Ctrl-C to be quick.
// Leaving a command behind is safe, because package outdir replaces a report in
// a way that survives a kill at any moment.
func untilInterrupted(ctx context.Context, command func(context.Context) error) error {
	finished := make(chan error, 1)
	go func() { finished <- command(ctx) }()
	select {
	case err := <-finished:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-finished:
		return err
	case <-time.After(grace):
		return ctx.Err()
	}
}
