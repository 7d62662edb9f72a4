package lightningtest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type model struct {
	lightningapi.Model
	versions []*modelVersion
	created  int
}

type modelVersion struct {
	lightningapi.ModelVersion
	// id stays the same when the version is renamed. Its files are kept under it, as a Studio's are.
	id    string
	model *model
}

func (v *modelVersion) key(path string) fileKey { return fileKey{v.TeamspaceID, v.id, path} }

func (s *Server) model(r *sdktest.Request) *model {
	return find(s.models, func(m *model) bool { return m.TeamspaceID == teamspaceOf(r) && m.ID == r.PathValue("modelID") })
}

func (s *Server) modelVersion(r *sdktest.Request) *modelVersion {
	if m := s.model(r); m != nil {
		return m.version(r.PathValue("version"))
	}
	return nil
}

// version returns nil if there is none. The default is the newest.
func (m *model) version(name string) *modelVersion {
	if name == "default" && len(m.versions) > 0 {
		return m.versions[len(m.versions)-1]
	}
	return find(m.versions, func(v *modelVersion) bool { return v.Version == name })
}

func (m *model) view() lightningapi.Model {
	view := m.Model
	if newest := m.version("default"); newest != nil {
		view.DefaultVersion, view.LatestVersion = &newest.ModelVersion, &newest.ModelVersion
	}
	return view
}

func (s *Server) serveModels() {
	s.handle("Models.Create", s.createModel)
	s.handle("Models.List", func(r *sdktest.Request) sdktest.Reply {
		var found lightningapi.ModelPage
		for _, m := range s.models {
			if m.TeamspaceID == teamspaceOf(r) && matches(r, "name", m.Name) {
				found.Models = append(found.Models, m.view())
			}
		}
		found.Models, found.NextPageToken = page(r, found.Models, "pageToken", "limit")
		return ok(found)
	}, "name", "pageToken", "limit")
	for operation, act := range map[string]action[model]{
		"Models.Get": func(_ *sdktest.Request, m *model) sdktest.Reply { return ok(m.view()) },
		"Models.Delete": func(_ *sdktest.Request, m *model) sdktest.Reply {
			s.models = without(s.models, m)
			return done()
		},
		"ModelVersions.Create": s.createVersion,
		"ModelVersions.List": func(_ *sdktest.Request, m *model) sdktest.Reply {
			var found []lightningapi.ModelVersion
			for _, v := range m.versions {
				found = append(found, v.ModelVersion)
			}
			return ok(object{"versions": found})
		},
	} {
		s.handle(operation, on("model", s.model, act))
	}
	for operation, act := range map[string]action[modelVersion]{
		"ModelVersions.Get": func(_ *sdktest.Request, v *modelVersion) sdktest.Reply { return ok(v.ModelVersion) },
		"ModelVersions.Delete": func(_ *sdktest.Request, v *modelVersion) sdktest.Reply {
			v.model.versions = without(v.model.versions, v)
			return done()
		},
		"ModelVersions.Update": func(r *sdktest.Request, v *modelVersion) sdktest.Reply {
			name := fake.Body[lightningapi.UpdateModelVersionRequest](r).Name
			if other := v.model.version(name); other != nil && other != v {
				return taken(name)
			}
			v.Version, v.UpdatedAt = cmp.Or(name, v.Version), s.now()
			return ok(v.ModelVersion)
		},
		"ModelVersions.Complete": func(_ *sdktest.Request, v *modelVersion) sdktest.Reply {
			v.UploadComplete, v.SizeBytes, v.UpdatedAt = true, s.fileList(v).SizeBytes, s.now()
			return done()
		},
		"ModelFiles.StartUpload":     s.startModelUpload,
		"ModelFiles.SignUploadParts": s.signModelParts,
		"ModelFiles.CompleteUpload":  s.completeModelUpload,
	} {
		s.handle(operation, on("model version", s.modelVersion, act))
	}
	s.handle("ModelFiles.GetURL", on("model version", s.modelVersion, s.signModelFile), "filepath")
	s.handle("ModelFiles.Lookup", s.lookUpModelFiles, "name", "version", "projectId", "projectName", "projectOwnerName")
}

