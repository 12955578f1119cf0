package runner

import (
	"context"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// workerMemory is what the Gram matrices of all workers may take, in bytes.
const workerMemory = 2 << 30

// Execute does every run whose series is new or wants something new, on up to
// jobs goroutines. progress is told the runs done and the runs in all, from any
// of them.
func (p *Plan) Execute(ctx context.Context, jobs int, progress func(done, total int)) error {
	type unit struct {
		group *group
		run   int
	}
	var units []unit
	var pending []*Series
	total := 0
	for _, g := range p.groups {
		own := g.pending()
		if len(own) == 0 {
			continue
		}
		for run := range g.seeds * g.folds {
			units = append(units, unit{g, run})
		}
		pending, total = append(pending, own...), total+len(own)*g.seeds*g.folds
		_, unknowns := g.shape()
		unknowns = min(unknowns, maxUnknowns)
		jobs = min(jobs, max(workerMemory/(16*unknowns*unknowns), 1))
	}
	for _, s := range pending {
		for _, c := range s.curves {
			*c = *s.newRecord(c.Measure, len(s.Runs)*len(s.checkpoints))
		}
	}

	jobs = min(jobs, jobsForHistory(pending))

	var next, done atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for range min(jobs, len(units)) {
		workers.Go(func() error {
			var w worker
			for i := int(next.Add(1)) - 1; i < len(units) && ctx.Err() == nil; i = int(next.Add(1)) - 1 {
				u := units[i]
				if err := w.do(ctx, u.group, u.run, func() { progress(int(done.Add(1)), total) }); err != nil {
					return fmt.Errorf("%w (%s)", err, u.group.describe(u.run))
				}
			}
			return ctx.Err()
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	for _, s := range pending {
		s.pending = false
	}
	return p.findSlip()
}

func (g *group) pending() []*Series {
	var pending []*Series
	for _, p := range g.problems {
		for _, s := range p.series {
			if s.pending {
				pending = append(pending, s)
			}
		}
	}
	return pending
}
