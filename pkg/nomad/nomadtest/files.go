package nomadtest

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type fileKey struct{ jobID, path string }

// AddOutput appends to what a task has written to its stdout or stderr, in every allocation of a job.
// It can be read once the task has started. The fake's logs do not rotate.
func (s *Server) AddOutput(jobID, task string, output nomadapi.LogType, text string) {
	s.AddFile(jobID, logPath(task, string(output)), text)
}

// AddFile adds a file, such as "alloc/data/result.json", to every allocation of a job. If there is
// one already, content is appended to it.
func (s *Server) AddFile(jobID, path, content string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.live.files[fileKey{jobID, cleanPath(path)}] += content
	s.next()
}

func logPath(task, output string) string { return fmt.Sprintf("alloc/logs/%s.%s.0", task, output) }

func cleanPath(name string) string { return path.Clean("/" + name)[1:] }

func (s *Server) handleFiles() {
	s.onFiles("Files.Stat", func(_ *request, _ *nomadapi.Allocation, at fileKey) reply {
		if content, isFile := s.live.files[at]; isFile {
			return ok(nomadapi.FileInfo{Name: path.Base(at.path), Size: int64(len(content))})
		}
		if len(s.entries(at)) > 0 {
			return ok(nomadapi.FileInfo{Name: path.Base(at.path), IsDir: true})
		}
		return sdktest.Text(http.StatusNotFound, noSuchFile(at))
	})
	s.onFiles("Files.List", func(_ *request, _ *nomadapi.Allocation, at fileKey) reply {
		if entries := s.entries(at); len(entries) > 0 {
			return ok(entries)
		}
		return sdktest.Text(http.StatusNotFound, noSuchFile(at))
	})
	s.onFiles("Files.Open", func(_ *request, _ *nomadapi.Allocation, at fileKey) reply {
		if content, isFile := s.live.files[at]; isFile {
			return sdktest.Text(http.StatusOK, content)
		}
		return sdktest.Text(http.StatusOK, noSuchFile(at)) // as Nomad does
	})
	s.onFiles("Files.Stream", func(r *request, _ *nomadapi.Allocation, at fileKey) reply {
		if _, isFile := s.live.files[at]; !isFile {
			return badRequest("%s", noSuchFile(at))
		}
		return s.streamFile(r, at, r.URL.Query().Get("follow") != "false")
	})
	s.onFiles("Files.StreamLogs", s.streamLogs)
	s.onFiles("Files.OpenLogs", s.streamLogs)
}

func (s *Server) onFiles(operation string, handler func(*request, *nomadapi.Allocation, fileKey) reply) {
	s.write(operation, func(r *request) reply {
		allocation := s.allocation(r.PathValue("allocID"))
		if allocation == nil {
			return sdktest.Text(http.StatusNotFound, fmt.Sprintf("Unknown allocation %q", r.PathValue("allocID")))
		}
		at := fileKey{allocation.JobID, cleanPath(r.URL.Query().Get("path"))}
		if strings.HasPrefix(at.path, "alloc/logs") {
			at.jobID = s.logsOwner(allocation)
		}
		return handler(r, allocation, at)
	})
}

func noSuchFile(at fileKey) string { return "stat " + at.path + ": no such file or directory" }

// entries lists a directory, which exists only if some file lies below it.
func (s *Server) entries(directory fileKey) []nomadapi.FileInfo {
	byName := map[string]nomadapi.FileInfo{}
	for at, content := range s.live.files {
		below, inside := strings.CutPrefix(at.path, strings.TrimPrefix(directory.path+"/", "/"))
		if !inside || at.jobID != directory.jobID {
			continue
		}
		name, _, isDir := strings.Cut(below, "/")
		info := nomadapi.FileInfo{Name: name, IsDir: isDir}
		if !isDir {
			info.Size = int64(len(content))
		}
		byName[name] = info
	}
	return slices.SortedFunc(maps.Values(byName), func(a, b nomadapi.FileInfo) int {
		return strings.Compare(a.Name, b.Name)
	})
}

func (s *Server) streamLogs(r *request, allocation *nomadapi.Allocation, _ fileKey) reply {
	query := r.URL.Query()
	task := query.Get("task")
	switch {
	case taskOf(allocation, task) == nil:
		return badRequest("unknown task name %q", task)
	case allocation.TaskStates[task].StartedAt.IsZero():
		return sdktest.Text(http.StatusNotFound, fmt.Sprintf("task %q not started yet. No logs available", task))
	}
	at := fileKey{s.logsOwner(allocation), logPath(task, query.Get("type"))}
	return s.streamFile(r, at, query.Get("follow") == "true")
}

func taskOf(allocation *nomadapi.Allocation, name string) *nomadapi.Task {
	tasks := groupOf(allocation).Tasks
	if i := slices.IndexFunc(tasks, func(t nomadapi.Task) bool { return t.Name == name }); i >= 0 {
		return &tasks[i]
	}
	return nil
}

// streamFile, like Nomad, goes on following after the task has ended.
func (s *Server) streamFile(r *request, at fileKey, follow bool) reply {
	query, size := r.URL.Query(), len(s.live.files[at])
	offset, _ := strconv.Atoi(query.Get("offset"))
	if query.Get("origin") == string(nomadapi.FileOriginEnd) {
		offset = size - offset
	}
	offset = min(max(offset, 0), size)
	return sdktest.Raw(func(w http.ResponseWriter, _ *http.Request) {
		for more := send(w, nil); more; {
			s.mu.Lock()
			s.await(r.Context(), func() bool { return !follow || len(s.live.files[at]) > offset })
			data := []byte(s.live.files[at][offset:])
			s.mu.Unlock()
			offset += len(data)
			if len(data) > 0 && query.Get("plain") != "true" {
				data, _ = json.Marshal(nomadapi.StreamFrame{File: at.path, Offset: int64(offset), Data: data}) // it cannot fail
			}
			more = send(w, data) && follow && r.Context().Err() == nil
		}
	})
}
