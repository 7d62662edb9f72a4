package daemon

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const stopTimeout = 3 * time.Second

// dieWithParent ends the agent even if the test binary panics or times out.
func dieWithParent(attributes *syscall.SysProcAttr) { attributes.Pdeathsig = syscall.SIGKILL }

// sweep kills the processes that this agent started and removes their mounts and control groups.
// That makes up for any failure of the agent's own cleanup.
func (d *Daemon) sweep(error) error {
	deadline := time.Now().Add(10 * time.Second)
	for left := d.descendants(); len(left) > 0; left = d.descendants() {
		if time.Now().After(deadline) {
			return fmt.Errorf("the processes %v outlive their agent", left)
		}
		for _, pid := range left {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have just exited
		}
		time.Sleep(10 * time.Millisecond)
	}
	d.removeControlGroups()
	mounts, err := os.ReadFile("/proc/self/mounts")
	for _, line := range slices.Backward(strings.Split(string(mounts), "\n")) {
		if fields := strings.Fields(line); len(fields) > 1 && strings.HasPrefix(fields[1], d.Dir+"/") {
			err = errors.Join(err, syscall.Unmount(fields[1], syscall.MNT_DETACH))
		}
	}
	return err
}

// descendants goes by the marker, since a killed agent's children get a new parent.
func (d *Daemon) descendants() []int {
	files, _ := filepath.Glob("/proc/[0-9]*/environ") // the pattern is valid
	marker := []byte(d.marker() + "\x00")
	var pids []int
	for _, file := range files {
		if environment, err := os.ReadFile(file); err == nil && bytes.Contains(environment, marker) {
			pid, _ := strconv.Atoi(filepath.Base(filepath.Dir(file)))
			pids = append(pids, pid)
		}
	}
	return pids
}

// removeControlGroups removes the empty groups that are named after this agent's allocations.
func (d *Daemon) removeControlGroups() {
	allocations, _ := os.ReadDir(filepath.Join(d.Dir, "data", "alloc")) // absent if the agent never ran
	for _, allocation := range allocations {
		for _, parent := range []string{"nomad.slice/*", "*/nomad", "*/nomad/*"} {
			groups, _ := filepath.Glob(filepath.Join("/sys/fs/cgroup", parent, allocation.Name()+".*"))
			for _, group := range groups {
				_ = os.Remove(group) // only root could have made it, or can remove it
			}
		}
	}
}
