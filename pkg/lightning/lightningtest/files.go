package lightningtest

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/computekit/computekit/pkg/lightning"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type fileKey struct{ teamspaceID, studioID, path string }

// SetFile stores a file, under exactly the path given.
func (s *Server) SetFile(drive lightning.Drive, path string, content []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.files[fileKey{drive.TeamspaceID, drive.StudioID, path}] = slices.Clone(content)
}

// File returns the content of a stored file.
func (s *Server) File(drive lightning.Drive, path string) (content []byte, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	content, found = s.files[fileKey{drive.TeamspaceID, drive.StudioID, path}]
	return slices.Clone(content), found
}

func (s *Server) serveFiles() {
	for _, scope := range []string{
		"/v1/projects/{teamspaceID}/artifacts", "/v1/projects/{teamspaceID}/artifacts/cloudspaces/{studioID}",
	} {
		s.handle("GET "+scope+"/trees/{path...}", s.listFiles)
		s.handle("DELETE "+scope+"/trees/{path...}", s.deleteFolder)
		s.handle("GET "+scope+"/blobs/{path...}", s.redirectToFile)
		s.handle("DELETE "+scope+"/blobs/{path...}", s.deleteFile)
		s.handle("POST "+scope+"/blobs", s.signUpload)
		s.handle("POST "+scope+"/blobs/complete", s.completeUpload)
	}
}

func keyOf(r *sdktest.Request, path string) fileKey {
	return fileKey{teamspaceOf(r), r.PathValue("studioID"), path}
}

// below returns the file's path relative to a folder, if it is inside.
func (k fileKey) below(folder fileKey) (relative string, inside bool) {
	if k.teamspaceID != folder.teamspaceID || k.studioID != folder.studioID {
		return "", false
	}
	if folder.path == "" {
		return k.path, true
	}
	return strings.CutPrefix(k.path, folder.path+"/")
}

// fileError answers as the file routes do, without a gRPC code.
func fileError(status int, message string) sdktest.Reply {
	return sdktest.JSON(status, object{"error": message})
}

func (s *Server) listFiles(r *sdktest.Request) sdktest.Reply {
	folder, entries := keyOf(r, r.PathValue("path")), map[string]object{}
	for key, content := range s.files {
		relative, inside := key.below(folder)
		if !inside {
			continue
		}
		if first, _, nested := strings.Cut(relative, "/"); nested && r.URL.Query().Get("recursive") != "true" {
			entries[first] = object{"path": first, "type": "tree"}
		} else {
			entries[relative] = object{"path": relative, "type": "blob", "size": len(content)}
		}
	}
	if len(entries) == 0 && folder.path != "" {
		return fileError(http.StatusNotFound, "no such folder")
	}
	paths, next := page(r, slices.Sorted(maps.Keys(entries)), "cursor", "atMost")
	tree := make([]object, len(paths))
	for i, path := range paths {
		tree[i] = entries[path]
	}
	return ok(object{"tree": tree, "nextCursor": next})
}

func (s *Server) redirectToFile(r *sdktest.Request) sdktest.Reply {
	key := keyOf(r, r.PathValue("path"))
	if _, found := s.files[key]; !found {
		return fileError(http.StatusNotFound, "no such file")
	}
	location := s.sign("/files", "teamspace", key.teamspaceID, "studio", key.studioID, "path", key.path)
	return sdktest.Text(http.StatusFound, "").WithHeader("Location", location)
}

func (s *Server) deleteFile(r *sdktest.Request) sdktest.Reply {
	key := keyOf(r, r.PathValue("path"))
	if _, found := s.files[key]; !found {
		return fileError(http.StatusNotFound, "no such file")
	}
	delete(s.files, key)
	return done()
}

func (s *Server) deleteFolder(r *sdktest.Request) sdktest.Reply {
	maps.DeleteFunc(s.files, func(key fileKey, _ []byte) bool {
		_, inside := key.below(keyOf(r, r.PathValue("path")))
		return inside
	})
	return done()
}
