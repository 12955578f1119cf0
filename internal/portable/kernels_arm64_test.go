package portable

import "testing"

func TestNEONIsActive(t *testing.T) {
	if active.name != "NEON" || active.tiling.tiles == nil {
		t.Errorf("the active kernels are %s, with %d heights of tile", active.name, len(active.tiling.tiles))
	}
}
