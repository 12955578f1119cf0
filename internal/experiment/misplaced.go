package experiment

import (
	"slices"

	"example.com/reproduce/internal/decode"
)

// misplaced finds valid keys one level from where they belong, for which the
// nearest key would be a poor hint.
func misplaced(root *decode.Node) error {
	children := func(n *decode.Node, key string) (nodes []*decode.Node) {
		if parent, found := n.Entries.Get(key); found {
			for _, e := range parent.Entries {
				nodes = append(nodes, e.Value)
			}
			nodes = append(nodes, parent.Items...)
		}
		return nodes
	}
	settings := decode.Keys[Settings]()
	for _, n := range slices.Concat([]*decode.Node{root}, children(root, "datasets"), children(root, "repairs"), children(root, "items")) {
		for _, e := range n.Entries {
			if slices.Contains(settings, e.Key.Value) {
				return e.Key.Errorf("unknown key %q here; it goes under \"settings\"", e.Key.Value)
			}
		}
	}
	for _, repair := range children(root, "repairs") {
		for _, method := range children(repair, "methods") {
			if with, found := method.Entries.Get("with"); found && with.Kind == decode.Mapping {
				return method.Errorf("a repair lists a method's parameters directly, without \"with\"")
			}
		}
	}
	return nil
}
