// Package templates embeds the report's templates. A file of the same name in
// the folder given to --templates replaces any of them.
package templates

import "embed"

// Files holds the Markdown and LaTeX templates, the HTML frame and its style sheet.
//
//go:embed *.tmpl frame.html *.css
var Files embed.FS
