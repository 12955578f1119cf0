package experiment

// This file has the formulas that a data set defines, and the edits to them.

import (
	"strings"

	"example.com/reproduce/internal/decode"
)

// definePrefix starts the key of an [Edit] that replaces one of a data set's definitions.
const definePrefix = "define."

// DefinitionEdit returns the edit that a key such as define.m makes, on whichever data set it is
// applied to. It reports false for any other key.
func DefinitionEdit(key decode.Text, value *decode.Node) (Edit, bool) {
	return Edit{Key: key, Value: value}, strings.HasPrefix(key.Value, definePrefix)
}
