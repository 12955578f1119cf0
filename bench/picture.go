package main

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
)

// largeImage is read by large.yaml beside it, and is too large to keep in the repository.
const largeImage = "bench/images/large.png"

// drawLargeImage writes random grey pixels, which take as long to restore as any others.
func drawLargeImage() error {
	const side = 2048
	picture := image.NewGray(image.Rect(0, 0, side, side))
	if _, err := rand.NewChaCha8([32]byte{}).Read(picture.Pix); err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	return os.WriteFile(largeImage, encoded.Bytes(), 0o644)
}
