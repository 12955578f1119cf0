package main

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// edit FILE PATTERN TEXT replaces the first match of a regular expression, which must have one.
func edit(ts *testscript.TestScript, _ bool, args []string) {
	text := ts.ReadFile(args[0])
	match := regexp.MustCompile(args[1]).FindStringIndex(text)
	if match == nil {
		ts.Fatalf("%s has no %s", args[0], args[1])
	}
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text[:match[0]]+args[2]+text[match[1]:]), 0o666))
}

// clone FROM TO [crlf] copies a folder as an artifact's upload does, without its hidden files.
// With crlf, it also changes line endings as core.autocrlf does.
func clone(ts *testscript.TestScript, _ bool, args []string) {
	from := os.DirFS(ts.MkAbs(args[0]))
	ts.Check(os.RemoveAll(ts.MkAbs(args[1])))
	ts.Check(fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.Contains("/"+name, "/.") {
			return err
		}
		content, err := fs.ReadFile(from, name)
		ts.Check(err)
		if slices.Contains(args[2:], "crlf") && !bytes.Contains(content, []byte{0}) {
			content = bytes.ReplaceAll(content, []byte("\n"), []byte("\r\n"))
		}
		target := filepath.Join(ts.MkAbs(args[1]), name)
		ts.Check(os.MkdirAll(filepath.Dir(target), 0o777))
		return os.WriteFile(target, content, 0o666)
	}))
}
