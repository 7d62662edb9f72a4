package jobs

import (
	"context"
	"io"
	"iter"

	"github.com/computekit/computekit/pkg/sdk"
)

// Driver maps jobs onto one platform. Programs use a [Target], which adds validation, the comparison of specs,
// recovery from lost replies, waiting, confirmation and the merging of logs.
//
// A driver keeps all state on the platform, and is safe for concurrent use. Each [Status] that it returns is a new one,
// in which it may leave out Handle, ExitCode, and a Target that equals its URL. Package jobstest tests the rest.
type Driver interface {
	// URL returns the target as it goes into handles. It has the platform's defaults filled in, and holds what is
	// needed to find a run again: no address, no credential, and no setting that only shapes new jobs.
	URL() string

	// Prepare returns a pointer to the platform's own request, and changes nothing. The spec is valid, and has a name
	// and at least one node. The request must store the labels and the fingerprint, which is 32 hexadecimal digits.
	// A field that cannot be honoured is [errors.ErrUnsupported], with the field's name.
	Prepare(ctx context.Context, spec Spec, fingerprint string, opts ...sdk.Option) (request any, err error)

	// Create sends a request from Prepare, and does not wait for the job to start. The status needs only Name, ID and
	// Fingerprint. If the name is taken, even at the same moment, it changes nothing and returns [sdk.ErrConflict].
	// Any error but [sdk.ErrOutcomeUnknown] promises that this call started nothing.
	Create(ctx context.Context, request any, opts ...sdk.Option) (*Status, error)

	// Get reads the run with that name and ID, or with an empty id whichever has the name. It returns
	// [sdk.ErrNotFound] if there is none. An object that no driver made has no Fingerprint.
	Get(ctx context.Context, name, id string, opts ...sdk.Option) (*Status, error)

	// List yields at least the runs that have all the labels. It makes requests by the page, not by the run.
	List(ctx context.Context, labels map[string]string, opts ...sdk.Option) iter.Seq2[*Status, error]

	// Logs opens the output of a node that is no longer queued, from its start. It returns one stream, or one each for
	// standard output and standard error, or none if the node never started. With follow, they end when the node has.
	// A stream is whole or ends with an error, and a read returns when ctx ends.
	Logs(ctx context.Context, run *Status, node int, follow bool, opts ...sdk.Option) ([]io.ReadCloser, error)

	// Cancel asks the platform to stop a run, as Get returned it, and to keep its record.
	// It may be called again, and must spare a later run of the same name.
	Cancel(ctx context.Context, run *Status, opts ...sdk.Option) error

	// Delete asks the platform to remove a run that has ended, and whatever else Create made.
	// It may be called again, and must spare a later run of the same name.
	Delete(ctx context.Context, run *Status, opts ...sdk.Option) error
}

// Watcher is a [Driver] that learns of changes sooner than polling Get would.
type Watcher interface {
	// Watch yields what Get would return, at once and then after each change. If it ends early, it is called again.
	Watch(ctx context.Context, name, id string, opts ...sdk.Option) iter.Seq2[*Status, error]
}
