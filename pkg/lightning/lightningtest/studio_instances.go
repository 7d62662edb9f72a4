package lightningtest

import (
	"cmp"
	"fmt"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type instance struct {
	lightningapi.StudioInstance
	failure string
}

// FailStudioStart makes the next machine that is requested for a Studio fail, in a start or a switch.
// A machine type that is out of capacity fails without being told to.
func (s *Server) FailStudioStart(message string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.startFailure = cmp.Or(message, "the machine failed to start")
}

func (s *Server) listInstances(r *sdktest.Request) sdktest.Reply {
	var found lightningapi.StudioInstancePage
	for _, st := range s.studios {
		for _, m := range []*instance{st.inUse, st.requested} {
			if m.isActive() && matches(r, "projectId", st.TeamspaceID) && matches(r, "userId", st.UserID) &&
				matches(r, "orgId", s.teamspace(st.TeamspaceID).OwnerID) && matches(r, "clusterId", m.CloudAccountID) {
				found.Instances = append(found.Instances, m.StudioInstance)
			}
		}
	}
	found.Instances, found.NextPageToken = page(r, found.Instances, "pageToken", "limit")
	return ok(found)
}

func (s *Server) readStudioStatus(_ *sdktest.Request, st *studio) sdktest.Reply {
	reply := ok(st.view().Status)
	if st.inUse.is(lightningapi.StudioInstanceStateStopping) {
		st.inUse = nil
	}
	st.inUse.advance(true, s.now())
	st.requested.advance(false, s.now())
	return reply
}

func (s *Server) startStudio(r *sdktest.Request, st *studio) sdktest.Reply {
	if st.inUse != nil && !st.inUse.is(lightningapi.StudioInstanceStateFailed) {
		return wrongState("the Studio is not stopped")
	}
	machine, err := s.newInstance(st, fake.Body[lightningapi.StartStudioRequest](r).GetComputeConfig())
	if err != nil {
		return invalid(err.Error())
	}
	st.inUse, st.InstanceConfig = machine, configOf(machine)
	return done()
}

func stopStudio(_ *sdktest.Request, st *studio) sdktest.Reply {
	if st.inUse != nil {
		st.inUse.Phase = lightningapi.StudioInstanceStateStopping
	}
	st.requested = nil
	return done()
}

func (s *Server) requestSwitch(r *sdktest.Request, st *studio) sdktest.Reply {
	config := fake.Body[lightningapi.UpdateStudioInstanceConfigRequest](r).GetComputeConfig()
	if st.inUse.is(lightningapi.StudioInstanceStateRunning) {
		machine, err := s.newInstance(st, config)
		if err != nil {
			return invalid(err.Error())
		}
		st.requested = machine
	}
	st.InstanceConfig = &lightningapi.StudioInstanceConfig{ComputeConfig: config}
	return ok(st.InstanceConfig)
}

func (s *Server) confirmSwitch(_ *sdktest.Request, st *studio) sdktest.Reply {
	if !st.requested.is(lightningapi.StudioInstanceStateRunning) {
		return wrongState("no machine is ready to switch to")
	}
	st.inUse, st.requested = st.requested, nil
	st.inUse.SwitchedAt = s.now()
	return done()
}

func (s *Server) newInstance(st *studio, config *lightningapi.ComputeConfig) (*instance, error) {
	config.Name = cmp.Or(config.Name, st.GetInstanceConfig().GetComputeConfig().Name, "cpu-4")
	account := cmp.Or(config.CloudAccountOverride, st.CloudAccountID)
	machineType, soldElsewhere := s.machineType(account, config.Name)
	if machineType == nil {
		return nil, fmt.Errorf("unknown machine type %q", config.Name)
	}
	if soldElsewhere && machineType.GetResources().GPU > 0 {
		config.Name = "cpu-4" // as Lightning does, with no error
		machineType, _ = s.machineType(account, config.Name)
	}
	machine := &instance{failure: s.startFailure, StudioInstance: lightningapi.StudioInstance{
		StudioID: st.ID, StudioInstanceID: s.newID("instance"),
		CloudAccountID: account, CreationTimestamp: s.now(), Price: machineType.Cost,
		ComputeConfig: config, Phase: lightningapi.StudioInstanceStatePending,
		StartupStatus: &lightningapi.StudioStartupStatus{},
	}}
	s.startFailure = ""
	if config.Spot {
		machine.Price = cmp.Or(machineType.SpotPrice, machine.Price)
	}
	if machineType.OutOfCapacity {
		machine.failure = noCapacity
	}
	return machine, nil
}

func (m *instance) is(phase lightningapi.StudioInstanceState) bool {
	return m != nil && m.Phase == phase
}

func (m *instance) isActive() bool { return m != nil && !m.is(lightningapi.StudioInstanceStateFailed) }

func configOf(m *instance) *lightningapi.StudioInstanceConfig {
	return &lightningapi.StudioInstanceConfig{ComputeConfig: m.view().GetComputeConfig()}
}

func (m *instance) view() *lightningapi.StudioInstance {
	if m == nil {
		return nil
	}
	return &m.StudioInstance
}

// advance takes one step. The last of the files reach a machine only once it is in use.
func (m *instance) advance(inUse bool, now time.Time) {
	switch {
	case m.is(lightningapi.StudioInstanceStatePending) && m.failure != "":
		m.Phase, m.StatusMessage = lightningapi.StudioInstanceStateFailed, m.failure
	case m.is(lightningapi.StudioInstanceStatePending):
		m.Phase, m.StartupStatus.InitialRestoreFinished = lightningapi.StudioInstanceStateRunning, true
		m.StartTimestamp = now
	case m.is(lightningapi.StudioInstanceStateRunning) && inUse:
		m.StartupStatus.TopUpRestoreFinished = true
	}
}
