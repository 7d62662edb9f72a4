package hyperstacktest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type logRequest struct {
	vmID      int
	output    string
	collected bool
}

// SetConsoleLog sets what a VM has printed to its console. It panics if there is no such VM.
func (s *Server) SetConsoleLog(vmID int, output string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	v, err := find(s.vms, "VM", vmID)
	if err != nil {
		panic("hyperstacktest: " + err.Error())
	}
	v.consoleLog = output
}

func (s *Server) serveVMActions() {
	const (
		active     = hyperstackapi.VMStatusActive
		broken     = hyperstackapi.VMStatusError
		stopped    = hyperstackapi.VMStatusShutoff
		hibernated = hyperstackapi.VMStatusHibernated
	)
	s.handleVM("VMs.Stop", transition(hyperstackapi.VMStatusStopping, stopped, active, broken))
	s.handleVM("VMs.Start", transition(hyperstackapi.VMStatusStarting, active, stopped))
	s.handleVM("VMs.HardReboot", transition(hyperstackapi.VMStatusRebooting, active, active, broken))
	s.handleVM("VMs.Hibernate", func(r *sdktest.Request, v *vm) (payload, error) {
		reply, err := transition(hyperstackapi.VMStatusHibernating, hibernated, active)(r, v)
		if err == nil && v.FloatingIP != "" && r.FormValue("retain_ip") != "true" {
			v.FloatingIP, v.FloatingIPStatus, v.RequiresPublicIP = "", hyperstackapi.FloatingIPStatusNone, true
		}
		return reply, err
	})
	s.handleVM("VMs.Restore", func(r *sdktest.Request, v *vm) (payload, error) {
		reply, err := transition(hyperstackapi.VMStatusRestoring, active, hibernated)(r, v)
		if err == nil && v.RequiresPublicIP && v.FloatingIP == "" {
			v.steps = append(v.steps, v.planFloatingIP)
		}
		return reply, err
	})
	s.handleVM("VMs.AttachFloatingIP", func(_ *sdktest.Request, v *vm) (payload, error) {
		if err := v.require(active, stopped); err != nil {
			return nil, err
		}
		v.RequiresPublicIP = true
		v.planFloatingIP()
		return payload{}, nil
	})
	s.handleVM("VMs.RequestLogs", s.requestLogs)
	s.handleVM("VMs.GetLogs", s.getLogs)
}

func transition(during, after hyperstackapi.VMStatus, from ...hyperstackapi.VMStatus) action[vm] {
	return func(_ *sdktest.Request, v *vm) (payload, error) {
		if err := v.require(from...); err != nil {
			return nil, err
		}
		v.Status = during
		v.steps = append(v.steps, pause, v.become(after))
		return payload{}, nil
	}
}

func (v *vm) require(allowed ...hyperstackapi.VMStatus) error {
	if v.IsSnapshotting {
		return badRequest("VM %s is being snapshotted.", v.Name)
	}
	if !slices.Contains(allowed, v.Status) {
		return badRequest("VM %s is %s, and must be one of %v.", v.Name, v.Status, allowed)
	}
	return nil
}

func (s *Server) requestLogs(r *sdktest.Request, v *vm) (payload, error) {
	request := fake.Body[hyperstackapi.LogsRequest](r)
	if err := v.require(hyperstackapi.VMStatusActive); err != nil {
		return nil, err
	}
	lines := slices.Collect(strings.Lines(v.consoleLog))
	if request.Length > 0 {
		lines = lines[max(len(lines)-request.Length, 0):]
	}
	id := s.newID()
	s.logRequests[id] = &logRequest{vmID: v.ID, output: strings.Join(lines, "")}
	return payload{"request_id": id}, nil
}

func (s *Server) getLogs(r *sdktest.Request, v *vm) (payload, error) {
	id, _ := strconv.Atoi(r.FormValue("request_id"))
	request, found := s.logRequests[id]
	if !found || request.vmID != v.ID {
		return nil, notFound("log request", id)
	}
	if !request.collected {
		request.collected = true
		return payload{"status": false, "message": fmt.Sprintf("Still processing request %d.", id), "logs": nil}, nil
	}
	return payload{"logs": request.output}, nil
}
