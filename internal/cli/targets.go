package cli

// The drivers of the targets that --on and handles may name.
import (
	_ "github.com/computekit/computekit/pkg/jobs/lightningjobs" // lightning
	_ "github.com/computekit/computekit/pkg/jobs/localjobs"     // local
	_ "github.com/computekit/computekit/pkg/jobs/nomadjobs"     // nomad
	_ "github.com/computekit/computekit/pkg/jobs/trainerjobs"   // trainer
)
