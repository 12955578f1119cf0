package data

import "embed"

//go:embed *.png
var images embed.FS

// ImageCredits names each embedded image, and says who made it and on what terms it is shared.
var ImageCredits = map[string]string{
	"astronaut": "Eileen Collins, photographed by NASA; public domain",
	"brick":     "A brick wall from CC0Textures, as transformed by scikit-image; CC0",
	"camera":    "Photograph by Lav Varshney; CC0. It is not the cameraman of older papers",
	"text":      "Handwriting from Wikipedia's Corner.png; public domain",
}

// Image returns the named image as a PNG file, and reports whether there is one.
func Image(name string) ([]byte, bool) {
	content, err := images.ReadFile(name + ".png")
	return content, err == nil
}
