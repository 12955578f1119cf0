package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"

	"github.com/mmcloughlin/avo/gotypes"
)

// readSignatures returns the signature of each field and type of the files that is a function.
func readSignatures(paths ...string) map[string]string {
	signatures := map[string]string{}
	note := func(kind ast.Expr, names ...*ast.Ident) {
		if _, ok := kind.(*ast.FuncType); !ok {
			return
		}
		for _, name := range names {
			signatures[name.Name] = types.ExprString(kind)
		}
	}
	for _, path := range paths {
		for node := range ast.Preorder(must(parser.ParseFile(token.NewFileSet(), path, nil, 0))) {
			switch node := node.(type) {
			case *ast.Field:
				note(node.Type, node.Names...)
			case *ast.TypeSpec:
				note(node.Type, node.Name)
			}
		}
	}
	return signatures
}

// address is the place of a parameter or result in the stack frame, which is the same on amd64.
func address(c gotypes.Component) string { return must(c.Resolve()).Addr.Asm() }

func (k *kernel) lookup(name string) gotypes.Component { return k.signature.Params().Lookup(name) }

// fetch loads a word of the parameters into a new register.
func (k *kernel) fetch(c gotypes.Component) register {
	r := k.register()
	k.emit("MOVD %s, %s", address(c), r)
	return r
}

// param loads a pointer or an integer.
func (k *kernel) param(name string) register { return k.fetch(k.lookup(name)) }

// base loads the address of a slice's first element.
func (k *kernel) base(slice string) register { return k.fetch(k.lookup(slice).Base()) }

// bases is base for several slices.
func (k *kernel) bases(slices ...string) []register {
	var pointers []register
	for _, slice := range slices {
		pointers = append(pointers, k.base(slice))
	}
	return pointers
}

// length loads the length of a slice.
func (k *kernel) length(slice string) register { return k.fetch(k.lookup(slice).Len()) }

// stride loads a parameter that counts elements, and converts it to bytes.
func (k *kernel) stride(name string) register {
	r := k.param(name)
	k.emit("LSL $3, %s", r)
	return r
}

// scalar spreads a float64 parameter over a vector.
func (k *kernel) scalar(name string) vectors {
	v := k.vectors(1)
	k.emit("FMOVD %s, F%d", address(k.lookup(name)), v[0])
	k.emit("VDUP V%d.D[0], V%[1]d.D2", v[0])
	return v
}
