package figure

import "gonum.org/v1/plot/vg"

// outlines returns polygons that cover a stroked line. They all wind the same way.
func (with pen) outlines(line []vg.Point) [][]vg.Point {
	pieces := dashes(line, with.dash)
	for i, piece := range pieces {
		pieces[i] = widen(piece, with.width/2)
	}
	return pieces
}

// dashes cuts a line into the pieces that a dash pattern inks.
func dashes(line []vg.Point, pattern []px) [][]vg.Point {
	if len(pattern) == 0 || len(line) == 0 {
		return [][]vg.Point{line}
	}
	var pieces [][]vg.Point
	phase, left := 0, pattern[0]
	piece := []vg.Point{line[0]}
	for _, to := range line[1:] {
		from := piece[len(piece)-1]
		rest := length(to.Sub(from))
		for rest > left {
			from = from.Add(to.Sub(from).Scale(left / rest))
			if phase%2 == 0 {
				pieces = append(pieces, append(piece, from))
			}
			rest -= left
			phase++
			piece, left = append(make([]vg.Point, 0, 8), from), pattern[phase%len(pattern)]
		}
		piece, left = append(piece, to), left-rest
	}
	if phase%2 == 0 {
		pieces = append(pieces, piece)
	}
	return pieces
}

// widen returns the outline of a line with flat ends and bevelled corners.
func widen(line []vg.Point, half px) []vg.Point {
	one, other := make([]vg.Point, 0, 3*len(line)), make([]vg.Point, 0, 3*len(line))
	var before vg.Point
	for i := 1; i < len(line); i++ {
		from, to := line[i-1], line[i]
		along := to.Sub(from)
		if length(along) < 1e-9 {
			continue
		}
		across := pt(-along.Y, along.X).Scale(half / length(along))
		// The inner side of a sharp corner passes through the corner itself, or it would leave a hole.
		switch turn := before.Dot(along) / length(along); {
		case before.Dot(across) > 0.9*half*half:
		case turn > 0:
			one = append(one, from)
		default:
			other = append(other, from)
		}
		one, other = append(one, from.Add(across), to.Add(across)), append(other, from.Sub(across), to.Sub(across))
		before = across
	}
	return between(one, other)
}
