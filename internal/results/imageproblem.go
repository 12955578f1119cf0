package results

// ImageProblem describes an image, and how it was degraded under the reading as-printed.
type ImageProblem struct {
	Channels int `json:"channels"`

	// Blur and Boundary are phrases, which are empty where there is no blur.
	Blur     string `json:"blur,omitempty"`
	Boundary string `json:"boundary,omitempty"`
	// Noise is a standard deviation, and Lost the share of pixels that a random mask loses.
	Noise float64 `json:"noise,omitempty"`
	Lost  float64 `json:"lost,omitempty"`
	// MaskFile and ObservedFile name the files that take the place of a draw.
	MaskFile     string `json:"mask_file,omitempty"`
	ObservedFile string `json:"observed_file,omitempty"`

	// WaveletLevels is 0 where a point is the pixels themselves.
	WaveletLevels int `json:"wavelet_levels,omitempty"`
	// SquaredNorm is that of the blur, and Lipschitz the L of the methods. Both are 0 until the
	// experiment is run.
	SquaredNorm float64 `json:"squared_norm"`
	Lipschitz   float64 `json:"lipschitz"`
	// TVIterations counts the inner iterations of each proximal map of total variation. It has
	// every count that a reading or an item uses.
	TVIterations []int `json:"tv_iterations,omitempty"`
}
