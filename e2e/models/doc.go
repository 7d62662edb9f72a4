// Package models tests what must hold for every exported type under gen/ and pkg/: it survives
// encoding/json and YAML, go-cmp can compare it, and no log shows its secrets. The tests find the
// types in the source, so a new one is covered without being listed.
package models
