package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
)

// The jobs all run at the start, and end one by one after firstEnd.
const (
	jobCount    = 1000
	firstEnd    = 5 * time.Second
	endInterval = 5 * time.Millisecond
	firstIndex  = 10
)

// usage is what the waits asked of the server.
type usage struct {
	Requests float64
	// Connections is the most that had a request under way at one time.
	Connections float64
}

// timedJobs is as much of an agent as waiting for batch jobs needs. It has no limit on connections.
type timedJobs struct {
	mu      sync.Mutex
	started time.Time
	active  float64
	used    usage
}

func (s *timedJobs) handle(mux *http.ServeMux) {
	mux.HandleFunc("PUT /bench/jobs", func(http.ResponseWriter, *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.started, s.used = time.Now(), usage{}
	})
	mux.HandleFunc("GET /bench/jobs", func(w http.ResponseWriter, _ *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		_ = json.NewEncoder(w).Encode(s.used)
	})
	mux.Handle("GET /v1/job/{id}", s.counted(s.job))
	mux.Handle("GET /v1/job/{id}/allocations", s.counted(s.allocations))
	mux.Handle("GET /v1/job/{id}/evaluations", s.counted(func(*http.Request, time.Time) (any, int) {
		return []nomadapi.Evaluation{}, firstIndex
	}))
	mux.Handle("POST /v1/jobs/statuses", s.counted(s.overviews))
}

func (s *timedJobs) counted(answer func(r *http.Request, started time.Time) (body any, index int)) http.HandlerFunc {
	count := func(requests, active float64) time.Time {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.active += active
		s.used = usage{s.used.Requests + requests, max(s.used.Connections, s.active)}
		return s.started
	}
	return func(w http.ResponseWriter, r *http.Request) {
		body, index := answer(r, count(1, 1))
		defer count(0, -1)
		setHeaders(w)
		w.Header().Set("X-Nomad-Index", strconv.Itoa(index))
		_ = json.NewEncoder(w).Encode(body)
	}
}

func requestedIndex(r *http.Request) int {
	index, _ := strconv.Atoi(r.URL.Query().Get("index"))
	return index
}

func jobNumber(id string) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(id, "wait-"))
	return n
}

func endOf(n int, started time.Time) time.Time {
	return started.Add(firstEnd + time.Duration(n)*endInterval)
}

// blockUntilEnd holds a blocking query until job n has ended.
func blockUntilEnd(r *http.Request, n int, started time.Time) {
	if requestedIndex(r) >= firstIndex {
		select {
		case <-time.After(time.Until(endOf(n, started))):
		case <-r.Context().Done():
		}
	}
}

// stateOf returns a job and its allocation as they are now. The end of job n has the index firstIndex+n+1.
func stateOf(id string, started time.Time) (*nomadapi.Job, nomadapi.AllocationStub) {
	n := jobNumber(id)
	job := &nomadapi.Job{
		ID: id, Namespace: "default", Type: nomadapi.JobTypeBatch, Status: nomadapi.JobStatusRunning,
		CreateIndex: firstIndex, JobModifyIndex: firstIndex, ModifyIndex: firstIndex,
		TaskGroups: []nomadapi.TaskGroup{{Name: "load", Count: new(1), Tasks: []nomadapi.Task{{Name: "run"}}}},
	}
	allocation := nomadapi.AllocationStub{
		ID: fmt.Sprintf("%08x-0000-4000-8000-000000000000", n), Name: id + ".load[0]", JobID: id, TaskGroup: "load",
		DesiredStatus: "run", ClientStatus: nomadapi.AllocationClientStatusRunning, CreateIndex: firstIndex,
		TaskStates: map[string]nomadapi.TaskState{"run": {State: nomadapi.TaskStatusRunning, StartedAt: started}},
	}
	if end := endOf(n, started); !time.Now().Before(end) {
		job.Status, job.ModifyIndex = nomadapi.JobStatusDead, uint64(firstIndex+n+1)
		allocation.ClientStatus = nomadapi.AllocationClientStatusComplete
		allocation.TaskStates["run"] = nomadapi.TaskState{
			State: nomadapi.TaskStatusDead, StartedAt: started, FinishedAt: end,
			Events: []nomadapi.TaskEvent{{Type: "Terminated", Time: end}},
		}
	}
	allocation.ModifyIndex = job.ModifyIndex
	return job, allocation
}

func (s *timedJobs) job(r *http.Request, started time.Time) (any, int) {
	job, _ := stateOf(r.PathValue("id"), started)
	return job, int(job.ModifyIndex)
}

func (s *timedJobs) allocations(r *http.Request, started time.Time) (any, int) {
	blockUntilEnd(r, jobNumber(r.PathValue("id")), started)
	_, allocation := stateOf(r.PathValue("id"), started)
	return []nomadapi.AllocationStub{allocation}, int(allocation.ModifyIndex)
}

func (s *timedJobs) overviews(r *http.Request, started time.Time) (any, int) {
	var request nomadapi.JobOverviewsRequest
	_ = json.NewDecoder(r.Body).Decode(&request) // an empty list keeps the waits from ending, which shows
	blockUntilEnd(r, requestedIndex(r)-firstIndex, started)
	index, overviews := firstIndex, []nomadapi.JobOverview{}
	for _, wanted := range request.Jobs {
		job, allocation := stateOf(wanted.ID, started)
		index = max(index, int(job.ModifyIndex))
		overviews = append(overviews, nomadapi.JobOverview{
			ID: job.ID, Namespace: job.Namespace, Type: job.Type, ModifyIndex: job.ModifyIndex,
			Allocs: []nomadapi.JobOverviewAllocation{{ID: allocation.ID, ClientStatus: allocation.ClientStatus}},
		})
	}
	return overviews, index
}
