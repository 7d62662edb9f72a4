// Package computekit has no code of its own. The clients are in pkg/hyperstack, pkg/lightning, pkg/nomad,
// pkg/paasta and pkg/trainer, and what they share is in pkg/sdk.
package computekit

//go:generate go run ./cmd/specctl generate
