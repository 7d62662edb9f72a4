package lightning

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/codec"
)

// frameEntry is a log entry as the socket spells it, which is not as the REST API does.
type frameEntry struct {
	Message         *string         `json:"message"`
	Line            int64           `json:"line"`
	Severity        string          `json:"severity"`
	ResourceID      string          `json:"resource_id"`
	CamelResourceID string          `json:"resourceId"`
	Timestamp       json.RawMessage `json:"timestamp"`
}

// parseFrame reads an array of entries, one entry, or plain text. What is no entry is kept as text.
func parseFrame(data []byte) []lightningapi.LogEntry {
	switch string(bytes.TrimSpace(data)) {
	case "", "{}", "null":
		return nil // a heartbeat
	}
	var items []json.RawMessage
	if codec.Unmarshal(data, &items) != nil {
		items = []json.RawMessage{data}
	}
	var entries []lightningapi.LogEntry
	for _, item := range items {
		if entry, ok := parseEntry(item); ok {
			entries = append(entries, entry)
			continue
		}
		var text string
		if !bytes.HasPrefix(item, []byte(`"`)) || codec.Unmarshal(item, &text) != nil {
			text = string(item)
		}
		for line := range strings.Lines(text) {
			entries = append(entries, lightningapi.LogEntry{Message: strings.TrimRight(line, "\r\n")})
		}
	}
	return entries
}

func parseEntry(data []byte) (_ lightningapi.LogEntry, ok bool) {
	var raw frameEntry
	if codec.Unmarshal(data, &raw) != nil || raw.Message == nil && raw.Timestamp == nil && raw.Line == 0 {
		return lightningapi.LogEntry{}, false
	}
	return lightningapi.LogEntry{
		Message: *cmp.Or(raw.Message, new(string)), Line: raw.Line, Severity: raw.Severity,
		ResourceID: cmp.Or(raw.ResourceID, raw.CamelResourceID), Timestamp: parseTimestamp(raw.Timestamp),
	}, true
}

// parseTimestamp returns the zero time for what it cannot read, since the line matters more than its time.
func parseTimestamp(data []byte) (moment time.Time) {
	var parts struct {
		Seconds int64 `json:"seconds"`
		Nanos   int64 `json:"nanos"`
	}
	if codec.Unmarshal(data, &parts) == nil && parts.Seconds != 0 {
		return time.Unix(parts.Seconds, parts.Nanos).UTC()
	}
	_ = codec.Unmarshal(data, &moment)
	return moment
}
