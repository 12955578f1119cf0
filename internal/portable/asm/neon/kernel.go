package main

import (
	"fmt"
	"strings"

	"github.com/mmcloughlin/avo/gotypes"
)

const (
	// lanes is the number of elements in a vector.
	lanes           = 2
	vectorRegisters = 32
	// Kernels keep to R0 to R15. Of the others, the linker uses R16 and R17, macOS and Windows own
	// R18, and Go owns R26 and above.
	generalRegisters = 16
)

// A register is a general one, by its name.
type register string

// vectors are the numbers of vector registers that hold a run of elements. As a source of an
// instruction, a single vector stands for a run of any length.
type vectors []int

// at returns the register for the run's vector i.
func (v vectors) at(i int) int {
	if len(v) == 1 {
		return v[0]
	}
	return v[i]
}

// A kernel is a function that is being written. It hands out registers in order, and takes them
// back at the end of a scope.
type kernel struct {
	signature                  *gotypes.Signature
	text                       strings.Builder
	usedRegisters, usedVectors int
	labels                     int
}

// assemble returns the text of a function.
func assemble(name, signature string, body func(*kernel)) string {
	k := kernel{signature: must(gotypes.ParseSignature(signature))}
	body(&k)
	k.emit("RET")
	return fmt.Sprintf("\n// %s\nTEXT ·%s(SB), NOSPLIT, $0-%d\n%s",
		signature, name, k.signature.Bytes(), &k.text)
}

func (k *kernel) emit(format string, args ...any) {
	fmt.Fprintf(&k.text, "\t"+format+"\n", args...)
}

// label returns a new label, for mark to place.
func (k *kernel) label(name string) string {
	k.labels++
	return fmt.Sprint(name, k.labels)
}

func (k *kernel) mark(label string) { fmt.Fprintf(&k.text, "\n%s:\n", label) }

// scope frees the registers that body takes.
func (k *kernel) scope(body func()) {
	registers, vectors := k.usedRegisters, k.usedVectors
	body()
	k.usedRegisters, k.usedVectors = registers, vectors
}

func (k *kernel) register() register {
	if k.usedRegisters == generalRegisters {
		panic("out of general registers")
	}
	k.usedRegisters++
	return register(fmt.Sprint("R", k.usedRegisters-1))
}

func (k *kernel) vectors(count int) vectors {
	if k.usedVectors+count > vectorRegisters {
		panic("out of vector registers")
	}
	v := make(vectors, count)
	for i := range v {
		v[i] = k.usedVectors + i
	}
	k.usedVectors += count
	return v
}

// clone copies a register into a new one.
func (k *kernel) clone(r register) register {
	c := k.register()
	k.emit("MOVD %s, %s", r, c)
	return c
}

// plus returns a new register that holds the sum of r and an operand.
func (k *kernel) plus(r register, operand any) register {
	sum := k.register()
	k.emit("ADD %s, %s, %s", operand, r, sum)
	return sum
}
