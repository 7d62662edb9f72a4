//go:build !linux && !darwin

package localjobs

import (
	"context"
	"errors"

	"github.com/computekit/computekit/pkg/jobs"
	"github.com/computekit/computekit/pkg/sdk"
)

const supported = false

func (*driver) Create(context.Context, any, ...sdk.Option) (*jobs.Status, error) {
	return nil, errors.ErrUnsupported
}

func (job) signal([]byte) (alive bool, err error) { return false, errors.ErrUnsupported }
