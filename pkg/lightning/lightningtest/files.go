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

// copies holds a file's content in each cloud account. The one under "" is in all of them.
type copies map[string][]byte

// in returns the content that a request for a cloud account sees. A request for "" sees every account.
func (c copies) in(account string) (content []byte, found bool) {
	for _, holder := range slices.Sorted(maps.Keys(c)) {
		if overlap(holder, account) {
			return c[holder], true
		}
	}
	return nil, false
}

func (c copies) remove(account string) {
	maps.DeleteFunc(c, func(holder string, _ []byte) bool { return overlap(holder, account) })
}

func overlap(a, b string) bool { return a == "" || b == "" || a == b }

func accountOf(r *sdktest.Request) string { return r.URL.Query().Get("clusterId") }

// SetFile stores a file, under exactly the path given. Without a CloudAccountID, every cloud account has it.
func (s *Server) SetFile(drive lightning.Drive, path string, content []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.put(fileKey{drive.TeamspaceID, drive.StudioID, path}, drive.CloudAccountID, slices.Clone(content))
}

// File returns the content of a stored file.
func (s *Server) File(drive lightning.Drive, path string) (content []byte, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	content, found = s.files[fileKey{drive.TeamspaceID, drive.StudioID, path}].in(drive.CloudAccountID)
	return slices.Clone(content), found
}

func (s *Server) put(key fileKey, account string, content []byte) {
	if s.files[key] == nil {
		s.files[key] = copies{}
	}
	s.files[key].remove(account)
	s.files[key][account] = content
}

func (s *Server) serveFiles() {
	for _, scope := range []string{
		"/v1/projects/{teamspaceID}/artifacts", "/v1/projects/{teamspaceID}/artifacts/cloudspaces/{studioID}",
	} {
		s.handle("GET "+scope+"/trees/{path...}", s.listFiles, "clusterId", "recursive", "cursor", "atMost")
		s.handle("DELETE "+scope+"/trees/{path...}", s.deleteFolder, "clusterId")
		s.handle("GET "+scope+"/blobs/{path...}", s.redirectToFile, "clusterId")
		s.handle("DELETE "+scope+"/blobs/{path...}", s.deleteFile, "clusterId")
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
	for key, file := range s.files {
		relative, inside := key.below(folder)
		content, found := file.in(accountOf(r))
		if !inside || !found {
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
	if _, found := s.files[key].in(accountOf(r)); !found {
		return fileError(http.StatusNotFound, "no such file")
	}
	return sdktest.Text(http.StatusFound, "").WithHeader("Location", s.signFile(key, accountOf(r)))
}

func (s *Server) deleteFile(r *sdktest.Request) sdktest.Reply {
	key := keyOf(r, r.PathValue("path"))
	if _, found := s.files[key].in(accountOf(r)); !found {
		return fileError(http.StatusNotFound, "no such file")
	}
	s.files[key].remove(accountOf(r))
	return done()
}

func (s *Server) deleteFolder(r *sdktest.Request) sdktest.Reply {
	s.deleteBelow(keyOf(r, r.PathValue("path")), accountOf(r))
	return done()
}

func (s *Server) deleteBelow(folder fileKey, account string) {
	for key, file := range s.files {
		if _, inside := key.below(folder); inside {
			file.remove(account)
		}
	}
}
