// Package data holds the small data sets that are built into the program.
// README.md, beside this file, credits the people who collected them. Iris and
// Heart Disease are under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).
package data

import (
	"embed"
	"io/fs"
	"strings"
)

const extension = ".csv"

//go:embed *.csv
var files embed.FS

// Names lists the embedded data sets in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(files, "*"+extension) // fails only on a malformed pattern
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, extension)
	}
	return names
}

// File returns the named data set as CSV, with a header and with the target in
// the last column, and reports whether there is one.
func File(name string) ([]byte, bool) {
	content, err := files.ReadFile(name + extension)
	return content, err == nil
}
