package table

// A large sheet has millions of XML tokens, on which encoding/xml would spend seconds.

import (
	"bytes"
	"errors"
	"io"

	"github.com/orisano/gosax"
)

// An xmlVisitor is told of elements by their names without a prefix. It may keep no argument.
type xmlVisitor interface {
	open(name, attributes []byte) error
	close(name []byte) error
	// textSink returns where the text at this point is to be appended, or nil if it is not wanted.
	textSink() *[]byte
}

// walkXML streams a document to a visitor, and stops at the first error.
func walkXML(document io.Reader, visitor xmlVisitor) error {
	const bufferBytes = 1 << 16
	reader := gosax.NewReaderSize(document, bufferBytes)
	reader.EmitSelfClosingTag = true
	depth := 0
	for {
		event, err := reader.Event()
		if err != nil {
			return err
		}
		switch event.Type() {
		case gosax.EventStart:
			depth++
			name, attributes := gosax.Name(event.Bytes)
			err = visitor.open(withoutPrefix(name), attributes)
		case gosax.EventEnd:
			depth--
			name, _ := gosax.Name(event.Bytes)
			err = visitor.close(withoutPrefix(name))
		case gosax.EventText, gosax.EventCData:
			err = appendText(visitor.textSink(), event)
		case gosax.EventEOF:
			if depth != 0 {
				return errors.New("its XML is incomplete")
			}
			return nil
		}
		if err != nil {
			return err
		}
	}
}

func withoutPrefix(name []byte) []byte {
	for i, c := range name {
		if c == ':' {
			return name[i+1:]
		}
	}
	return name
}

func appendText(sink *[]byte, event gosax.Event) (err error) {
	if sink == nil {
		return nil
	}
	var text []byte
	if event.Type() == gosax.EventCData {
		text = bytes.TrimSuffix(bytes.TrimPrefix(event.Bytes, []byte("<![CDATA[")), []byte("]]>"))
	} else {
		text, err = gosax.Unescape(event.Bytes)
	}
	*sink = append(*sink, text...)
	return err
}

// attribute returns the value of an attribute that holds no escapes, or nil if there is none.
func attribute(attributes []byte, key string) []byte {
	for len(attributes) > 0 {
		var a gosax.Attribute
		a, attributes, _ = gosax.NextAttribute(attributes) // A fault ends the list.
		const quotes = 2
		if string(a.Key) == key && len(a.Value) >= quotes {
			return a.Value[1 : len(a.Value)-1]
		}
	}
	return nil
}
