package spec

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

var yamlLine = regexp.MustCompile(`line (\d+)`)

// loadOpenAPI has kin-openapi load and validate the document, for the rules that are OpenAPI's own.
func (r *reader) loadOpenAPI(data []byte) {
	problems := r.root.problems
	doc, err := openapi3.NewLoader().LoadFromData(data)
	if err != nil {
		at := Position{File: r.api.File}
		if match := yamlLine.FindStringSubmatch(err.Error()); match != nil {
			at.Line, _ = strconv.Atoi(match[1])
		}
		// An error without a line is about a reference, which has been reported with one.
		if at.Line > 0 || len(*problems) == 0 {
			problems.Addf(at, "%s", oneLine(err))
		}
		return
	}
	r.api.Doc = doc
	if !strings.HasPrefix(doc.OpenAPI, "3.0.") {
		r.root.get("openapi").failf("the format is OpenAPI 3.0, not %q", doc.OpenAPI)
		return
	}
	restore := hideForeignPatterns(doc)
	err = doc.Validate(context.Background(), openapi3.EnableMultiError())
	restore()
	var all openapi3.MultiError
	if !errors.As(err, &all) && err != nil {
		all = openapi3.MultiError{err}
	}
	ours := slices.Clone(*problems)
	for _, err := range all {
		where := r.locate(err)
		// Our own message about the same thing is the more exact one.
		covers := func(p Problem) bool { return where.at.Place != "" && within(p.Place, where.at.Place) }
		if !slices.ContainsFunc(ours, covers) {
			where.failf("%s", oneLine(err))
		}
	}
}

// hideForeignPatterns blanks the patterns that Go cannot compile, such as those with a lookahead, until restore is
// called. kin-openapi has an option for them, but ignores it when it checks a default or an example.
func hideForeignPatterns(doc *openapi3.T) (restore func()) {
	hidden := map[*openapi3.Schema]string{}
	_ = doc.WalkSchemas(func(_ string, ref *openapi3.SchemaRef) error { // which fails only if this does
		if _, err := regexp.Compile(ref.Value.Pattern); err != nil {
			hidden[ref.Value], ref.Value.Pattern = ref.Value.Pattern, ""
		}
		return nil
	})
	return func() {
		for schema, pattern := range hidden {
			schema.Pattern = pattern
		}
	}
}

func within(place, outer string) bool { return place == outer || strings.HasPrefix(place, outer+".") }

func oneLine(err error) string { return strings.Join(strings.Fields(err.Error()), " ") }

// locate finds the component, operation or path that a validation error is about.
func (r *reader) locate(err error) node {
	if e, ok := errors.AsType[*openapi3.ComponentValidationError](err); ok {
		for _, section := range r.root.get("components").entries() {
			prefix := strings.TrimSuffix(strings.ReplaceAll(e.Section, " ", ""), "y")
			if strings.HasPrefix(strings.ToLower(section.key), strings.ToLower(prefix)) {
				return section.get(e.Name)
			}
		}
	}
	paths := r.root.get("paths")
	if e, ok := errors.AsType[*openapi3.PathParametersError](err); ok {
		return paths.get(e.Path).get(strings.ToLower(e.Method))
	}
	if e, ok := errors.AsType[*openapi3.PathValidationError](err); ok {
		if op, ok := errors.AsType[*openapi3.OperationValidationError](err); ok {
			return paths.get(e.Path).get(strings.ToLower(op.Method))
		}
		return paths.get(e.Path)
	}
	if e, ok := errors.AsType[*openapi3.SectionValidationError](err); ok {
		return r.root.get(e.Section)
	}
	return r.root
}
