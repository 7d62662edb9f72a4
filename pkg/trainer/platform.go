package trainer

import (
	"bytes"
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

// ErrNotInstalled means that the cluster lacks the custom resource definitions of Trainer or of JobSet.
// Such an error also matches [sdk.ErrNotFound].
var ErrNotInstalled = errors.New("not installed")

// notInstalled holds the name of the missing project.
type notInstalled string

func (n notInstalled) Error() string { return string(n) + " is not installed on this cluster" }

func (n notInstalled) Unwrap() []error { return []error{ErrNotInstalled, sdk.ErrNotFound} }

// ErrorStatus returns the Status that the API server sent with a failure, or nil. The causes in its
// details name the fields at fault.
func ErrorStatus(err error) *trainerapi.Status {
	failure, found := errors.AsType[*sdk.Error](err)
	if !found {
		return nil
	}
	return cmp.Or(parseStatus(failure.Body), eventStatus(failure.Body))
}

func platform(renewsCertificate bool) transport.Platform {
	return transport.Platform{
		RenewsCredentials: renewsCertificate,
		RefusesOnRestart:  true, // until it has loaded its access rules
		RequestIDHeader:   "Audit-Id",
		CheckPath:         checkNamespace,
		Explain:           explainReply,
		InspectEvent:      inspectEvent,
		Hold:              watchLength,
		FirstPageOnly:     []string{"resourceVersion", "resourceVersionMatch"},
		ResumeCursor: func(failure *sdk.Error) string {
			return parseStatus(failure.Body).GetMetadata().Continue
		},
	}
}

func parseStatus(body []byte) *trainerapi.Status {
	var status trainerapi.Status
	if codec.Unmarshal(body, &status) != nil || status.Kind != "Status" {
		return nil
	}
	return &status
}

// checkNamespace refuses the wildcard, which the server takes for a namespace that is empty.
func checkNamespace(template string, args []string) error {
	if strings.Contains(template, "{namespace}") && len(args) > 0 && args[0] == everyNamespace {
		return errors.New(`the namespace "*" is only for ListTrainJobs and the Watch workflows; ` +
			"the services have methods such as AllAcrossNamespaces")
	}
	return nil
}

// errWebhookDown marks a 500 as a refusal: admission comes before storage, so nothing was written.
var errWebhookDown = errors.New("an admission webhook is unavailable")

func explainReply(reply *transport.Reply, fault *transport.Fault) {
	status := parseStatus(reply.Body)
	if status != nil {
		fault.Code, fault.Message = status.Reason, withoutValues(status.Message)
	}
	says := func(text string) bool { return strings.Contains(fault.Message, text) }
	switch reply.StatusCode {
	case http.StatusNotFound:
		noRoute := says("404 page not found") || says("the server could not find the requested resource")
		// Only a Status about the object shows that it is gone. An API server that is starting lacks routes.
		fault.Foreign = status == nil || noRoute
		if noRoute {
			switch service, _, _ := strings.Cut(reply.Operation, "."); service {
			case "TrainJobs", "TrainingRuntimes", "ClusterTrainingRuntimes":
				fault.Kind = notInstalled("Kubeflow Trainer")
			case "JobSets":
				fault.Kind = notInstalled("JobSet")
			}
		}
	case http.StatusForbidden:
		// A webhook refuses the object, with the status that RBAC uses to refuse the caller.
		if says("admission webhook") && says("denied the request") {
			fault.Kind = sdk.ErrInvalid
		}
	case http.StatusInternalServerError:
		switch {
		case says("failed to create typed patch object"): // an apply whose body does not fit the schema
			fault.Kind, fault.Transient, fault.Unexplained = sdk.ErrInvalid, false, false
		case status != nil && says("failed calling webhook"):
			fault.Kind, fault.Unexplained = errWebhookDown, false
		case says("etcdserver:"), status != nil && reply.Operation == "Pods.Logs": // etcd or the pod's node is down
			fault.Unexplained = false
		}
	}
}

// eventStatus returns the Status of a watch's ERROR event, or nil for any other.
func eventStatus(event []byte) *trainerapi.Status {
	if !bytes.Contains(event, []byte(`"ERROR"`)) { // spares nearly every event a second decoding
		return nil
	}
	var decoded struct {
		Type   string            `json:"type"`
		Object trainerapi.Status `json:"object"`
	}
	if codec.Unmarshal(event, &decoded) != nil || decoded.Type != "ERROR" {
		return nil
	}
	return &decoded.Object
}

func inspectEvent(reply *transport.Reply) *transport.Fault {
	status := eventStatus(reply.Body)
	if status == nil {
		return nil
	}
	fault := transport.StatusFault(status.Code, nil)
	fault.Code, fault.Message = status.Reason, status.Message
	return &fault
}

// watchLength lets a watch be silent for as long as the server may keep it open.
func watchLength(_ string, query url.Values) time.Duration {
	if query.Get("watch") != "true" {
		return 0
	}
	seconds, _ := strconv.Atoi(query.Get("timeoutSeconds"))
	return cmp.Or(time.Duration(seconds)*time.Second, time.Hour)
}
