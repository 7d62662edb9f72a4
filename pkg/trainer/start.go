package trainer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

// StartTrainJob creates a TrainJob and returns it without waiting for it to run. A name that is taken gives
// [sdk.ErrConflict]. If a deleted job of that name has left its JobSet, it first waits for that to go, since the new
// job would inherit its status.
//
// It never creates two. If the reply is lost, it searches for a job of that name and spec that was not there before.
// If it finds none, the error is [sdk.ErrOutcomeUnknown] and names the job to look for.
func (c *Client) StartTrainJob(
	ctx context.Context, request TrainJobRequest, opts ...sdk.Option,
) (*trainerapi.TrainJob, error) {
	generated := randomName()
	request.Name = cmp.Or(request.Name, generated)
	job, err := c.BuildTrainJob(ctx, request, opts...)
	if err != nil {
		return nil, err
	}
	meta := job.GetMetadata()
	name := subject(cmp.Or(meta.Name, meta.GenerateName+"*"))
	waiter := waiting.New(c.transport, name, opts)
	earlier := predecessor{unknown: meta.Name == ""}
	if meta.Name != "" && meta.Name != generated {
		earlier, err = c.awaitName(ctx, waiter, job, opts)
		if err != nil {
			return nil, err
		}
	}

	creation := waiting.Creation[*trainerapi.TrainJob]{
		LookFor: fmt.Sprintf("%s in namespace %q", name, meta.Namespace),
		Send: func(ctx context.Context) (*trainerapi.TrainJob, error) {
			created, err := c.TrainJobs.Create(ctx, meta.Namespace, job, nil, opts...)
			if err == nil && created.GetMetadata().UID == "" {
				return nil, waiting.Unknown("the reply holds no TrainJob")
			}
			return created, err
		},
	}
	if !earlier.unknown {
		creation.Find = func(ctx context.Context) (*trainerapi.TrainJob, bool, error) {
			found, err := c.TrainJobs.Get(ctx, meta.Namespace, meta.Name, opts...)
			if err != nil || found.GetMetadata().UID == earlier.uid || meta.Name != generated && !madeFrom(found, job) {
				return nil, false, err
			}
			return found, true, nil
		}
	}
	return waiting.Create(ctx, waiter, creation)
}

// A predecessor is the job that had a name just before a creation. Its uid is empty if there was none.
type predecessor struct {
	uid string
	// unknown is set if that cannot be learnt, so that no job can be taken for the new one.
	unknown bool
}

// awaitName waits until no JobSet of a deleted job has the name. A job that has it is left for the server to refuse.
func (c *Client) awaitName(
	ctx context.Context, waiter *waiting.Waiter, job *trainerapi.TrainJob, opts []sdk.Option,
) (predecessor, error) {
	var earlier predecessor
	meta := job.GetMetadata()
	check := func(ctx context.Context) (waiting.Status, error) {
		found, err := c.TrainJobs.Get(ctx, meta.Namespace, meta.Name, opts...)
		earlier = predecessor{uid: found.GetMetadata().UID, unknown: errors.Is(err, sdk.ErrForbidden)}
		if !transport.IsGone(err) {
			if earlier.unknown {
				err = nil
			}
			return waiting.Status{Ready: true}, err
		}
		state, err := c.readJobSet(ctx, job, opts)
		switch set := state.set.GetMetadata(); {
		case state.set == nil:
			return waiting.Status{Ready: true}, err
		case ownerUID(state.set) == "" && set.DeletionTimestamp.IsZero():
			return waiting.Status{}, fmt.Errorf("%w: the JobSet %q belongs to no TrainJob, and a job of its name "+
				"would inherit its status", sdk.ErrConflict, set.Name)
		default:
			return waiting.Status{State: "Waiting", Message: "the JobSet of an earlier job is being deleted"}, nil
		}
	}
	// The first try is outside the wait, so that an outage fails the call as it would fail the creation.
	status, err := check(ctx)
	if err == nil && !status.Ready {
		err = waiter.Wait(ctx, check)
	}
	return earlier, err
}

// madeFrom reports whether a stored job has all that was sent. Defaults and webhooks add more, and a queue may have
// changed suspend.
func madeFrom(stored, sent *trainerapi.TrainJob) bool {
	have, haveErr := asObject(stored)
	want, wantErr := asObject(sent)
	spec, _ := want["spec"].(map[string]any)
	delete(spec, "suspend")
	return haveErr == nil && wantErr == nil && contains(have["spec"], spec) && contains(have["metadata"], want["metadata"])
}

func contains(have, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		members, _ := have.(map[string]any)
		for name, value := range want {
			if !contains(members[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := have.([]any)
		for i, item := range want {
			if i >= len(items) || !contains(items[i], item) {
				return false
			}
		}
		return true
	default:
		return reflect.DeepEqual(have, want)
	}
}