func (s *Server) createModel(r *sdktest.Request) sdktest.Reply {
	request, now := fake.Body[lightningapi.CreateModelRequest](r), s.now()
	if request.Name == "" {
		return invalid("a name is required")
	}
	if find(s.models, func(m *model) bool { return m.TeamspaceID == teamspaceOf(r) && m.Name == request.Name }) != nil {
		return taken(request.Name)
	}
	m := &model{Model: lightningapi.Model{
		ID: s.newID("model"), Name: request.Name, Private: request.Private, TeamspaceID: teamspaceOf(r), UserID: userID,
		CreatedAt: now, UpdatedAt: now,
	}}
	s.models = append(s.models, m)
	return s.createVersion(r, m)
}

func (s *Server) createVersion(r *sdktest.Request, m *model) sdktest.Reply {
	request, now := fake.Body[lightningapi.CreateModelVersionRequest](r), s.now()
	m.created++
	name := cmp.Or(request.Version, fmt.Sprint("v", m.created))
	if m.version(name) != nil {
		return taken(name)
	}
	v := &modelVersion{id: s.newID("model-version"), model: m, ModelVersion: lightningapi.ModelVersion{
		ModelID: m.ID, Version: name, Index: m.created, Metadata: request.Metadata, TeamspaceID: m.TeamspaceID,
		CloudAccountID: cmp.Or(request.CloudAccountID, CloudAccountID), UserID: userID, CreatedAt: now, UpdatedAt: now,
	}}
	m.versions, m.UpdatedAt = append(m.versions, v), now
	return ok(v.ModelVersion)
}

func (s *Server) startModelUpload(r *sdktest.Request, v *modelVersion) sdktest.Reply {
	id, path := s.newID("upload"), fake.Body[lightningapi.StartModelFileUploadRequest](r).FilePath
	s.uploads[id] = &upload{key: v.key(path), ofModel: true, parts: map[int][]byte{}}
	return ok(object{"uploadId": id})
}

func (s *Server) signModelParts(r *sdktest.Request, _ *modelVersion) sdktest.Reply {
	id := r.PathValue("uploadID")
	if s.uploads[id] == nil {
		return notFound("upload")
	}
	var urls []object
	for _, number := range fake.Body[lightningapi.SignModelFileUploadPartsRequest](r).Parts {
		urls = append(urls, object{"partNumber": number, "url": s.sign("/parts", "upload", id, "part", number)})
	}
	return ok(object{"urls": urls})
}

func (s *Server) completeModelUpload(r *sdktest.Request, _ *modelVersion) sdktest.Reply {
	id, parts := r.PathValue("uploadID"), fake.Body[lightningapi.CompleteModelFileUploadRequest](r).Parts
	u := s.uploads[id]
	if u == nil {
		return notFound("upload")
	}
	for i, part := range parts {
		if content, found := u.parts[i+1]; !found || part.PartNumber != int64(i+1) || part.ETag != etag(content) {
			return invalid("the parts do not match those that were uploaded")
		}
	}
	u.count = len(parts)
	s.store(id)
	return done()
}

func (s *Server) signModelFile(r *sdktest.Request, v *modelVersion) sdktest.Reply {
	key := v.key(r.URL.Query().Get("filepath"))
	content, found := s.files[key].in("")
	if !found {
		return notFound("file")
	}
	address := sdk.Secret(s.signFile(key, ""))
	return ok(lightningapi.ModelFileURL{FilePath: key.path, Size: int64(len(content)), URL: address})
}

func (s *Server) lookUpModelFiles(r *sdktest.Request) sdktest.Reply {
	for _, m := range s.models {
		teamspace := s.teamspace(m.TeamspaceID)
		owner, isOrganization := strings.CutPrefix(teamspace.OwnerID, "org-")
		if !isOrganization {
			owner = Username
		}
		v := m.version(cmp.Or(r.URL.Query().Get("version"), "default"))
		if v != nil && m.Name == r.URL.Query().Get("name") && matches(r, "projectId", teamspace.ID) &&
			matches(r, "projectName", teamspace.Name) && matches(r, "projectOwnerName", owner) {
			return ok(s.fileList(v))
		}
	}
	return notFound("model version")
}

func (s *Server) fileList(v *modelVersion) lightningapi.ModelFileList {
	list := lightningapi.ModelFileList{
		TeamspaceID: v.TeamspaceID, ModelID: v.ModelID, Version: v.Version, UploadComplete: v.UploadComplete,
	}
	for key, file := range s.files {
		if content, found := file.in(""); found && key == v.key(key.path) {
			list.FilePaths, list.SizeBytes = append(list.FilePaths, key.path), list.SizeBytes+int64(len(content))
		}
	}
	slices.Sort(list.FilePaths)
	return list
}
