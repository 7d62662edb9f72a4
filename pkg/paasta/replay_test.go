package paasta_test

import (
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
	"github.com/computekit/computekit/internal/fake/contract"
	"github.com/computekit/computekit/pkg/paasta"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// recording is one file under samples/.
type recording struct {
	Request struct {
		Method, Path string
		Body         json.RawMessage
	}
	Status  int
	Headers map[string]string
	Body    string
}

// hiddenKinds holds the recordings whose status misleads.
var hiddenKinds = map[string]error{
	"run-poll-denied":           sdk.ErrForbidden,
	"run-start-unknown":         sdk.ErrNotFound,
	"run-token-no-pod":          sdk.ErrNotFound,
	"set-state-eks":             sdk.ErrInvalid,
	"run-start-no-max-duration": sdk.ErrOutcomeUnknown,
}

var statusKinds = map[int]error{
	400: sdk.ErrInvalid, 403: sdk.ErrForbidden, 404: sdk.ErrNotFound, 405: sdk.ErrInvalid, 501: sdk.ErrInvalid,
}

func TestRecordedResponsesReplay(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Upstream(t, "paasta", "samples"), "*.json"))
	require.NoError(t, err)
	require.Greater(t, len(paths), 30)
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".json")
		if name == "index" {
			continue
		}
		t.Run(name, func(t *testing.T) {
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			var recorded recording
			require.NoError(t, json.Unmarshal(data, &recorded))
			replay(t, recorded, hiddenKinds[name])
		})
	}
}

// No recording covers these. They follow the shapes that the server's source builds.
func TestUnrecordedShapesReplay(t *testing.T) {
	data, err := os.ReadFile("testdata/shapes.json")
	require.NoError(t, err)
	var shapes []struct {
		Path string
		Body json.RawMessage
	}
	require.NoError(t, json.Unmarshal(data, &shapes))
	for _, shape := range shapes {
		t.Run(shape.Path, func(t *testing.T) {
			recorded := recording{Status: http.StatusOK, Body: string(shape.Body)}
			recorded.Request.Method, recorded.Request.Path = http.MethodGet, shape.Path
			replay(t, recorded, nil)
		})
	}
}

func replay(t *testing.T, recorded recording, kind error) {
	spec, err := contract.Load("paasta")
	require.NoError(t, err)
	match := contract.Find(spec.Routes,
		httptest.NewRequest(recorded.Request.Method, recorded.Request.Path, http.NoBody), nil)
	require.NotNil(t, match)

	srv, c := setup(t)
	reply := sdktest.Text(recorded.Status, recorded.Body)
	for name, value := range recorded.Headers {
		reply = reply.WithHeader(name, value)
	}
	srv.Handle(match.Route.ID, func(*sdktest.Request) sdktest.Reply { return reply })
	result, err := callMethod(t, c, match, recorded)

	sent := srv.Calls()[0]
	path, _, _ := strings.Cut(recorded.Request.Path, "?")
	assert.Equal(t, path, sent.Path)
	if recorded.Status >= http.StatusBadRequest {
		if kind == nil {
			kind = statusKinds[recorded.Status]
		}
		failure := assertKind(t, err, kind)
		assert.Equal(t, recorded.Status, failure.StatusCode)
		assert.Equal(t, recorded.Body, string(failure.Body))
		assert.NotEmpty(t, failure.Message)
		assert.Equal(t, recorded.Status == 599, len(srv.Calls()) > 1, "only a timeout is retried")
		return
	}
	require.NoError(t, err)
	if len(sent.Body) > 0 {
		testenv.AssertNoLoss(t, recorded.Request.Body, json.RawMessage(sent.Body))
	}
	if recorded.Body == "" {
		return
	}
	var unwrapped []string
	if member, found := match.Route.Operation.Extensions["x-unwrap"].(string); found {
		unwrapped = append(unwrapped, member)
	}
	testenv.AssertNoLoss(t, []byte(recorded.Body), result, unwrapped...)
	assert.Empty(t, testenv.ExtraMembers(result))
}

// callMethod calls the operation's typed method with the recorded arguments.
func callMethod(t *testing.T, c *paasta.Client, match *contract.Match, recorded recording) (any, error) {
	service, name, _ := strings.Cut(match.Route.ID, ".")
	method := reflect.ValueOf(c.Client).Elem().FieldByName(service).MethodByName(name)
	args := []reflect.Value{reflect.ValueOf(context.Background())}
	for _, parameter := range match.Route.Operation.Parameters {
		if value, inPath := match.PathValues[parameter.Value.Name]; inPath {
			args = append(args, reflect.ValueOf(value))
		}
	}
	for len(args) < method.Type().NumIn()-1 {
		arg := reflect.New(method.Type().In(len(args)).Elem())
		if strings.HasSuffix(arg.Elem().Type().Name(), "Params") {
			fillStrings(t, arg.Elem(), recorded.Request.Path)
		} else {
			require.NoError(t, sdk.Unmarshal(recorded.Request.Body, arg.Interface()))
		}
		args = append(args, arg)
	}
	results := method.Call(args)
	err, _ := results[len(results)-1].Interface().(error)
	if len(results) == 1 {
		return nil, err
	}
	return results[0].Interface(), err
}

// fillStrings sets the string parameters, which include all the required ones.
func fillStrings(t *testing.T, params reflect.Value, target string) {
	parsed, err := url.Parse(target)
	require.NoError(t, err)
	for field, value := range params.Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("query"), ","); value.Kind() == reflect.String {
			value.SetString(parsed.Query().Get(name))
		}
	}
}
