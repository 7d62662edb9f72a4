package lightningtest

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type studio struct {
	lightningapi.Studio
	inUse, requested *instance
	sessions         map[string]*session
}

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

func (s *Server) studio(r *sdktest.Request) *studio {
	return find(s.studios, func(st *studio) bool {
		return st.TeamspaceID == teamspaceOf(r) && st.ID == r.PathValue("studioID")
	})
}

func (s *Server) serveStudios() {
	s.handle("Studios.Create", s.createStudio)
	s.handle("Studios.List", s.listStudios)
	for operation, act := range map[string]action[studio]{
		"Studios.Get": func(_ *sdktest.Request, st *studio) sdktest.Reply { return ok(st.view()) },
		"Studios.Delete": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			s.studios = slices.DeleteFunc(s.studios, func(other *studio) bool { return other == st })
			return done()
		},
		"StudioRuns.Create": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			return ok(lightningapi.StudioRun{ID: s.newID("run"), StudioID: st.ID, CloudAccountID: st.CloudAccountID})
		},
		"Studios.GetStatus":            readStudioStatus,
		"Studios.Start":                s.startStudio,
		"Studios.Stop":                 stopStudio,
		"Studios.UpdateInstanceConfig": s.requestSwitch,
		"Studios.ConfirmSwitch":        confirmSwitch,
		"Studios.CancelSwitch": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			st.requested = nil
			return done()
		},
		"Studios.KeepAlive": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			if !st.inUse.is(lightningapi.StudioInstanceStateRunning) {
				return wrongState("the Studio is not running")
			}
			return done()
		},
	} {
		s.handle(operation, on("Studio", s.studio, act))
	}
}

func (s *Server) createStudio(r *sdktest.Request) sdktest.Reply {
	request, teamspaceID := fake.Body[lightningapi.CreateStudioRequest](r), teamspaceOf(r)
	if find(s.studios, func(st *studio) bool { return st.TeamspaceID == teamspaceID && st.Name == request.Name }) != nil {
		return taken(request.Name)
	}
	st := &studio{sessions: map[string]*session{}, Studio: lightningapi.Studio{
		ID: s.newID("studio"), Name: request.Name, DisplayName: request.DisplayName, TeamspaceID: teamspaceID, UserID: userID,
		CloudAccountID: cmp.Or(request.CloudAccountID, CloudAccountID),
		State:          lightningapi.StudioStateReady, CreatedAt: s.now(),
	}}
	for _, seed := range request.SeedFiles {
		s.files[fileKey{teamspaceID, st.ID, seed.Path}] = []byte(seed.Contents)
	}
	s.studios = append(s.studios, st)
	return ok(st.view())
}

func (s *Server) listStudios(r *sdktest.Request) sdktest.Reply {
	var found lightningapi.StudioPage
	for _, st := range s.studios {
		if st.TeamspaceID == teamspaceOf(r) && matches(r, "name", st.Name) && matches(r, "userId", st.UserID) {
			found.Studios = append(found.Studios, st.view())
		}
	}
	found.Studios, found.NextPageToken = page(r, found.Studios, "pageToken", "limit")
	return ok(found)
}

func (st *studio) view() lightningapi.Studio {
	view := st.Studio
	view.Status = &lightningapi.StudioStatus{InUse: st.inUse.view(), Requested: st.requested.view()}
	return view
}

func readStudioStatus(_ *sdktest.Request, st *studio) sdktest.Reply {
	reply := ok(st.view().Status)
	if st.inUse.is(lightningapi.StudioInstanceStateStopping) {
		st.inUse = nil
	}
	st.inUse.advance(true)
	st.requested.advance(false)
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
	st.inUse = machine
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

func confirmSwitch(_ *sdktest.Request, st *studio) sdktest.Reply {
	if !st.requested.is(lightningapi.StudioInstanceStateRunning) {
		return wrongState("no machine is ready to switch to")
	}
	st.inUse, st.requested = st.requested, nil
	return done()
}

func (s *Server) newInstance(st *studio, config *lightningapi.ComputeConfig) (*instance, error) {
	config.Name = cmp.Or(config.Name, st.GetInstanceConfig().GetComputeConfig().Name, "cpu-4")
	machineType := s.machineType(config.Name)
	if machineType == nil {
		return nil, fmt.Errorf("unknown machine type %q", config.Name)
	}
	machine := &instance{failure: s.startFailure, StudioInstance: lightningapi.StudioInstance{
		StudioID: st.ID, StudioInstanceID: s.newID("instance"),
		CloudAccountID: cmp.Or(config.CloudAccountOverride, st.CloudAccountID),
		ComputeConfig:  config, Phase: lightningapi.StudioInstanceStatePending,
		StartupStatus: &lightningapi.StudioStartupStatus{},
	}}
	s.startFailure = ""
	if machineType.OutOfCapacity {
		machine.failure = noCapacity
	}
	return machine, nil
}

func (m *instance) is(phase lightningapi.StudioInstanceState) bool {
	return m != nil && m.Phase == phase
}

func (m *instance) view() *lightningapi.StudioInstance {
	if m == nil {
		return nil
	}
	return &m.StudioInstance
}

// advance takes one step. The last of the files reach a machine only once it is in use.
func (m *instance) advance(inUse bool) {
	switch {
	case m.is(lightningapi.StudioInstanceStatePending) && m.failure != "":
		m.Phase, m.StatusMessage = lightningapi.StudioInstanceStateFailed, m.failure
	case m.is(lightningapi.StudioInstanceStatePending):
		m.Phase, m.StartupStatus.InitialRestoreFinished = lightningapi.StudioInstanceStateRunning, true
	case m.is(lightningapi.StudioInstanceStateRunning) && inUse:
		m.StartupStatus.TopUpRestoreFinished = true
	}
}
