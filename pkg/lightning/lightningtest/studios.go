package lightningtest

import (
	"cmp"
	"reflect"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type studio struct {
	lightningapi.Studio
	inUse, requested *instance
	sessions         map[string]*session
	runs             []lightningapi.StudioRun
}

func (s *Server) studio(r *sdktest.Request) *studio {
	return find(s.studios, func(st *studio) bool {
		return st.TeamspaceID == teamspaceOf(r) && st.ID == r.PathValue("studioID")
	})
}

func (s *Server) serveStudios() {
	s.handle("Studios.Create", s.createStudio)
	s.handle("Studios.List", s.listStudios,
		"name", "userId", "clusterId", "ids", "isFavorite", "activeOnly", "sortBy", "sortOrder", "pageToken", "limit")
	s.handle("Studios.ListInstances", s.listInstances, "userId", "orgId", "projectId", "clusterId", "pageToken", "limit")
	s.handle("StudioTemplates.List", func(*sdktest.Request) sdktest.Reply { return done() }, "orgId", "limit")
	s.handle("StudioTemplates.ListManaged", func(*sdktest.Request) sdktest.Reply {
		return ok(object{"templates": []lightningapi.StudioTemplate{{ID: "template-1", Name: "AI Studio", Managed: true}}})
	}, "orgId", "limit")
	s.handle("Studios.Stop", on("Studio", s.studio, stopStudio), "force")
	for operation, act := range map[string]action[studio]{
		"Studios.Get": func(_ *sdktest.Request, st *studio) sdktest.Reply { return ok(st.view()) },
		"Studios.Delete": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			s.studios = without(s.studios, st)
			return done()
		},
		"StudioRuns.Create": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			st.runs = append(st.runs, lightningapi.StudioRun{
				ID: s.newID("run"), StudioID: st.ID, CloudAccountID: st.CloudAccountID, CreatedAt: s.now(),
			})
			return ok(st.runs[len(st.runs)-1])
		},
		"StudioRuns.List": func(_ *sdktest.Request, st *studio) sdktest.Reply { return ok(object{"runs": st.runs}) },
		"Studios.GetInstanceConfig": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			return ok(st.GetInstanceConfig())
		},
		"Studios.Update":               s.updateStudio,
		"Studios.GetStatus":            s.readStudioStatus,
		"Studios.Start":                s.startStudio,
		"Studios.UpdateInstanceConfig": s.requestSwitch,
		"Studios.ConfirmSwitch":        s.confirmSwitch,
		"Studios.CancelSwitch": func(_ *sdktest.Request, st *studio) sdktest.Reply {
			if st.requested != nil {
				st.requested, st.InstanceConfig = nil, configOf(st.inUse)
			}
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
		State:          lightningapi.StudioStateReady, EnvironmentTemplateID: request.StudioEnvironmentTemplateID,
	}}
	st.CreatedAt = s.now()
	st.UpdatedAt = st.CreatedAt
	if request.ComputeName != "" {
		machine := &lightningapi.ComputeConfig{Name: request.ComputeName, Spot: request.Spot}
		st.InstanceConfig = &lightningapi.StudioInstanceConfig{ComputeConfig: machine}
	}
	for _, seed := range request.SeedFiles {
		s.put(fileKey{teamspaceID, st.ID, seed.Path}, "", []byte(seed.Contents))
	}
	s.studios = append(s.studios, st)
	return ok(st.view())
}

// updateStudio replaces every field that a request can hold, so whatever it leaves out is lost.
func (s *Server) updateStudio(r *sdktest.Request, st *studio) sdktest.Reply {
	next := fake.Body[lightningapi.Studio](r)
	stored, sent := reflect.ValueOf(&st.Studio).Elem(), reflect.ValueOf(next).Elem()
	for field := range reflect.TypeFor[lightningapi.UpdateStudioRequest]().Fields() {
		if target := stored.FieldByName(field.Name); target.CanSet() {
			target.Set(sent.FieldByName(field.Name))
		}
	}
	st.UpdatedAt = s.now()
	return ok(st.view())
}

func (s *Server) listStudios(r *sdktest.Request) sdktest.Reply {
	var found lightningapi.StudioPage
	for _, st := range s.studios {
		if st.TeamspaceID == teamspaceOf(r) && matches(r, "name", st.Name) && matches(r, "userId", st.UserID) &&
			matches(r, "clusterId", st.CloudAccountID) && matches(r, "ids", st.ID) &&
			matchesFlag(r, "isFavorite", st.IsFavorite) && allows(r, "activeOnly", st.inUse.isActive()) {
			found.Studios = append(found.Studios, st.view())
		}
	}
	sortItems(r, found.Studios, func(st lightningapi.Studio) string { return st.Name })
	found.Studios, found.NextPageToken = page(r, found.Studios, "pageToken", "limit")
	return ok(found)
}

func (st *studio) view() lightningapi.Studio {
	view := st.Studio
	view.Status = &lightningapi.StudioStatus{InUse: st.inUse.view(), Requested: st.requested.view()}
	return view
}
