package upstream

import (
	"fmt"
	"io"
	"time"
)

// These limits are listed in docs/upstream.md. Each is many times what the largest real description needs.
const (
	maxDocumentBytes = 32 << 20  // a document and the files that it refers to
	maxArchiveBytes  = 128 << 20 // an archive as stored, and the sources read from it
	maxUnpackedBytes = 512 << 20
	maxEntries       = 200_000 // in an archive or folder
	maxNeighbours    = 2_000
	maxValues        = 2_000_000 // counted with aliases and references expanded
	maxSchemas       = 500_000   // named or not; each costs far more memory than another value
	maxDepth         = 200
	maxNestedValues  = 20_000_000 // each counted once for every level above it, as the loader reads it that often
	maxHops          = 32         // references that lead straight to another reference
	downloadTimeout  = 2 * time.Minute
)

var (
	errTooDeep        = fmt.Errorf("nested deeper than the limit of %d levels", maxDepth)
	errTooManyValues  = fmt.Errorf("holds more than the limit of %d values", maxValues)
	errTooManySchemas = fmt.Errorf("holds more than the limit of %d schemas", maxSchemas)
	errTooMuchTooDeep = fmt.Errorf("holds more than the limit of %d values times their levels", maxNestedValues)
	errAliasBomb      = fmt.Errorf("YAML aliases expand to more than the limit of %d values", maxValues)
)

// weight counts a long text as several values, so that repeating one cannot get round the limit.
func weight(text string) int { return 1 + len(text)/64 }

func errTooLarge(limit int64) error {
	return fmt.Errorf("larger than the limit of %d MiB", limit>>20)
}

func readLimited(r io.Reader, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err == nil && int64(len(data)) > limit {
		return nil, errTooLarge(limit)
	}
	return data, err
}

// nestedValues counts the values in a tree at a depth, each once for every level.
func nestedValues(tree any, depth int) int {
	count := depth
	switch tree := tree.(type) {
	case string:
		count *= weight(tree)
	case []any:
		for _, item := range tree {
			count += nestedValues(item, depth+1)
		}
	case map[string]any:
		for _, member := range tree {
			count += nestedValues(member, depth+1)
		}
	}
	return count
}
