package paasta

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"strings"

	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	viewPrefix      = "ERROR: "
	tracebackHeader = "Traceback (most recent call last):"
)

// explain reads PaaSTA's four kinds of error: a route's own text, the web framework's JSON, the authorizer's JSON,
// and whatever page the web server shows for an uncaught exception.
func explain(reply *transport.Reply, fault *transport.Fault) {
	text := string(reply.Body)
	if message, fromView := strings.CutPrefix(text, viewPrefix); fromView {
		explainView(reply.StatusCode, message, fault)
		if fault.Code == "ApiException" {
			explainKubernetes(reply.Operation, fault)
		}
		return
	}
	var body struct{ Message, Code, Reason string }
	if json.Unmarshal(reply.Body, &body) == nil && body.Message != "" {
		// The cause, if there is one, follows a stock sentence and precedes a dump of the schema.
		stock, cause, _ := strings.Cut(body.Message, "\n\n\n")
		cause, _, _ = strings.Cut(strings.TrimSpace(cause), "\n\nFailed validating")
		fault.Code, fault.Message, text = body.Code, cmp.Or(cause, stock), body.Message
		if reply.StatusCode == http.StatusNotFound {
			fault.Message = "the server does not serve this route"
		}
		// The framework's 500 is a reply that failed validation, as it will again.
		fault.Transient = fault.Transient && reply.StatusCode != http.StatusInternalServerError
	} else {
		text = html.UnescapeString(text)
	}

	switch reply.StatusCode {
	case http.StatusForbidden:
		fault.Message = cmp.Or(body.Reason, reply.Header.Get("X-Auth-Failure-Reason"), fault.Message)
	case http.StatusInternalServerError:
		if reason, denied := wrappedDenial(text); denied {
			*fault = transport.Fault{Kind: sdk.ErrForbidden, Code: fault.Code, Message: reason}
		} else if crashesOnUnknownInstance(reply.Operation) && body.Message == "" {
			*fault = transport.Fault{Message: "the server gave no cause; it fails this way for an unknown instance"}
		}
	}
}

// wrappedDenial finds a 403 that the server's check of its own replies has turned into a 500.
func wrappedDenial(text string) (reason string, denied bool) {
	const unexplained = "the authorizer denied the request"
	_, body, found := strings.Cut(text, "Response body should be empty: ")
	if !found || !strings.HasPrefix(body, `{"reason"`) {
		return unexplained, strings.Contains(text, "status_code 403 not found")
	}
	var denial struct{ Reason string }
	if json.NewDecoder(strings.NewReader(body)).Decode(&denial) != nil || denial.Reason == "" {
		return unexplained, true
	}
	return denial.Reason, true
}

func crashesOnUnknownInstance(operation string) bool {
	return operation == "Autoscalers.GetCount" || operation == "Autoscalers.SetCount" ||
		operation == "Autoscalers.SetOverride"
}

// explainView picks out the caller's mistakes, which routes often report as 500 or 501.
func explainView(status int, message string, fault *transport.Fault) {
	fault.Message, fault.Foreign = message, false
	if strings.HasPrefix(message, tracebackHeader) {
		fault.Code, fault.Message = lastException(message)
	}
	switch {
	case status < http.StatusInternalServerError:
	case fault.Code == "NoConfigurationForServiceError", fault.Code == "NoDeploymentsAvailable",
		fault.Code == "RemoteRunError" && strings.HasSuffix(fault.Message, " not found"),
		strings.HasPrefix(message, "failed to get CR for id"):
		fault.Kind, fault.Transient = sdk.ErrNotFound, false
	case status == http.StatusNotImplemented, fault.Code == "InvalidKubernetesConfig",
		fault.Code == "RemoteRunError" && strings.Contains(fault.Message, "username"),
		fault.Code == "" && strings.Contains(message, " doesn't support "):
		fault.Kind, fault.Transient = sdk.ErrInvalid, false
	case fault.Code == "MaxRetryError": // the server cannot reach Kubernetes
		fault.Unexplained = false
	}
}

// explainKubernetes reads the status of a Kubernetes error that a route passed on, whose text starts like "(422)".
func explainKubernetes(operation string, fault *transport.Fault) {
	var status int
	if _, err := fmt.Sscanf(fault.Message, "(%d)", &status); err != nil {
		return
	}
	cause := transport.StatusFault(status, nil)
	fault.Unexplained = cause.Unexplained || !cause.Transient
	if operation != "RemoteRuns.Start" || cause.Kind == nil {
		return
	}
	// Making the job is a start's last step, so after a refusal there is none.
	fault.Kind, fault.Transient = cause.Kind, cause.Transient
	if status == http.StatusUnauthorized {
		fault.Kind = sdk.ErrForbidden // the server's credentials, not the caller's
	}
}

// lastException returns the class and text of the exception that ended a Python traceback.
// It stands on the first line that is not indented, in the last traceback of a chain.
func lastException(traceback string) (class, message string) {
	_, rest, _ := strings.Cut(traceback[strings.LastIndex(traceback, tracebackHeader):], "\n")
	for strings.HasPrefix(rest, " ") {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	name, message, _ := strings.Cut(strings.TrimSpace(rest), ": ")
	if name == "" || strings.ContainsAny(name, " \n") {
		return "", traceback
	}
	return name[strings.LastIndex(name, ".")+1:], message
}

// inspect finds the failures that come with HTTP 200: Flink's own, which the server passes on in place of the result,
// and a remote run that was not started or stopped. The status of a poll is its result.
func inspect(reply *transport.Reply) *transport.Fault {
	fromFlink := strings.HasPrefix(reply.Operation, "Flink")
	if !fromFlink && reply.Operation != "RemoteRuns.Start" && reply.Operation != "RemoteRuns.Stop" {
		return nil
	}
	var body struct {
		Status               int
		Message, Error, Text string
	}
	_ = json.Unmarshal(reply.Body, &body) // any other shape is left to the method's decoder
	if body.Status < http.StatusBadRequest {
		return nil
	}
	fault := transport.StatusFault(body.Status, nil)
	fault.Message = body.Message
	if fromFlink {
		fault.Message = strings.TrimSpace("Flink answered " + body.Error + " " + body.Text)
	}
	return &fault
}
