package nomad

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const maxJobFileSize = 64 << 20

// LoadJob reads a file as [ReadJob] does, and names it in errors.
func LoadJob(path string) (*nomadapi.Job, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	job, err := ReadJob(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return job, nil
}

// ReadJob reads a job in Nomad's JSON format: bare, or wrapped in {"Job": ...} as "nomad job inspect"
// writes it. Names match in any case, as they do in Nomad. A byte order mark and UTF-16 are fine.
// For a mistake in the text, the error wraps [sdk.ErrInvalid] and gives the line and the cause.
//
// Only an agent can read HCL; see [nomadapi.JobsService.Parse].
func ReadJob(r io.Reader) (*nomadapi.Job, error) {
	text := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, maxJobFileSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxJobFileSize {
		return nil, fmt.Errorf("%w: a job file is limited to %d MiB", sdk.ErrTooLarge, maxJobFileSize>>20)
	}
	job, err := decodeJobFile(data)
	if err != nil {
		return nil, transport.Invalid("%w", err)
	}
	return job, nil
}

func decodeJobFile(data []byte) (*nomadapi.Job, error) {
	if err := checkJobText(data); err != nil {
		return nil, err
	}
	var members map[string]json.RawMessage
	if err := json.Unmarshal(data, &members); err != nil {
		return nil, withJobFileLine(data, err)
	}
	var file struct{ Job nomadapi.Job }
	var target any = &file.Job
	if names := slices.Sorted(maps.Keys(members)); slices.ContainsFunc(names, isJobMember) {
		target = &file
		for _, name := range names {
			if !isJobMember(name) && !slices.Contains([]string{"null", "false", "0", `""`}, string(members[name])) {
				return nil, fmt.Errorf(`%q stands beside "Job" and would be lost: move it into the job, `+
					"or read a whole request into nomadapi.JobRegisterRequest with sdk.Unmarshal", name)
			}
		}
	}
	if err := codec.Unmarshal(data, target); err != nil {
		return nil, withJobFileLine(data, err)
	}
	if job := &file.Job; job.ID != "" || job.Name != "" || len(job.TaskGroups) > 0 {
		return job, nil
	}
	return nil, errors.New("this is no job in Nomad's JSON format: it has no ID, Name or TaskGroups")
}

func isJobMember(name string) bool { return strings.EqualFold(name, "Job") }

// checkJobText refuses what the decoder would alter in silence, or explain poorly.
func checkJobText(data []byte) error {
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return fmt.Errorf("line %d: the text is not UTF-8: save the file as UTF-8", number)
		}
	}
	content := bytes.TrimLeft(data, " \t\r\n")
	switch {
	case len(content) == 0:
		return errors.New("the job file is empty")
	case content[0] != '{':
		return fmt.Errorf("line %d: want one JSON object, got %q; for HCL, use Jobs.Parse",
			jobFileLine(data, int64(len(data)-len(content)+1)), bytes.Runes(content[:min(len(content), utf8.UTFMax)])[0])
	}
	return nil
}

func withJobFileLine(data []byte, err error) error {
	offset, located := codec.Offset(err)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset, located = syntax.Offset, true
	}
	if !located {
		return err
	}
	return fmt.Errorf("line %d: %w", jobFileLine(data, offset), err)
}

// jobFileLine returns the line of the byte before offset, which is the last one that was read.
func jobFileLine(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:max(0, min(offset, int64(len(data)))-1)], []byte("\n"))
}
