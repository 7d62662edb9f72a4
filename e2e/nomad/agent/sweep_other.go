//go:build unix && !linux

package agent

import "syscall"

func dieWithParent(*syscall.SysProcAttr) {}

// sweep needs /proc. Without it, the agent's own cleanup has to do.
func (a *Agent) sweep() error { return nil }
