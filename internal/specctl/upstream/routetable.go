package upstream

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
)

func isRouteTable(text []byte) bool { return bytes.HasPrefix(text, []byte("method\tpath")) }

// readRouteTable reads the first two columns. The others are notes for people.
func readRouteTable(text []byte) (*Document, error) {
	doc := newDocument(RouteTable, ^Routes)
	for i, line := range strings.Split(string(text), "\n") {
		if i == 0 || strings.TrimSpace(line) == "" {
			continue
		}
		cells := strings.SplitN(line, "\t", 3)
		if len(cells) < 2 || !slices.Contains(httpMethods, cells[0]) || !strings.HasPrefix(cells[1], "/") {
			return nil, fmt.Errorf("line %d: expected an HTTP method, a tab and a path", i+1)
		}
		addOperation(doc, cells[0], strings.TrimSpace(cells[1]), &openapi3.Operation{Responses: reply(nil)})
	}
	if doc.Paths.Len() == 0 {
		return nil, errors.New("the table has no routes")
	}
	return doc, nil
}
