package lightning

import (
	"crypto/rand"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/pkg/sdk"
)

// markerVariable holds a random value that tells one creation's job or deployment from every other. A name cannot:
// Lightning renames a job whose name is taken, and has no labels or idempotency keys.
const markerVariable = "COMPUTEKIT_REQUEST_ID"

// mark gives spec a new marker, and returns a test for specs that carry it.
func mark(spec *lightningapi.JobSpec) (isMarked func(*lightningapi.JobSpec) bool) {
	marker := lightningapi.EnvVar{Name: markerVariable, Value: sdk.Secret(rand.Text())}
	isMarker := func(v lightningapi.EnvVar) bool { return v.Name == markerVariable }
	spec.Env = append(slices.DeleteFunc(slices.Clone(spec.Env), isMarker), marker)
	return func(other *lightningapi.JobSpec) bool {
		return other != nil && slices.ContainsFunc(other.Env, func(v lightningapi.EnvVar) bool {
			return isMarker(v) && v.Value == marker.Value
		})
	}
}
