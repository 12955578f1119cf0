// Package templates embeds the report's templates. A file of the same name in
// the folder given to --templates replaces any of them.
package templates

import "embed"

// Files holds the Markdown and LaTeX templates, the HTML frame and its style sheet.
//
//go:embed *.tmpl frame.html *.css
var Files embed.FS

// MathFont is the font that math.css names. See font/README.md.
//
//go:embed font/math.woff2
var MathFont []byte
