// Package faults holds only tests. They show that the promises in docs/reliability.md hold for every
// operation of every client, which they find in the specs and call by reflection.
//
// The flag -long makes them run at full size and print their figures, and -seed picks other faults.
package faults
