package runner

import (
	"slices"

	"example.com/reproduce/elm"
	"example.com/reproduce/internal/metric"
)

// chunkValues bounds the iterates that wait to be scored together.
const chunkValues = 1 << 17

// recorder follows one run, and takes the measures that need its iterates.
type recorder struct {
	*gauge
	series  *Series
	traces  []trace
	samples []*elm.Sample // that are scored along the run
	every   bool          // whether a sample is scored at every iterate

	next      int   // the coming checkpoint
	gradients []int // after each iteration, if a history is kept
	points    []float64
	slots     []int // the checkpoint of each waiting point, or −1
}

// trace is a measure taken along a run: at the checkpoints if it has a curve,
// and at every iterate if it is whole.
type trace struct {
	Measure
	curve   []float64
	counts  []elm.Counts
	whole   bool
	history []float64
}

func (r *recorder) reset(g *gauge, s *Series, run int) {
	*r = recorder{gauge: g, series: s, traces: r.traces[:0], gradients: r.gradients[:0], points: r.points[:0], slots: r.slots[:0]}
	for _, c := range s.curves {
		r.trace(c.Measure).curve = c.values[run*len(s.checkpoints):][:len(s.checkpoints)]
		if c.counts != nil {
			r.trace(c.Measure).counts = c.counts[run*len(s.checkpoints):]
		}
	}
	for _, f := range s.finals {
		if f.Of != "" {
			r.trace(Measure{Metric: metric.Named(f.Of)}).whole = true
		}
	}
	for _, t := range r.traces {
		if !t.batched() {
			continue
		}
		if r.every = r.every || t.whole; !slices.Contains(r.samples, g.sample(t.Measure)) {
			r.samples = append(r.samples, g.sample(t.Measure))
		}
	}
}

// trace returns the trace of a measure, adding it if it is new.
func (r *recorder) trace(m Measure) *trace {
	i := slices.IndexFunc(r.traces, func(t trace) bool { return t.Measure == m })
	if i < 0 {
		// Growing in place keeps the memory of an earlier run's history.
		i = len(r.traces)
		r.traces = slices.Grow(r.traces, 1)[:i+1]
		r.traces[i] = trace{Measure: m, history: r.traces[i].history[:0]}
	}
	return &r.traces[i]
}

// batched reports whether the trace is taken on many points at once.
func (t *trace) batched() bool { return t.Counted() || t.Needs == metric.Values }

func (t *trace) wants(slot int) bool { return t.whole || slot >= 0 && t.curve != nil }

func (t *trace) note(slot int, value float64) {
	if t.whole {
		t.history = append(t.history, value)
	}
	if slot >= 0 && t.curve != nil {
		t.curve[slot] = value
	}
}

func (r *recorder) observe(k, gradients int, x []float64) {
	slot := -1
	if kept := r.series.checkpoints; r.next < len(kept) && kept[r.next] == k {
		slot = r.next
		r.next++
	}
	whole := false
	for i := range r.traces {
		t := &r.traces[i]
		switch whole = whole || t.whole; {
		case t.batched() || !t.wants(slot):
		case t.Duration:
			t.note(slot, float64(gradients))
		default:
			t.note(slot, r.at(t.Measure, x))
		}
	}
	if whole {
		r.gradients = append(r.gradients, gradients)
	}
	if r.every || slot >= 0 && r.samples != nil {
		if len(r.points) >= chunkValues && len(r.slots) >= 64 {
			r.score()
		}
		r.points, r.slots = append(r.points, x...), append(r.slots, slot)
	}
}

// score takes the batched traces at the waiting points.
func (r *recorder) score() {
	if len(r.slots) == 0 {
		return
	}
	var tallies []elm.Tally
	var errors [][]elm.Errors
	if r.group.view.Classes != nil {
		tallies = r.machine.Count(r.points, r.samples...)
	}
	for i := 0; tallies == nil && i < len(r.samples); i++ {
		errors = append(errors, r.samples[i].Errors(r.points))
	}
	for i := range r.traces {
		t := &r.traces[i]
		if !t.batched() {
			continue
		}
		sample := slices.Index(r.samples, r.sample(t.Measure))
		for point, slot := range r.slots {
			switch {
			case !t.wants(slot):
			case t.Counted():
				t.note(slot, counted(t.Measure, tallies[sample].At(point)))
				if slot >= 0 && t.counts != nil {
					t.counts[slot] = tallies[sample].At(point)
				}
			default:
				t.note(slot, erred(t.Measure, errors[sample][point]))
			}
		}
	}
	r.points, r.slots = r.points[:0], r.slots[:0]
}
