package trainer

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// An Event is something that happened to a TrainJob, or to its JobSet, Jobs or pods. Kubernetes has two
// ways to record times and repeats, and this type reads both.
type Event struct {
	// Time is when it last happened.
	Time time.Time
	// Count is how often it has happened.
	Count int
	// Warning is true if something went wrong.
	Warning bool
	// Kind and Name identify the object.
	Kind, Name string
	// Reason is a short code, such as "FailedScheduling".
	Reason string
	// Message is the explanation for people. A list or object that it quotes is left out, as it can hold tokens.
	Message string

	_ [0]func()
}

// String returns text such as "Pod mnist-node-0-0-x7k2p: FailedScheduling: no node has 8 GPUs free".
func (e Event) String() string {
	return fmt.Sprintf("%s %s: %s: %s", e.Kind, e.Name, e.Reason, e.Message)
}

// ListTrainJobEvents returns the events of a job and of all that was made for it, oldest first.
// Clusters keep events for about an hour.
func (c *Client) ListTrainJobEvents(ctx context.Context, name string, opts ...sdk.Option) ([]Event, error) {
	job, err := c.fetch(ctx, name, opts)
	if err != nil {
		return nil, err
	}
	return c.events(ctx, job, "", opts)
}

func (c *Client) events(
	ctx context.Context, job *trainerapi.TrainJob, fieldSelector string, opts []sdk.Option,
) ([]Event, error) {
	owned := ownedBy(job)
	var events []Event
	meta, params := job.GetMetadata(), &trainerapi.EventsListParams{FieldSelector: fieldSelector}
	for raw, err := range c.Events.All(ctx, meta.Namespace, params, opts...) {
		if err != nil {
			return nil, err
		}
		// An older event is about an earlier job of the same name.
		if owned(raw.GetInvolvedObject()) && !raw.GetMetadata().CreationTimestamp.Before(meta.CreationTimestamp) {
			events = append(events, newEvent(&raw))
		}
	}
	slices.SortStableFunc(events, func(a, b Event) int { return a.Time.Compare(b.Time) })
	return events, nil
}

// ownedBy matches Jobs and pods by name, since their events outlive them. A bare prefix would
// give "mnist" the pods of "mnist-2".
func ownedBy(job *trainerapi.TrainJob) func(*trainerapi.ObjectReference) bool {
	meta := job.GetMetadata()
	names := append(replicatedJobs(job, nil), nodeJob, launcherJob, StepDataset, StepModel)
	for i, name := range names {
		names[i] = regexp.QuoteMeta(name)
	}
	prefix := fmt.Sprintf(`^%s-(%s)-\d+`, regexp.QuoteMeta(meta.Name), strings.Join(names, "|"))
	batchJob, pod := regexp.MustCompile(prefix+`$`), regexp.MustCompile(prefix+`(-\d+)?-[a-z0-9]{5}$`)
	return func(object *trainerapi.ObjectReference) bool {
		switch object.Kind {
		case "TrainJob":
			return object.Name == meta.Name && (object.UID == "" || object.UID == meta.UID)
		case "JobSet", "PodGroup":
			return object.Name == meta.Name
		case "Job":
			return batchJob.MatchString(object.Name)
		case "Pod":
			return pod.MatchString(object.Name)
		default:
			return false
		}
	}
}

func newEvent(raw *trainerapi.Event) Event {
	event := Event{
		Count:   max(1, raw.Count, raw.GetSeries().Count),
		Warning: raw.Type == "Warning",
		Kind:    raw.GetInvolvedObject().Kind,
		Name:    raw.GetInvolvedObject().Name,
		Reason:  raw.Reason,
		Message: withoutValues(raw.Message),
		Time: slices.MaxFunc([]time.Time{
			raw.GetSeries().LastObservedTime, raw.LastTimestamp, raw.EventTime, raw.FirstTimestamp,
		}, time.Time.Compare),
	}
	if event.Time.IsZero() {
		event.Time = raw.GetMetadata().CreationTimestamp
	}
	return event
}

// maxReasons keeps the explanation for a job with hundreds of pods readable.
const maxReasons = 3

// explain says in one line what is wrong with a job, from its steps and its warning events, or returns "".
func explain(job *trainerapi.TrainJob, steps []Step, warnings []Event) string {
	var reasons []string
	seen := map[string]bool{}
	for _, step := range steps {
		reason := step.Reason
		if crash := step.crash(); reason != "" && crash != "" && crash != reason {
			reason += " after " + crash
		}
		if reason != "" && !seen[reason] && len(reasons) < maxReasons {
			seen[reason] = true
			reasons = append(reasons, step.Name+": "+reason)
		}
	}
	fromSteps := len(reasons)
	for _, event := range slices.Backward(warnings) {
		repeatsCondition := slices.ContainsFunc(job.GetStatus().Conditions, func(c trainerapi.Condition) bool {
			return c.Message == event.Message
		})
		key := event.Kind + event.Reason
		if !seen[key] && !repeatsCondition && !resolved(event, steps) && len(reasons) < fromSteps+maxReasons {
			seen[key] = true
			reasons = append(reasons, event.String())
		}
	}
	return strings.Join(reasons, "; ")
}

// resolved reports whether the event's pod has since started, and is healthy.
func resolved(event Event, steps []Step) bool {
	return event.Kind == "Pod" && slices.ContainsFunc(steps, func(step Step) bool {
		return step.Pod.GetMetadata().Name == event.Name && step.started() && step.Reason == ""
	})
}

// refusesJobSet reports whether the event says that the job's JobSet is invalid. The controller tries again for ever,
// and never fails the job.
func refusesJobSet(event Event) bool {
	return event.Reason == "TrainJobResourcesCreationFailed" && invalidJobSet.MatchString(event.Message)
}

var invalidJobSet = regexp.MustCompile(`"vjobset\.kb\.io" denied the request|JobSet\S* "[^"]*" is invalid`)
