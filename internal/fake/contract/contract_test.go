package contract

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func find(t *testing.T, line, body string, header ...string) *Match {
	t.Helper()
	document, err := os.ReadFile("testdata/openapi.yaml")
	require.NoError(t, err)
	c, err := Parse(document)
	require.NoError(t, err)
	files, err := NewRoute("GET /files/{path...}")
	require.NoError(t, err)

	method, target, _ := strings.Cut(line, " ")
	r := httptest.NewRequest(method, target, http.NoBody)
	if body != "" {
		r.Header.Set("Content-Type", "application/json")
	}
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	return Find(append(c.Routes, files), r, []byte(body))
}

func TestFindRoutes(t *testing.T) {
	for _, tc := range []struct {
		line, id string
		values   map[string]string
	}{
		{"GET /v1/things", "Things.List", nil},
		{"GET /v1/things?type=disk", "Disks.List", nil},
		{"GET /v1/things?type=other", "Things.List", nil},
		{"GET /v1/things?watch=true", "Things.Watch", nil},
		{"GET /v1/things:search", "Things.Search", nil},
		{"GET /v1/things/default", "Things.GetDefault", nil},
		{"GET /v1/things/a%2Fb%20c%2525", "Things.Get", map[string]string{"name": "a/b c%25"}},
		{"GET /v1/things/a:b:status", "Things.GetStatus", map[string]string{"name": "a:b"}},
		{"GET /v1/things/a%3Astatus", "Things.Get", map[string]string{"name": "a:status"}},
		{"GET /files/a/b%20c", "GET /files/{path...}", map[string]string{"path": "a/b c"}},
	} {
		t.Run(tc.line, func(t *testing.T) {
			match := find(t, tc.line, "")
			require.NotNil(t, match)
			assert.Equal(t, tc.id, match.Route.ID)
			assert.NoError(t, match.Err)
			if tc.values != nil {
				assert.Equal(t, tc.values, match.PathValues)
			}
		})
	}
}

func TestFindNoRoute(t *testing.T) {
	for _, line := range []string{"GET /things", "GET /v1/things/", "GET /v1/things/a/b", "PUT /v1/things"} {
		assert.Nil(t, find(t, line, ""), line)
	}
}

func TestFindTellsVariantsApartByHeader(t *testing.T) {
	apply := find(t, "PATCH /v1/things/a", `{}`, "Content-Type", "application/apply-patch+yaml")
	assert.Equal(t, "Things.Apply", apply.Route.ID, "even though the body is invalid for it")
	assert.ErrorContains(t, apply.Err, `"name" is missing`)
	patch := find(t, "PATCH /v1/things/a", `{}`, "Content-Type", "application/merge-patch+json")
	assert.Equal(t, "Things.Patch", patch.Route.ID)
	assert.Equal(t, "Things.Attach", find(t, "GET /v1/things/a", "", "Upgrade", "websocket").Route.ID)
	assert.Equal(t, "Things.Get", find(t, "GET /v1/things/a", "", "Accept", "application/json").Route.ID)
}

func TestFindChecksRequests(t *testing.T) {
	for _, tc := range []struct{ line, body, problem string }{
		{"POST /v1/things", `{"name":"a","id":18446744073709551615,"seen":"2026-01-02T03:04:05","unknown":null}`, ""},
		{"GET /v1/things?since=2026-01-02T03:04:05&unknown=1", "", ""},
		{"GET /v1/things?limit=many", "", `"limit"`},
		{"GET /v1/things?limit=0", "", "at least 1"},
		{"GET /v1/things", `{}`, "takes no request body"},
		{"POST /v1/things", "", "body is missing"},
		{"POST /v1/things", `{"name":`, "not JSON"},
		{"POST /v1/things", `{"name":"a"}}`, "not JSON"},
		{"POST /v1/things", `{"name":"a","parent":{"name":"hunter2-hunter2"}}`,
			"body: /parent/name: maximum string length is 8"},
	} {
		t.Run(tc.line+tc.body, func(t *testing.T) {
			err := find(t, tc.line, tc.body).Err
			if tc.problem == "" {
				assert.NoError(t, err)
				return
			}
			require.ErrorContains(t, err, tc.problem)
			assert.NotContains(t, err.Error(), "hunter2", "a value may be a secret")
		})
	}
	assert.ErrorContains(t, find(t, "POST /v1/things", "a", "Content-Type", "text/csv").Err, `"text/csv"`)
}

func TestLoadParsesOnce(t *testing.T) {
	first, err := Load("nomad")
	require.NoError(t, err)
	second, err := Load("nomad")
	require.NoError(t, err)
	assert.Same(t, first, second)

	_, err = Load("mesos")
	assert.ErrorContains(t, err, `no API is named "mesos"`)
}

func TestPatternThatGoCannotCompileIsNotEnforced(t *testing.T) {
	c, err := Parse([]byte(`{"openapi": "3.0.3", "paths": {"/things": {"get": {"parameters": [
		{"name": "q", "in": "query", "schema": {"type": "string", "pattern": "^(?!-)"}}]}}}}`))
	require.NoError(t, err)
	assert.NoError(t, Find(c.Routes, httptest.NewRequest(http.MethodGet, "/things?q=a", http.NoBody), nil).Err)
}
