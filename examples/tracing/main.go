// Tracing gives each request an OpenTelemetry span that is named after its operation.
// It is a module of its own, so that computekit does not depend on OpenTelemetry.
//
//	cd examples/tracing && go run .
package main

import (
	"context"
	"fmt"
	"log"
	"net/http"

	"go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp"
	"go.opentelemetry.io/otel"
	"go.opentelemetry.io/otel/sdk/trace"

	"github.com/computekit/computekit/pkg/nomad"
	"github.com/computekit/computekit/pkg/nomad/nomadtest"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	otel.SetTracerProvider(trace.NewTracerProvider(trace.WithSyncer(printer{})))
	fake := nomadtest.NewServer()
	defer fake.Close()
	fake.Script("Nodes.List", sdktest.Text(http.StatusServiceUnavailable, "No cluster leader"))

	traced := sdk.WithTransportWrapper(func(next http.RoundTripper) http.RoundTripper {
		return otelhttp.NewTransport(next, otelhttp.WithSpanNameFormatter(func(_ string, r *http.Request) string {
			return sdk.Operation(r.Context())
		}))
	})
	c, err := nomad.NewClient(append(fake.Options(), traced)...)
	if err != nil {
		return err
	}
	_, err = c.Nodes.List(ctx, nil) // each attempt gets a span
	return err
}

// printer stands in for a real exporter.
type printer struct{}

func (printer) ExportSpans(_ context.Context, spans []trace.ReadOnlySpan) error {
	for _, span := range spans {
		fmt.Println("span", span.Name(), "status", span.Status().Code)
	}
	return nil
}

func (printer) Shutdown(context.Context) error { return nil }
