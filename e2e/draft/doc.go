// Package draft tests that a client drafted from a description, and then generated and compiled, is right on the wire.
package draft
