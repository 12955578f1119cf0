package problem

import (
	"sync"

	"example.com/reproduce/elm"
)

// builtLayer is a layer at one seed and fold. Its machine keeps its memory from one to the next.
type builtLayer struct {
	layer      *layer
	seed, fold int
	machine    elm.Machine
	design     *design
}

func (b *builtLayer) build(l *layer, seed, fold int) error {
	if b.layer == l && b.seed == seed && b.fold == fold {
		return nil
	}
	if err := b.setMachine(l, seed, fold); err != nil {
		return err
	}
	machine := &b.machine
	d := newDesign(machine.Train.Len(), machine.Nodes(), machine.Outputs())
	d.machine = machine
	d.matrices = sync.OnceValues(machine.Problem)
	d.normalForm = sync.OnceValue(func() normalForm {
		if isWide(d.rows, d.unknowns) || d.unknowns > maxUnknowns {
			return normalFormOf(d.matrices())
		}
		return l.normalForm(machine, seed, fold)
	})
	b.layer = l
	b.seed = seed
	b.fold = fold
	b.design = d
	return nil
}

// normalForm asks the machine of a seed and fold, which never holds the hidden nodes of all rows at
// once. If the forms of all runs take less memory than one column of the table, it keeps them, and
// a second pass over the runs can leave the training rows alone.
func (l *layer) normalForm(machine *elm.Machine, seed, fold int) normalForm {
	run := [...]int{seed, fold}
	if kept, found := l.forms.Load(run); found {
		return kept.(normalForm)
	}
	var form normalForm
	form.gram, form.cross, form.targetSquares = machine.Gram()
	numbers := machine.Nodes() * (machine.Nodes() + machine.Outputs())
	if numbers < l.view.Rows/l.seeds/l.splits.folds {
		l.forms.Store(run, form)
	}
	return form
}

// setMachine keeps the rows and the hidden nodes that it has, if only the targets are to change.
func (b *builtLayer) setMachine(l *layer, seed, fold int) error {
	if b.layer != nil && b.seed == seed && b.fold == fold && b.layer.hiddenKey() == l.hiddenKey() {
		return b.machine.Retarget(l.config)
	}
	split, err := l.splits.divide(seed, fold)
	if err != nil {
		return err
	}
	return b.machine.Reset(l.view.data, split, l.configFor(seed))
}
