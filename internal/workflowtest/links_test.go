package workflowtest

import (
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

// relativeLinks returns the paths that a Markdown file's links and images lead to.
func relativeLinks(markdown string) (paths []string) {
	parser := goldmark.New(goldmark.WithExtensions(extension.GFM)).Parser()
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		var destination []byte
		switch node := node.(type) {
		case *ast.Link:
			destination = node.Destination
		case *ast.Image:
			destination = node.Destination
		}
		if address := must(url.Parse(string(destination))); address.Host == "" && address.Path != "" {
			paths = append(paths, address.Path)
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child)
		}
	}
	visit(parser.Parse(text.NewReader([]byte(markdown))))
	return paths
}

func TestReleaseHasNoDeadLink(t *testing.T) {
	if _, err := os.Stat(filepath.Join(root, ".git")); err != nil {
		t.Skip("a release is built from a clone:", err)
	}
	list := exec.CommandContext(t.Context(), "bash", filepath.Join(root, "scripts/release-files.sh"))
	files := strings.Split(string(must(list.Output())), "\x00")
	links := 0
	for _, file := range files {
		if path.Ext(file) != ".md" {
			continue
		}
		for _, link := range relativeLinks(read(filepath.Join(root, file))) {
			links++
			target := path.Join(path.Dir(file), link)
			isTarget := func(f string) bool { return f == target || strings.HasPrefix(f, target+"/") }
			if !slices.ContainsFunc(files, isTarget) {
				t.Errorf("%s links to %s, which scripts/release-files.sh does not list", file, target)
			}
		}
	}
	if links == 0 {
		t.Error("no link was found")
	}
}
