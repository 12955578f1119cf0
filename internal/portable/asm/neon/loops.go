package main

import "math/bits"

// repeat emits a loop that takes step from left after each pass, until nothing is left. It makes
// at least one pass.
func (k *kernel) repeat(left register, step int, body func()) {
	loop := k.label("loop")
	k.mark(loop)
	k.scope(body)
	k.emit("SUBS $%d, %s", step, left)
	k.emit("BGT %s", loop)
}

// unless emits body, and before it a branch that skips it. The format lacks the branch's target.
func (k *kernel) unless(body func(), branch string, args ...any) {
	skip := k.label("skip")
	k.emit(branch+" %s", append(args, skip)...)
	k.scope(body)
	k.mark(skip)
}

// A step emits the work on the next n elements at some pointers, and leaves the pointers alone.
type step func(n int)

// wholeGroups emits a loop over as many groups of elements as fit in length, and moves the
// pointers past them. The size of a group is a power of two.
func (k *kernel) wholeGroups(length register, group int, pointers []register, body step) {
	k.scope(func() {
		left := k.register()
		k.emit("AND $%d, %s, %s", -group, length, left)
		k.unless(func() {
			k.repeat(left, group, func() {
				body(group)
				k.advance(group, pointers...)
			})
		}, "CBZ %s,", left)
	})
}

// sweep is wholeGroups, followed by a shorter step for each lower bit that is set in length.
func (k *kernel) sweep(length register, group int, pointers []register, body step) {
	k.wholeGroups(length, group, pointers, body)
	for bit := bits.Len(uint(group)) - 2; bit >= 0; bit-- {
		k.unless(func() {
			body(1 << bit)
			k.advance(1<<bit, pointers...)
		}, "TBZ $%d, %s,", bit, length)
	}
}
