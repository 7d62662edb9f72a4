package wire

import (
	"encoding/json"
	"fmt"
)

// Place says where a fact is written, as a chain of steps from an operation or a named schema.
type Place struct {
	Parent *Place
	Step   Step
	// Name is that of the schema, property or parameter, the status, or the method and path.
	Name string
}

// Step is a way from one place to the next.
type Step int

// The steps. A chain starts with AtSchema or AtOperation.
const (
	AtSchema Step = iota
	AtOperation
	AtParameter // Name is as in "query limit"
	AtRequest
	AtResponse
	AtProperty
	AtItems
	AtValues
	AtVariant
	AtDetail // a response's header, or a media type other than the first
)

// To returns the place one step further.
func (p *Place) To(step Step, name string) *Place { return &Place{Parent: p, Step: step, Name: name} }

// String returns a location such as "Job.tasks[].name" or "GET /jobs query limit".
func (p *Place) String() string {
	if p.Parent == nil {
		return p.Name
	}
	parent := p.Parent.String()
	switch p.Step {
	case AtRequest:
		return parent + " body"
	case AtResponse:
		return parent + " response " + p.Name
	case AtProperty:
		return parent + "." + p.Name
	case AtItems:
		return parent + "[]"
	case AtValues:
		return parent + "{}"
	case AtVariant:
		return parent + "|" + p.Name
	}
	return parent + " " + p.Name
}

// Text writes a value such as a default or a limit, so that equal values of different Go types compare equal.
func Text(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Sprint(value)
	}
	return string(data)
}
