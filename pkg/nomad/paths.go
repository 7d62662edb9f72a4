package nomad

import (
	"regexp"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
)

// The agent unescapes a job's path and then picks the route by its ending.
var routeSuffix = regexp.MustCompile(`/(actions?|allocations|deployments?|dispatch|evaluate|evaluations|` +
	`periodic/force|plan|revert|scale|services|stable|submission|summary|tag|versions)$`)

// checkJobID refuses an ID under which a job could be registered, but never read or stopped.
func checkJobID(id string) error {
	if id == "" || id == "." || id == ".." {
		return transport.Invalid("a job's ID cannot be %q", id)
	}
	if suffix := routeSuffix.FindString(id); suffix != "" {
		return transport.Invalid("Nomad takes the ending %q of job ID %q for a route", suffix, id)
	}
	return nil
}

// checkPath refuses arguments that would reach another route. Updating the job "a/evaluate" would
// act on the job "a", and deregistering the volume "v/delete" would destroy the volume "v".
func checkPath(template string, args []string) error {
	switch {
	case template == "/v1/job/{jobID}":
		return checkJobID(args[0])
	case strings.HasPrefix(template, "/v1/job/{jobID}/"):
		args = args[1:] // the route's own ending comes last, and wins
	case strings.HasPrefix(template, "/v1/var/"):
		return nil
	}
	for _, arg := range args {
		if strings.Contains(arg, "/") {
			return transport.Invalid("Nomad takes the slash in %q for part of a route", arg)
		}
	}
	return nil
}
