// Package drift compares two descriptions of an API by their wire facts and says which differences can break a caller.
//
// One comparison serves specctl's diff, check and sync. It first pairs each schema with the one that stands in its
// place on the other side, whatever their names, and then compares each pair once. So a rename is no change, a change
// to a shared schema is one finding, and the cost grows with the size of the descriptions alone.
package drift

import "github.com/computekit/computekit/internal/specctl/drift/wire"

// Change is one difference.
type Change struct {
	// API is set by a check.
	API      string `json:"api,omitempty"`
	Kind     Kind   `json:"kind"`
	Breaking bool   `json:"breaking"`
	Location string `json:"location"`
	// Operations lists those that the change touches: as "GET /path" in a diff, and by our ids in a check.
	Operations []string `json:"operations"`
	Message    string   `json:"message"`

	// Old and New are what changed, for a sync to act on.
	Old Subject `json:"-"`
	New Subject `json:"-"`
}

func changeAt(place *wire.Place, kind Kind, breaking bool) Change {
	return Change{Kind: kind, Breaking: breaking, Location: place.String()}
}

// of returns c with its subjects.
func (c Change) of(before, after Subject) Change {
	c.Old, c.New = before, after
	return c
}

// Subject is one side of a change. Only the members that apply to its kind are set.
type Subject struct {
	Operation *wire.Operation
	Body      *wire.Body
	Schema    *wire.Schema
	Field     *wire.Field
	// Key is a limit's or a rule's keyword, a method's name, or a way to authenticate.
	Key string
	// Value is a limit, an enum value, a rule's digest or a variant.
	Value any
}

// Kind names a sort of change.
type Kind string

// The kinds of change.
const (
	OperationAdded       Kind = "operation-added"
	OperationRemoved     Kind = "operation-removed"
	MethodAdded          Kind = "method-added"
	MethodRemoved        Kind = "method-removed"
	ParameterAdded       Kind = "parameter-added"
	ParameterRemoved     Kind = "parameter-removed"
	StyleChanged         Kind = "style-changed"
	BodyAdded            Kind = "body-added"
	BodyRemoved          Kind = "body-removed"
	MediaTypeAdded       Kind = "media-type-added"
	MediaTypeRemoved     Kind = "media-type-removed"
	ResponseAdded        Kind = "response-added"
	ResponseRemoved      Kind = "response-removed"
	HeaderAdded          Kind = "header-added"
	HeaderRemoved        Kind = "header-removed"
	SchemaAdded          Kind = "schema-added"
	SchemaRemoved        Kind = "schema-removed"
	PropertyAdded        Kind = "property-added"
	PropertyRemoved      Kind = "property-removed"
	VariantAdded         Kind = "variant-added"
	VariantRemoved       Kind = "variant-removed"
	DiscriminatorChanged Kind = "discriminator-changed"
	VariantsOverlap      Kind = "variants-overlap"
	RuleChanged          Kind = "rule-changed"
	TypeChanged          Kind = "type-changed"
	FormatChanged        Kind = "format-changed"
	BecameRequired       Kind = "became-required"
	BecameOptional       Kind = "became-optional"
	NullableChanged      Kind = "nullable-changed"
	AccessChanged        Kind = "access-changed"
	DefaultChanged       Kind = "default-changed"
	LimitChanged         Kind = "limit-changed"
	EnumAdded            Kind = "enum-added"
	EnumRemoved          Kind = "enum-removed"
	EnumValueAdded       Kind = "enum-value-added"
	EnumValueRemoved     Kind = "enum-value-removed"
	Deprecated           Kind = "deprecated"
	SecurityAdded        Kind = "security-added"
	SecurityRemoved      Kind = "security-removed"
	BasePathChanged      Kind = "base-path-changed"

	// Unclassified is a change whose effect on callers the comparison cannot tell. It counts as breaking.
	Unclassified Kind = "unclassified"
	// Disputed is something of ours on which upstream's own documents disagree.
	Disputed Kind = "disputed"
	// StaleAcceptance is an accepted difference that no longer applies. It cannot itself be accepted.
	StaleAcceptance Kind = "stale-acceptance"
)

var acceptableKinds = []Kind{
	OperationAdded, OperationRemoved, MethodAdded, MethodRemoved, ParameterAdded, ParameterRemoved, StyleChanged,
	BodyAdded, BodyRemoved, MediaTypeAdded, MediaTypeRemoved, ResponseAdded, ResponseRemoved, HeaderAdded, HeaderRemoved,
	SchemaAdded, SchemaRemoved, PropertyAdded, PropertyRemoved, VariantAdded, VariantRemoved, TypeChanged, FormatChanged,
	BecameRequired, BecameOptional, NullableChanged, DefaultChanged, LimitChanged, EnumAdded, EnumRemoved,
	EnumValueAdded, EnumValueRemoved, Deprecated, SecurityAdded, SecurityRemoved, BasePathChanged, Disputed,
	AccessChanged, DiscriminatorChanged, VariantsOverlap, RuleChanged, Unclassified,
}
