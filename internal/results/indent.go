package results

// longestInline is the most bytes of a list or an object that stay on one line.
const longestInline = 400

// indent breaks compact JSON into lines. Unlike json.Indent, it leaves a short value or a list of
// numbers on one line, so that a curve does not take a line for each of its points.
func indent(compact []byte) []byte {
	ends := valueEnds(compact)
	out := make([]byte, 0, len(compact)*9/8)
	newline := []byte("\n") // It ends with the current indentation.
	for i := 0; i < len(compact); i++ {
		c := compact[i]
		end := int(ends[i])
		isNumberList := c == '[' && ends[i+1] == 0
		switch {
		case end > 0 && (c == '"' || end-i <= longestInline || isNumberList):
			out = append(out, compact[i:end]...)
			i = end - 1
		case c == '{' || c == '[':
			newline = append(newline, ' ')
			out = append(append(out, c), newline...)
		case c == '}' || c == ']':
			newline = newline[:len(newline)-1]
			out = append(append(out, newline...), c)
		case c == ',':
			out = append(append(out, c), newline...)
		default:
			out = append(out, c)
		}
	}
	return append(out, '\n')
}

// valueEnds returns, for each byte of valid JSON that starts a string, a list or an object, the
// offset just past that value. For every other byte it returns 0.
func valueEnds(text []byte) []int32 {
	ends := make([]int32, len(text))
	var open []int
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '{', '[':
			open = append(open, i)
		case '}', ']':
			ends[open[len(open)-1]] = int32(i + 1)
			open = open[:len(open)-1]
		case '"':
			start := i
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
			ends[start] = int32(i + 1)
		}
	}
	return ends
}
