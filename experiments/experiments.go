// Package experiments embeds the built-in experiment files.
package experiments

import "embed"

// Files holds NAME.yaml for each built-in experiment.
//
//go:embed *.yaml
var Files embed.FS
