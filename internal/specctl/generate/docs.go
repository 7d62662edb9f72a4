package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/internal/specctl/spec"
)

// maxListedValues is the most values of an inline enum that a field's comment lists.
const maxListedValues = 24

func (v *views) methodDoc(op *spec.Operation) string {
	var notes []string
	for _, param := range op.PathParams {
		notes = append(notes,
			sentences(describe(param.Name, param.Description), listValues(param.Name+" is one of", param.Type)))
	}
	if op.TakesBody() && !op.Body.Required && !isString(op.Body.Type) {
		notes = append(notes, "The body may be nil.")
	}
	switch {
	case op.Pagination != nil:
		notes = append(notes,
			fmt.Sprintf("It makes one request; [%sService.%s] goes through every page.", op.Service, op.Pagination.Method))
	case op.Stream == spec.StreamJSON, op.Stream == spec.StreamSSE:
		notes = append(notes, "The request is made when the loop starts, and ends with it.")
	case op.Stream == spec.StreamWebSocket:
		notes = append(notes, "The caller must close the socket.")
	case op.Result != nil && op.Result.Kind == spec.Binary:
		notes = append(notes, "The caller must close the reader.")
	}
	notes = append(notes,
		optional(op.EmptyReply == spec.EmptyNotFound, "An empty reply gives [sdk.ErrNotFound]."),
		optional(len(emptyStatuses(op)) > 0, "With status "+strings.Join(emptyStatuses(op), " or ")+", the result is empty."),
		optional(op.Blocking, "The server can hold the reply until something changes."),
	)
	return comment(describe(op.Name, op.Summary), op.Description, sentences(notes...),
		v.lateNotes(op), route(op), deprecation(op.Deprecation))
}

func iteratorDoc(op *spec.Operation) string {
	summary := fmt.Sprintf(
		"%s iterates over every item of [%sService.%s], fetching pages as the loop needs them. It stops at the first error.",
		op.Pagination.Method, op.Service, op.Name)
	return comment(summary, route(op), deprecation(op.Deprecation))
}

func route(op *spec.Operation) string {
	return fmt.Sprintf("%s %s (%s%s)", op.Method, op.Target(), op.Safety,
		optional(op.Edition != "", ", "+op.Edition+" only"))
}

// lateNotes says how to reach what an operation gained after its signature was released.
func (v *views) lateNotes(op *spec.Operation) string {
	var notes []string
	for _, param := range op.Params {
		switch {
		case param.Late && param.In == "header":
			notes = append(notes, fmt.Sprintf("Set the header %q with [sdk.WithHeader].", param.WireName))
		case param.Late:
			notes = append(notes, fmt.Sprintf("Set the parameter %q with [sdk.WithQuery].", param.WireName))
		}
	}
	if op.Body != nil && op.Body.Late {
		notes = append(notes, "Send a body"+v.typeNote(op.Body.Type)+" with [sdk.WithBody].")
	}
	if op.Reply != nil && op.Reply.Late {
		notes = append(notes, "Read the reply"+v.typeNote(op.Reply.Type)+" with [sdk.WithResponse].")
	}
	return sentences(notes...)
}

func (v *views) typeNote(t *spec.Type) string { return optional(!t.IsEnvelope(), " ("+v.goType(t)+")") }

func isString(t *spec.Type) bool {
	kind := t.Underlying().Kind
	return kind == spec.String || kind == spec.Secret
}

func paramsDoc(op *spec.Operation) string {
	users := fmt.Sprintf("[%sService.%s]", op.Service, op.Name)
	if op.Pagination != nil {
		users += fmt.Sprintf(" and [%sService.%s]", op.Service, op.Pagination.Method)
	}
	required := slices.ContainsFunc(op.ParamsFields(), func(f *spec.Field) bool { return f.Required && !f.SendDefault })
	return comment(sentences(op.ParamsName()+" holds the parameters of "+users+".", optional(!required, "It may be nil.")))
}

func (v *views) modelDoc(schema *spec.Schema) string {
	upstream := slices.DeleteFunc(slices.Clone(schema.UpstreamNames), func(name string) bool {
		return name == schema.Name
	})
	return comment(
		describe(schema.Name,
			cmp.Or(schema.Description, v.roles[schema], "A type of the "+strings.TrimSuffix(v.api.Title, " API")+" API.")),
		optional(schema.Type.Kind == spec.Scalar, "It is a string or a number, and keeps the form that it came in."),
		optional(schema.Type.Kind == spec.Union, "Exactly one of its fields is set."),
		optional(len(upstream) > 0, "Upstream calls it "+strings.Join(upstream, ", ")+"."),
		deprecation(schema.Deprecation),
	)
}

func fieldDoc(field *spec.Field) string {
	var fallback string
	if field.Default != "" {
		fallback = field.Default
		if field.Type.Underlying().Kind == spec.String {
			fallback = strconv.Quote(fallback)
		}
		if encoding := field.Type.Leaf().Encoding; encoding == "seconds" || encoding == "nanoseconds" {
			fallback += " " + encoding
		}
	}
	leaf := field.Type.Leaf()
	return comment(
		sentences(
			describe(field.Name, field.Description),
			optional(field.Required && !field.SendDefault && !field.Nullable, "Required."),
			listValues("One of", field.Type),
			optional(fallback != "" && field.SendDefault, "If left zero, "+fallback+" is sent."),
			optional(fallback != "" && !field.SendDefault, "The default is "+fallback+"."),
			optional(leaf.Kind == spec.Secret && leaf.Base64, "In base64."),
			optional(!sameWords(field.Name, field.WireName), fmt.Sprintf("On the wire: %q.", field.WireName)),
		),
		deprecation(field.Deprecation),
	)
}

func retiredDoc(retired, successor *spec.Field) string {
	return comment(
		retired.Name+" is an earlier shape of "+successor.Name+". It is never filled, and sending it is an error.",
		"Deprecated: Use "+successor.Name+".",
	)
}

// sameWords reports whether two names differ only in their kind of case, as JobID, jobId and job_id do.
func sameWords(a, b string) bool { return fileStem(a) == fileStem(b) }

// listValues names the values of an enum that has no constants.
func listValues(lead string, t *spec.Type) string {
	for t.Elem != nil {
		t = t.Elem
	}
	values := t.Enum
	if len(values) == 0 || len(values) > maxListedValues {
		return ""
	}
	if t.Kind == spec.String {
		values = quoteEach(values)
	}
	return lead + " " + strings.Join(values, ", ") + "."
}

func deprecation(d spec.Deprecation) string {
	return optional(d.Deprecated,
		"Deprecated: "+cmp.Or(strings.Join(strings.Fields(d.Reason), " "), "The API may drop it."))
}
