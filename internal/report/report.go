// Package report renders results as a static site: Markdown from templates,
// HTML from that Markdown, figures, and each table as CSV and LaTeX. The output
// is a function of the results alone.
package report

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"text/template"

	"golang.org/x/sync/errgroup"

	"example.com/reproduce/internal/figure"
	"example.com/reproduce/internal/results"
	"example.com/reproduce/internal/words"
	"example.com/reproduce/templates"
)

// The pages of a report.
const (
	HTMLFile     = "index.html"
	MarkdownFile = "report.md"
	// IndexReadme lists the reports in a folder, as HTMLFile does there.
	IndexReadme = "README.md"
)

// Renderer makes reports.
type Renderer struct {
	// Overrides holds the user's templates, by file name.
	Overrides map[string][]byte
	// TextOnly lists PNG and PDF figures with nil for their content, and does not draw them.
	TextOnly bool

	sources map[string]string // by file name
	formats []string
	jobs    int
}

// New returns a renderer. Files in the folder overrides, unless it is empty,
// replace the templates of the same name. Figures come as PNG and in formats.
func New(overrides string, formats []string, jobs int) (*Renderer, error) {
	r := &Renderer{sources: map[string]string{}, formats: []string{"png"}, jobs: jobs}
	for _, format := range formats {
		if format = strings.ToLower(strings.TrimSpace(format)); !slices.Contains([]string{"png", "svg", "pdf"}, format) {
			return nil, fmt.Errorf("unknown figure format %q; the formats are png, svg and pdf", format)
		} else if !slices.Contains(r.formats, format) {
			r.formats = append(r.formats, format)
		}
	}
	names, _ := fs.Glob(templates.Files, "*") // the pattern is valid
	r.Overrides = map[string][]byte{}
	for _, name := range names {
		source, err := templates.Files.ReadFile(name)
		if own := filepath.Join(overrides, name); overrides != "" {
			if _, absent := os.Stat(own); absent == nil {
				source, err = os.ReadFile(own)
				r.Overrides[name] = source
			}
		}
		if err != nil {
			return nil, err
		}
		r.sources[name] = string(source)
	}
	if overrides != "" && len(r.Overrides) == 0 {
		return nil, fmt.Errorf("%s has no template; they are named %s", overrides, words.List(names))
	}
	_, err := r.parse(new(page))
	return r, err
}

// parse returns the Markdown and LaTeX templates, with a page's functions.
func (r *Renderer) parse(p *page) (*template.Template, error) {
	set := template.New("").Funcs(p.functions())
	for _, name := range slices.Sorted(maps.Keys(r.sources)) {
		if strings.HasSuffix(name, ".tmpl") {
			if _, err := set.New(name).Parse(r.sources[name]); err != nil {
				return nil, err
			}
		}
	}
	return set, nil
}

func execute(set *template.Template, name string, data any) ([]byte, error) {
	var out bytes.Buffer
	err := set.ExecuteTemplate(&out, name, data)
	return out.Bytes(), err
}

// Report returns the files of one experiment's report, by path. source names the
// copy of the experiment file that will lie beside them.
func (r *Renderer) Report(ctx context.Context, res *results.Results, source string) (map[string][]byte, error) {
	files, names := map[string][]byte{}, words.Slugs{}
	var lock sync.Mutex
	workers, ctx := errgroup.WithContext(ctx)
	workers.SetLimit(r.jobs)
	produce := func(path string, content func() ([]byte, error)) {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			data, err := content()
			if err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			lock.Lock()
			defer lock.Unlock()
			files[path] = data
			return nil
		})
	}

	base := page{Results: res, Source: source, Formats: r.formats, pictures: map[*results.Block][]*picture{}}
	for i := range res.Items {
		it := &res.Items[i]
		for j := range it.Blocks {
			base.pictures[&it.Blocks[j]] = base.draw(it, &it.Blocks[j], names)
			for _, p := range base.pictures[&it.Blocks[j]] {
				produce(p.Path+".csv", func() ([]byte, error) { return results.CSV(p.data()), nil })
				for _, format := range r.formats {
					produce(p.Path+"."+format, func() ([]byte, error) { return r.render(p.figure, format) })
				}
			}
		}
	}
	produce(HTMLFile, func() ([]byte, error) { return r.html(base, "report.md.tmpl", base.Title(), nil) })
	p := base
	set, err := r.parse(&p)
	if err == nil {
		for i := range res.Items {
			if it := &res.Items[i]; it.Blocks[0].Panels == nil {
				produce(tablePath(it)+".csv", func() ([]byte, error) { return results.CSV(p.records(it)), nil })
				produce(tablePath(it)+".tex", func() ([]byte, error) { return execute(set, "table.tex.tmpl", p.tables(it)) })
			}
		}
		produce(MarkdownFile, func() ([]byte, error) { return markdown(set, "report.md.tmpl", &p) })
	}
	if failed := workers.Wait(); failed != nil {
		return nil, failed
	}
	return files, err
}

func (r *Renderer) render(f figure.Figure, format string) ([]byte, error) {
	if r.TextOnly && format != "svg" {
		return nil, nil
	}
	return figure.Render(f, format)
}

// Entry is a report in an index.
type Entry struct {
	*results.Head
	Folder string
	// Page says that the report has pages, and not only numbers.
	Page bool
}

// Index returns the files that list the reports in a folder.
func (r *Renderer) Index(entries []Entry) (map[string][]byte, error) {
	set, err := r.parse(new(page))
	if err != nil {
		return nil, err
	}
	readme, err := markdown(set, "index.md.tmpl", entries)
	if err != nil {
		return nil, err
	}
	html, err := r.html(page{}, "index.md.tmpl", "Reproducibility reports", entries)
	return map[string][]byte{IndexReadme: readme, HTMLFile: html}, err
}
