package main

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

// The clock in these tests is simulated, so a busy machine cannot fail them.

func TestAnInterruptDoesNotWaitForACommandThatIgnoresIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		began := time.Now()
		err := untilInterrupted(ctx, func(context.Context) error {
			interrupt()
			<-t.Context().Done()
			return nil
		})
		if waited := time.Since(began); !errors.Is(err, context.Canceled) || waited >= time.Second {
			t.Errorf("got %v after %v", err, waited)
		}
	})
}

func TestAnInterruptLetsAShortWriteFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		err := untilInterrupted(ctx, func(context.Context) error {
			interrupt()
			time.Sleep(100 * time.Millisecond)
			return nil
		})
		if err != nil {
			t.Errorf("got %v", err)
		}
	})
}
