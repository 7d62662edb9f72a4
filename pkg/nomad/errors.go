package nomad

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// explain corrects a fault. Nomad answers 500 both for a caller's mistake and for its own trouble,
// so only the text tells them apart.
func explain(reply *transport.Reply, fault *transport.Fault) {
	fault.Message = withoutRPCPrefix(fault.Message)
	switch status := reply.StatusCode; {
	case status == http.StatusInternalServerError:
		fault.Kind, fault.Transient = classify(fault.Message)
		fault.Unexplained = !fault.Transient
	case status == http.StatusNotFound && isUnreachable(fault.Message):
		*fault = transport.Fault{Message: fault.Message, Transient: true}
	case status == http.StatusNotFound:
		fault.Foreign = reply.Header.Get("X-Nomad-Index") == "" && !ownNotFound.MatchString(fault.Message)
	case status == http.StatusTooManyRequests && strings.Contains(fault.Message, "too many concurrent connections"):
		fault.Message += " (the agent's http_max_conns_per_client is reached; see nomad.WithMaxConnections)"
	case status == http.StatusBadRequest:
		if kind, _ := classify(fault.Message); kind != nil && !errors.Is(kind, sdk.ErrInvalid) {
			fault.Kind = fmt.Errorf("%w: %w", sdk.ErrInvalid, kind)
		}
	case status == http.StatusForbidden && strings.Contains(fault.Message, "ACL token"):
		fault.Kind = errBadToken
	case status == http.StatusNotImplemented:
		fault.Kind = errors.ErrUnsupported
	case status == http.StatusConflict && fault.Message == "" && strings.HasPrefix(reply.Operation, "Variables."):
		// The body is the variable itself, with its items.
		fault.Message = "the variable has changed or is locked"
	case status == http.StatusTooManyRequests && reply.Operation == "Autopilot.GetHealth" && fault.Message == "":
		*fault = transport.Fault{Message: "the cluster is unhealthy"}
	}
}

// ownNotFound matches how an agent says that an object is missing. A gateway's "404 page not found" must not match.
var ownNotFound = regexp.MustCompile(`(?i)^(job|alloc|allocation|eval|deployment|node|node pool|namespace|variable|` +
	`volume|plugin|policy|job source|job versions|ACL [a-z -]+)( ".*")? not found$|^unknown (allocation|node)|` +
	`^variable doesn't exist|no such file or directory|not started yet|not found on client|^log entry for task`)

// isUnreachable reports whether a message is about a node that is not connected now, as while it restarts.
func isUnreachable(message string) bool { return strings.HasSuffix(message, "No path to node") }

var errBadToken = fmt.Errorf("%w: %w", sdk.ErrUnauthorized, sdk.ErrForbidden)

// withoutRPCPrefix drops what each hop between servers puts before a message.
func withoutRPCPrefix(message string) string {
	for strings.HasPrefix(message, "rpc error: ") {
		message = strings.TrimPrefix(message, "rpc error: ")
	}
	if coded, ok := strings.CutPrefix(message, "RPC Error:: "); ok {
		if _, text, ok := strings.Cut(coded, ","); ok {
			return text
		}
	}
	return message
}

// A meaning is what some phrases of an agent's messages stand for.
type meaning struct {
	kind      error
	transient bool
	phrases   []string
}

// meanings is searched in order. Validation comes early because its messages hold names without quotes.
var meanings = []meaning{
	{kind: sdk.ErrConflict, phrases: []string{"enforcing job modify index", "enforcing version"}},
	{kind: sdk.ErrInvalid, phrases: []string{"validation failed", "no path to region"}},
	{transient: true, phrases: []string{
		"no cluster leader", "not ready to serve", "leadership lost", "leadership transfer", "not the leader",
		"raft is already shutdown", "timed out enqueuing", "no servers", "no path to node", "failed to get conn",
		"connection refused", "connection reset", "no such host", "broken pipe", "session shutdown", "stream closed",
		"i/o timeout", "i/o deadline",
		"keyring has not been initialized", "keyring is not ready",
	}},
	{kind: errors.ErrUnsupported, phrases: []string{"enterprise"}},
	{kind: errBadToken, phrases: []string{
		"acl token not found", "acl token expired", "acl token is invalid", "acl token lookup failed",
		"failed to parse signed token",
	}},
	{kind: sdk.ErrForbidden, phrases: []string{"permission denied"}},
	{kind: sdk.ErrTooLarge, phrases: []string{"exceeds maximum size", "limited to 64kib"}},
	{kind: sdk.ErrNotFound, phrases: []string{
		"not found", "does not exist", "nonexistent", "no such ", "unknown allocation",
		"unknown node", "plugin missing", "cannot find",
	}},
	{kind: sdk.ErrConflict, phrases: []string{
		"already exists", "already done", "non-terminal", "has nodes", "in use", "terminal deployment",
		"active deployment", "lock doesn't exist", "eval broker is enabled",
	}},
	{kind: sdk.ErrInvalid, phrases: []string{
		"error occurred", "errors occurred", "invalid", "missing", "must ", "cannot ", "can't ", "can not ", "not allowed",
		"not a parameterized", "non-periodic", "unpermitted", "did not provide",
		"not provided", "is stopped", "failed to read snapshot",
	}},
}

// quoted matches the names in a message, which are the caller's words and not the agent's.
var quoted = regexp.MustCompile(`"[^"\n]*"|\B'[^'\n]*'`)

// classify gives no kind to a message that it does not know, so that an unsafe call's outcome stays unknown.
//
//nolint:revive // kind is a result, not this function's failure
func classify(message string) (kind error, transient bool) {
	message = strings.ToLower(quoted.ReplaceAllString(message, `""`))
	if message == "eof" {
		return nil, true // the agent lost its connection to a server
	}
	for _, meaning := range meanings {
		for _, phrase := range meaning.phrases {
			if strings.Contains(message, phrase) {
				return meaning.kind, meaning.transient
			}
		}
	}
	return nil, false
}
