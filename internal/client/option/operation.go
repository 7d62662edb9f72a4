package option

import "context"

type operationKey struct{}

// WithOperation names the operation that a request's context belongs to.
func WithOperation(ctx context.Context, operation string) context.Context {
	return context.WithValue(ctx, operationKey{}, operation)
}

// Operation returns the name given to [WithOperation], or "".
func Operation(ctx context.Context) string {
	operation, _ := ctx.Value(operationKey{}).(string)
	return operation
}
