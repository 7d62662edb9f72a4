package hyperstack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// ErrInsufficientCredit means that the organization's balance does not allow the call. Hyperstack mostly reports this
// as an ordinary bad request, so it is recognized by its wording, and such an error matches [sdk.ErrInvalid] too.
var ErrInsufficientCredit = errors.New("insufficient credit")

var errCreditRefusal = fmt.Errorf("%w: %w", sdk.ErrInvalid, ErrInsufficientCredit)

// rateLimitPause suits a 429 that lasts to the end of a one-minute window: the default attempts come 8, 24 and
// 56 seconds after the first, just within the default timeout.
const rateLimitPause = 8 * time.Second

// maxErrorDepth bounds the copying that a deeply nested error body can cause.
const maxErrorDepth = 8

var reasons = map[string]error{
	"bad_request":   sdk.ErrInvalid,
	"not_allowed":   sdk.ErrInvalid,
	"unauthorized":  sdk.ErrUnauthorized,
	"forbidden":     sdk.ErrForbidden,
	"not_found":     sdk.ErrNotFound,
	"already_exist": sdk.ErrConflict,
}

// errorBody covers the error shapes of the several services behind the API. Their members vary in type.
type errorBody struct {
	Status  any `json:"status"`
	Message any `json:"message"`
	Reason  any `json:"error_reason"`
	Errors  any `json:"errors"`
	Detail  any `json:"detail"`
}

func explainRefusal(reply *transport.Reply, fault *transport.Fault) {
	var body errorBody
	if codec.Unmarshal(reply.Body, &body) == nil {
		fault.Code = errorText(body.Reason)
		fault.Message = join(": ", errorText(body.Message), errorText(body.Errors), errorText(body.Detail))
	}
	// Gateways send JSON with a message too, but not with these members.
	if _, hasEnvelope := body.Status.(bool); hasEnvelope || fault.Code != "" {
		fault.Foreign = false
	}
	if reply.StatusCode == http.StatusTooManyRequests {
		fault.Pause = rateLimitPause
	}
	// A 5xx or a 429 keeps the meaning of its status, which decides whether it may be sent again.
	if reply.StatusCode >= http.StatusInternalServerError || fault.Transient {
		return
	}
	// 400 and the 2xx say little by themselves, whereas any other status is as exact as the reason.
	if fault.Kind == nil || reply.StatusCode == http.StatusBadRequest {
		fault.Kind = cmp.Or(reasons[fault.Code], fault.Kind)
	}
	noCredit := errors.Is(fault.Kind, sdk.ErrInvalid) && lacksCredit(fault.Message)
	if noCredit || reply.StatusCode == http.StatusPaymentRequired {
		fault.Kind = errCreditRefusal
	}
}

func lacksCredit(message string) bool {
	return mentions(message, "credit", "balance ", "balance.", "funds") && mentions(message, "insufficient", "enough")
}

func mentions(text string, words ...string) bool {
	text = strings.ToLower(text) + " "
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// errorText flattens text, lists and objects keyed by field into one line.
func errorText(value any) string { return flatten(value, maxErrorDepth) }

func flatten(value any, depth int) string {
	depth--
	if depth < 0 {
		return ""
	}
	var parts []string
	switch value := value.(type) {
	case string:
		return value
	case []any:
		for _, item := range value {
			parts = append(parts, flatten(item, depth))
		}
	case map[string]any:
		// Such an entry also echoes the rejected input, which may be a secret.
		if message, isEntry := value["msg"]; isEntry {
			return join(": ", strings.ReplaceAll(flatten(value["loc"], depth), "; ", "."), flatten(message, depth))
		}
		for _, field := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, join(": ", field, flatten(value[field], depth)))
		}
	}
	return join("; ", parts...)
}

func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

// findFailure reports a 2xx whose envelope says false.
func findFailure(reply *transport.Reply) *transport.Fault {
	if !mayReportFailure(reply.Body) {
		return nil
	}
	var status, success any
	if codec.Pick(reply.Body, &codec.Member{Path: "status", Into: &status},
		&codec.Member{Path: "success", Into: &success}) != nil {
		return nil // decoding the result will say what is wrong
	}
	if status != false && success != false {
		return nil
	}
	var fault transport.Fault
	explainRefusal(reply, &fault)
	fault.Message = cmp.Or(fault.Message, "the reply reports a failure without a reason")
	return &fault
}

// mayReportFailure spares nearly every reply a second parse. It ignores nesting, so true needs confirming.
func mayReportFailure(body []byte) bool {
	for {
		before, after, found := bytes.Cut(body, []byte("false"))
		if !found {
			return false
		}
		name := bytes.TrimSpace(bytes.TrimSuffix(bytes.TrimSpace(before), []byte(":")))
		if bytes.HasSuffix(name, []byte(`"status"`)) || bytes.HasSuffix(name, []byte(`"success"`)) {
			return true
		}
		body = after
	}
}
