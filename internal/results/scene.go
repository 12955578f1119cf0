package results

// Scene is what the restorations in a panel of images are set beside. All are of the first seed.
type Scene struct {
	// Rows and Columns are the image's own size, which an overview may not have.
	Rows    int    `json:"rows"`
	Columns int    `json:"columns"`
	Detail  Square `json:"detail"`
	// DetailGiven says that the file chose the detail. Otherwise it is the most textured square.
	DetailGiven bool `json:"detail_given,omitempty"`
	// Clipped says that the scores are those of clipped images. The pictures always are clipped.
	Clipped  bool `json:"clipped,omitempty"`
	Original Tile `json:"original"`
	Observed Tile `json:"observed"`
}

// Square is a part of an image. Row and Column are those of its top left pixel, counted from 1.
type Square struct {
	Row    int `json:"row"`
	Column int `json:"column"`
	Size   int `json:"size"`
}

// Tile is one image with its scores. That of a run that diverged is empty.
type Tile struct {
	// Overview and Detail are 8-bit PNG files. The overview of a large image is reduced, and the
	// detail has the image's own pixels.
	Overview []byte  `json:"overview,omitempty"`
	Detail   []byte  `json:"detail,omitempty"`
	PSNR     *Number `json:"psnr,omitempty"`
	SSIM     *Number `json:"ssim,omitempty"`
}
