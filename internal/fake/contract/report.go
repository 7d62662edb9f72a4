package contract

import "context"

type reporterKey struct{}

// WithReporter returns a context for a server's requests, through which their handlers can [Report].
func WithReporter(ctx context.Context, report func(error)) context.Context {
	return context.WithValue(ctx, reporterKey{}, report)
}

// Report adds a problem to those of the server that a request's context belongs to.
func Report(ctx context.Context, problem error) {
	ctx.Value(reporterKey{}).(func(error))(problem)
}
