package nomad

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// RunJobHCL is [Client.RunJob] for a job file's text, which the agent parses. variables, which
// may be nil, gives values to the file's variable blocks; each can be anything that encodes as JSON.
// The text and the values are stored with the job, for whoever may read it.
func (c *Client) RunJobHCL(
	ctx context.Context, hcl string, variables map[string]any, opts ...sdk.Option,
) (*JobResult, error) {
	if strings.TrimSpace(hcl) == "" {
		return nil, transport.Invalid("the job's HCL is empty")
	}
	values, err := varFile(variables)
	if err != nil {
		return nil, err
	}
	job, err := inSlot(ctx, c.limits.requests, func() (*nomadapi.Job, error) {
		return c.Jobs.Parse(ctx, &nomadapi.JobParseRequest{JobHCL: hcl, Variables: values}, opts...)
	})
	if err != nil {
		return nil, err
	}
	return c.runJob(ctx, job, &nomadapi.JobSubmission{Source: hcl, Format: "hcl2", Variables: values}, opts)
}

var (
	identifier = regexp.MustCompile(`^[\pL_][\pL\pN_-]*$`)
	// JSON is an HCL expression, except that HCL would evaluate templates inside its strings.
	literal = strings.NewReplacer("${", "$${", "%{", "%%{")
)

func varFile(variables map[string]any) (string, error) {
	var file strings.Builder
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if !identifier.MatchString(name) {
			return "", transport.Invalid("%q is no name for an HCL variable", name)
		}
		value, err := json.Marshal(variables[name])
		if err != nil {
			return "", transport.Invalid("variable %s: %w", name, err)
		}
		fmt.Fprintf(&file, "%s = %s\n", name, literal.Replace(string(value)))
	}
	return file.String(), nil
}
