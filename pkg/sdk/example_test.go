package sdk_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func connect() (*nomad.Client, *nomadtest.Server) {
	srv := nomadtest.NewServer()
	c, err := nomad.NewClient(srv.Options()...)
	if err != nil {
		log.Fatal(err)
	}
	return c, srv
}

func ExampleError() {
	c, srv := connect()
	defer srv.Close()
	ctx := context.Background()

	_, err := c.Jobs.Get(ctx, "web", sdk.WithTimeout(5*time.Second))
	if errors.Is(err, sdk.ErrNotFound) {
		fmt.Println("there is no such job")
	}
	if failure, ok := errors.AsType[*sdk.Error](err); ok {
		fmt.Println(failure.Operation, failure.StatusCode)
	}
	// Output:
	// there is no such job
	// Jobs.Get 404
}

// An unsafe call whose reply is lost is not sent again.
func Example_outcomeUnknown() {
	c, srv := connect()
	defer srv.Close()
	srv.Script("Jobs.Dispatch", sdktest.Disconnect())

	_, err := c.Jobs.Dispatch(context.Background(), "etl", &nomadapi.JobDispatchRequest{}, nil)
	fmt.Println(errors.Is(err, sdk.ErrOutcomeUnknown), len(srv.Calls("Jobs.Dispatch")))
	// Output: true 1
}

func ExampleWithResponse() {
	c, srv := connect()
	defer srv.Close()

	var response sdk.Response
	if _, err := c.Nodes.List(context.Background(), nil, sdk.WithResponse(&response)); err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(response.StatusCode, response.Header.Get("Content-Type"))
	// Output: 200 application/json
}

// Do reaches a route that the client has no method for.
func Example_do() {
	c, srv := connect()
	defer srv.Close()
	srv.Script("GET /v1/brand/new", sdktest.JSON(http.StatusOK, map[string]int{"Count": 3}))
	ctx := context.Background()

	var reply struct{ Count int }
	err := c.Do(ctx, http.MethodGet, "/v1/brand/new", nil, &reply)
	fmt.Println(reply.Count, err)
	// Output: 3 <nil>
}

func ExampleUnmarshal() {
	var job nomadapi.Job
	if err := sdk.Unmarshal([]byte(`{"ID": "web", "FromANewerNomad": 1.50}`), &job); err != nil {
		log.Fatal(err)
	}
	job.ID = "web-2"
	data, err := json.Marshal(job)
	fmt.Println(string(data), err)
	// Output: {"ID":"web-2","FromANewerNomad":1.50} <nil>
}

func ExampleSecret() {
	key := sdk.Secret("open sesame")
	fmt.Println(key, string(key))
	// Output: [redacted] open sesame
}
