package results

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// The files that hold the results.
const (
	JSONFile = "results.json"
	RunsFile = "runs.csv"
)

// Files returns the content of results.json and runs.csv.
func (r *Results) Files() (map[string][]byte, error) {
	compact, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	return map[string][]byte{JSONFile: layOut(compact), RunsFile: CSV(r.Runs)}, nil
}

// layOut indents compact JSON, but leaves on one line any value that is short or
// is a list of numbers.
func layOut(compact []byte) []byte {
	const short = 400
	// ends[i] is one past the end of the string, list or object that starts at i.
	ends := make([]int32, len(compact))
	var open []int
	for i := 0; i < len(compact); i++ {
		switch compact[i] {
		case '{', '[':
			open = append(open, i)
		case '}', ']':
			ends[open[len(open)-1]], open = int32(i+1), open[:len(open)-1]
		case '"':
			start := i
			for i++; compact[i] != '"'; i++ {
				if compact[i] == '\\' {
					i++
				}
			}
			ends[start] = int32(i + 1)
		}
	}
	out, newline := make([]byte, 0, len(compact)*9/8), []byte("\n")
	for i := 0; i < len(compact); {
		c, end := compact[i], int(ends[i])
		switch {
		case end > 0 && (c == '"' || end-i <= short || c == '[' && ends[i+1] == 0):
			out, i = append(out, compact[i:end]...), end
			continue
		case end > 0:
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
		i++
	}
	return append(out, '\n')
}

// CSV writes records. Text that a spreadsheet would run as a formula gets an
// apostrophe in front.
func CSV(records [][]string) []byte {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	var safe []string
	for _, record := range records {
		safe = safe[:0]
		for _, field := range record {
			if trimmed := strings.TrimLeft(field, " \t\r\n"); trimmed != "" && strings.IndexByte("=+-@", trimmed[0]) >= 0 {
				if _, err := strconv.ParseFloat(field, 64); err != nil {
					field = "'" + field
				}
			}
			safe = append(safe, field)
		}
		_ = w.Write(safe) // a bytes.Buffer takes every write
	}
	w.Flush()
	return out.Bytes()
}

// ReadHead reads the head of the results in a report's folder.
func ReadHead(dir string) (*Head, error) {
	head := new(Head)
	return head, readJSON(dir, head, head)
}

// Read reads the results in a report's folder.
func Read(dir string) (*Results, error) {
	r := new(Results)
	if err := readJSON(dir, r, &r.Head); err != nil {
		return nil, err
	}
	name := filepath.Join(dir, RunsFile)
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	if r.Runs, err = csv.NewReader(bytes.NewReader(text)).ReadAll(); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(r.Runs) == 0 || len(r.Runs[0]) < RunKeys {
		return nil, fmt.Errorf("%s: the header is missing", name)
	}
	return r, nil
}

// RunKeys is how many leading columns of runs.csv identify a run.
const RunKeys = 5

func readJSON(dir string, v any, head *Head) error {
	name := filepath.Join(dir, JSONFile)
	text, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	err = json.Unmarshal(text, v)
	if head.Format > Format || err == nil && head.Format != Format {
		return fmt.Errorf("%s has format %d, and this version of reproduce reads format %d", name, head.Format, Format)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
