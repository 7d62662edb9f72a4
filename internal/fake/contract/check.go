package contract

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
)

// check allows query parameters and members that the spec lacks: sdk.WithQuery and sdk.Extra exist to send them.
func (route *Route) check(r *http.Request, pathValues map[string]string, body []byte) error {
	if route.Operation == nil {
		return nil
	}
	options := &openapi3filter.Options{SkipSettingDefaults: true}
	options.WithCustomSchemaErrorFunc(describe)
	input := &openapi3filter.RequestValidationInput{Request: r, PathParams: pathValues, Options: options}
	for _, parameter := range route.parameters {
		if err := openapi3filter.ValidateParameter(r.Context(), input, parameter); err != nil {
			return err
		}
	}
	return checkBody(route.requestBody(), r.Header.Get("Content-Type"), body)
}

func checkBody(declared *openapi3.RequestBody, contentType string, body []byte) error {
	switch {
	case len(body) == 0 && declared != nil && declared.Required:
		return errors.New("the request body is missing")
	case len(body) == 0:
		return nil
	case declared == nil:
		return errors.New("the operation takes no request body")
	}
	media := declared.Content.Get(contentType)
	if media == nil {
		return fmt.Errorf("the operation does not take Content-Type %q", contentType)
	}
	if media.Schema == nil || !isJSON(contentType, media) {
		return nil
	}
	value, err := decodeJSON(body)
	if err != nil {
		return fmt.Errorf("the request body is not JSON: %w", err)
	}
	// Read-only members are allowed because read-modify-write sends them back.
	err = media.Schema.Value.VisitJSON(value, openapi3.VisitAsRequest(), openapi3.DisableReadOnlyValidation(),
		openapi3.SetSchemaErrorMessageCustomizer(describe))
	if err != nil {
		return fmt.Errorf("request body: %w", err)
	}
	return nil
}

func decodeJSON(body []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(body[decoder.InputOffset():])) > 0 {
		return nil, errors.New("data follows the first value")
	}
	return value, nil
}

// isJSON follows the spec format: what is neither text nor binary is JSON, whatever its media type is called.
func isJSON(mediaType string, media *openapi3.MediaType) bool {
	return !strings.HasPrefix(mediaType, "text/") && (media.Schema == nil || media.Schema.Value.Format != "binary")
}

// describe gives the path and the innermost cause. The default text dumps the schema and the value, maybe a secret.
func describe(err *openapi3.SchemaError) string {
	for inner := err; errors.As(err.Origin, &inner); {
		err = inner
	}
	path := err.JSONPointer()
	if len(path) == 0 {
		return err.Reason
	}
	return "/" + strings.Join(path, "/") + ": " + err.Reason
}
