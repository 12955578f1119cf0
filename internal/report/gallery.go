package report

import (
	"crypto/sha256"
	"fmt"
	"sync"

	"example.com/reproduce/internal/figure"
	"example.com/reproduce/internal/report/prose"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
)

// gallery numbers the pictures of a report, and sees that none is shown twice.
type gallery struct {
	// first holds each picture that is shown, by a hash of all that is drawn in it.
	first map[[sha256.Size]byte]*picture
	names words.Slugs
}

// admit gives a picture its number and its files' name. It returns false for one that is not to be
// drawn, because it is blank or a repeat.
func (g *gallery) admit(pic *picture) bool {
	if pic.Blank {
		return false
	}
	drawn := sha256.Sum256(fmt.Appendf(nil, "%#v", pic.figure))
	if pic.Repeats = g.first[drawn]; pic.Repeats != nil {
		return false
	}
	g.first[drawn] = pic
	// They are plots, so that "Figure 2" only ever means the paper's.
	pic.Label = fmt.Sprintf("Plot %d", len(g.first))
	name := g.names.New(pic.name)
	pic.Path = "figures/" + name
	pic.Anchor = "plot." + name // No item's anchor has a full stop.
	return true
}

// addPictures puts the pictures on the page in the order of reading, and their files among the
// recipes.
func (r *Renderer) addPictures(files recipes, p *page) error {
	g := &gallery{first: map[[sha256.Size]byte]*picture{}, names: words.Slugs{}}
	var items []section
	if p.Key != nil {
		items = append(items, section{Page: p, Item: p.Key})
	}
	items = append(items, p.Sections(false)...)
	items = append(items, p.Sections(true)...)
	for _, item := range items {
		for _, b := range item.Blocks() {
			pictures, err := b.draw()
			if err != nil {
				return err
			}
			p.pictures[b.Block] = pictures
			for _, pic := range pictures {
				if g.admit(pic) {
					r.addPictureFiles(files, pic)
				}
			}
		}
	}
	if key := p.KeyFigure(); key != nil {
		key.Anchor = prose.KeyFigureAnchor
	}
	return nil
}

func (r *Renderer) addPictureFiles(files recipes, pic *picture) {
	files[pic.Path+".csv"] = csvFile(pic.records)
	// The dark picture is the light one with another palette, so the two share one drawing.
	lightPNG := sync.OnceValues(func() ([]byte, error) { return figure.Render(pic.figure, "png") })
	for _, format := range r.formats {
		files[pic.Path+"."+format] = func() ([]byte, error) {
			if r.TextOnly && format != "svg" {
				return nil, nil
			}
			if format == "png" {
				return lightPNG()
			}
			return figure.Render(pic.figure, format)
		}
	}
	files[pic.DarkFile()] = func() ([]byte, error) {
		if r.TextOnly {
			return nil, nil
		}
		light, err := lightPNG()
		if err != nil {
			return nil, err
		}
		return figure.Darken(light)
	}
}

// KeyFigure returns the picture that shows the main finding, or nil if there is none. The template
// "picture" sets it.
func (p *page) KeyFigure() *picture {
	if p.Key == nil {
		return nil
	}
	if pic := p.pictures[&p.Key.Blocks[0]][0]; !pic.Blank {
		return pic
	}
	return nil
}

// keyCaption words the key figure for someone who has read nothing else.
func (d drawing) keyCaption() string {
	subject := fmt.Sprintf("%s of %s with the paper's settings, one dot each.",
		prose.Label(d.Column), d.runs())
	if d.Shape == results.CurvePanel {
		subject = "the objective, which each method should bring down, with the paper's settings."
	}
	return subject + " " + prose.ShowsInBrief(d.Panel)
}
