package input

import (
	"crypto/sha256"
	"fmt"
	"path"
	"strings"

	"example.com/reproduce/internal/decode"
	"example.com/reproduce/internal/source"
)

// Relocated returns where a report keeps a companion file that cannot keep its own name there, as
// one from outside the experiment's folder. The experiment's copy finds it without being edited.
func Relocated(name string) string {
	hash := sha256.Sum256([]byte(name))
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	return fmt.Sprintf("inputs/%x-%s", hash[:4], base)
}

// readCompanion reads an input that is not data, such as a method file, and keeps it for the report.
func (in *Input) readCompanion(name decode.Text) ([]byte, error) {
	content, err := in.read(source.Ref{File: Relocated(name.Value)})
	if err != nil {
		content, err = in.read(source.Ref{File: name.Value})
	}
	if err != nil {
		return nil, name.Errorf("%w", err)
	}
	if !strings.HasPrefix(name.Value, "builtin:") {
		in.Companions[name.Value] = content
	}
	return content, in.recordContent(name.Value, content)
}
