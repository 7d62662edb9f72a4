package sdk_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/sdk"
)

// printingServer prints the body of each request.
func printingServer() (*nomad.Client, *httptest.Server) {
	srv := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Println(string(body))
		_, _ = io.WriteString(w, "{}")
	}))
	c, err := nomad.NewClient(sdk.WithBaseURL(srv.URL))
	if err != nil {
		log.Fatal(err)
	}
	return c, srv
}

func ExampleWithZero() {
	c, srv := printingServer()
	defer srv.Close()

	body := &nomadapi.JobStabilityRequest{JobID: "train", JobVersion: 3, Stable: false}
	if _, err := c.Jobs.SetStable(context.Background(), "train", body, sdk.WithZero(&body.Stable)); err != nil {
		fmt.Println(err)
	}
	// Output: {"JobID":"train","JobVersion":3,"Stable":false}
}

func ExampleWithNull() {
	c, srv := printingServer()
	defer srv.Close()

	body := &nomadapi.JobStabilityRequest{JobID: "train"}
	if _, err := c.Jobs.SetStable(context.Background(), "train", body, sdk.WithNull(&body.Stable)); err != nil {
		fmt.Println(err)
	}
	// Output: {"JobID":"train","Stable":null}
}
