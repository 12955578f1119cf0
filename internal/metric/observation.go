package metric

import "example.com/reproduce/internal/problem"

// OfObservation takes a measure of restorations, such as psnr, on the observed image itself.
func (m Measure) OfObservation(in problem.Instance) float64 {
	return m.evaluator.(ofEstimate)(estimate{in: in, scoring: m.scoring, memo: new(memo)})
}

// White returns the value of white, for a measure of psnr or ssim.
func (m Measure) White() float64 { return m.scoring.peak }

// Clips reports whether the measure clips an image before it scores it.
func (m Measure) Clips() bool { return m.scoring.clip }
