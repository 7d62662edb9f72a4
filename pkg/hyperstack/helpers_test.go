package hyperstack_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/specctl/spec"
	"github.com/computekit/computekit/pkg/hyperstack"
	"github.com/computekit/computekit/pkg/hyperstack/hyperstacktest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
	"github.com/computekit/computekit/specs"
)

var loadSpec = sync.OnceValues(func() (*spec.API, error) { return spec.Load(specs.Files, "hyperstack") })

func operations(t *testing.T) []*spec.Operation {
	t.Helper()
	api, err := loadSpec()
	require.NoError(t, err)
	return api.Operations
}

// fake returns a client of a fake, which must see only valid requests.
func fake(t *testing.T) (*hyperstack.Client, *hyperstacktest.Server) {
	t.Helper()
	srv := hyperstacktest.NewServer()
	t.Cleanup(func() {
		srv.Close()
		assert.NoError(t, srv.Err())
	})
	c, err := hyperstack.NewClient(srv.Options()...)
	require.NoError(t, err)
	return c, srv
}

// serve returns a client of a server that checks nothing.
func serve(t testing.TB, handler http.HandlerFunc) *hyperstack.Client {
	t.Helper()
	srv := httptest.NewServer(handler)
	t.Cleanup(srv.Close)
	c, err := hyperstack.NewClient(sdk.WithBaseURL(srv.URL), sdk.WithToken("test-key"),
		sdk.WithRateLimit(1_000_000, time.Second), sdk.Option(option.RetryDelay(time.Millisecond)))
	require.NoError(t, err)
	return c
}

func answering(t testing.TB, status int, body string) *hyperstack.Client {
	t.Helper()
	data := []byte(body)
	return serve(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		_, _ = w.Write(data)
	})
}

// inMemory returns a client with the default pauses and no socket, for a test on synctest's clock.
func inMemory(t *testing.T, respond func() (status int, body string)) *hyperstack.Client {
	t.Helper()
	c, err := hyperstack.NewClient(sdk.WithBaseURL("http://127.0.0.1"), sdk.WithToken("test-key"),
		sdk.WithHTTPClient(&http.Client{Transport: roundTripper(func(*http.Request) (*http.Response, error) {
			status, body := respond()
			return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}, nil
		})}))
	require.NoError(t, err)
	return c
}

func reply(status int, body string) sdktest.Reply { return sdktest.JSON(status, json.RawMessage(body)) }

var accepted = reply(200, `{"status":true}`)

// invoke calls a method such as "VMs.Get" with placeholder arguments.
func invoke(t *testing.T, c *hyperstack.Client, id string) []reflect.Value {
	t.Helper()
	service, name, _ := strings.Cut(id, ".")
	method := reflect.ValueOf(c.Client).Elem().FieldByName(service).MethodByName(name)
	require.True(t, method.IsValid(), id)
	args := []reflect.Value{reflect.ValueOf(t.Context())}
	for i := 1; i < method.Type().NumIn()-1; i++ {
		switch kind := method.Type().In(i); kind.Kind() {
		case reflect.Int:
			args = append(args, reflect.ValueOf(7))
		case reflect.String:
			args = append(args, reflect.ValueOf("name").Convert(kind))
		default:
			args = append(args, reflect.New(kind.Elem()))
		}
	}
	return method.Call(args)
}

// call is invoke for a method that returns an error, perhaps after a result.
func call(t *testing.T, c *hyperstack.Client, id string) (result any, err error) {
	t.Helper()
	out := invoke(t, c, id)
	if len(out) == 2 {
		result = out[0].Interface()
	}
	err, _ = out[len(out)-1].Interface().(error)
	return result, err
}

func vmRequest(count int, publicIP bool) *hyperstackapi.CreateVMsRequest {
	return &hyperstackapi.CreateVMsRequest{
		Name: "train", EnvironmentName: hyperstacktest.Environment, KeyName: hyperstacktest.Keypair,
		FlavorName: hyperstacktest.GPUFlavor, ImageName: hyperstacktest.Image, Count: count, AssignFloatingIP: publicIP,
	}
}

func clusterRequest() *hyperstackapi.CreateClusterRequest {
	return &hyperstackapi.CreateClusterRequest{
		Name: "lab", EnvironmentName: hyperstacktest.Environment, KeypairName: hyperstacktest.Keypair,
		KubernetesVersion: hyperstacktest.KubernetesVersion, MasterFlavorName: hyperstacktest.CPUFlavor,
		NodeFlavorName: hyperstacktest.GPUFlavor,
	}
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

// cancelAfter has the caller give up when the server has acted on an operation, but before the reply arrives.
func cancelAfter(operation string, cancel func()) sdk.Option {
	return sdk.WithHTTPClient(&http.Client{Transport: roundTripper(func(r *http.Request) (*http.Response, error) {
		response, err := http.DefaultTransport.RoundTrip(r)
		if err != nil || sdk.Operation(r.Context()) != operation {
			return response, err
		}
		response.Body.Close()
		cancel()
		return nil, io.ErrUnexpectedEOF
	})})
}
