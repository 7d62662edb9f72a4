//go:build unix && !linux

package daemon

import (
	"syscall"
	"time"
)

const stopTimeout = time.Minute

func dieWithParent(*syscall.SysProcAttr) {}

// sweep needs /proc. Without it, the agent's own cleanup has to do.
func (d *Daemon) sweep(stopErr error) error { return stopErr }
