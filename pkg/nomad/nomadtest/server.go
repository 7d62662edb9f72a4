// Package nomadtest is a fake Nomad agent that runs inside a test.
//
// It keeps jobs, evaluations, allocations, nodes, namespaces and variables, with pages, blocking
// queries and Nomad's own error statuses. Nothing is executed, and no clock drives it: each read of
// a job, evaluation or allocation moves the work on by one step, and [sdktest.Server.SetClock] only
// sets the times that objects carry. With [Server.RunCommands], the tasks' commands really run.
// The fake also has plans, events, deployments, dispatch, drains, locks, files, logs and commands.
// Any other operation can be given a behaviour with [sdktest.Server.Handle] or [sdktest.Server.Script].
package nomadtest

import (
	"context"
	"fmt"
	"net/http"
	"sync"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

const defaultNamespace = "default"

// Server is a fake agent. It starts with the namespace "default" and one ready Linux node in the
// datacenter "dc1", which has 20,000 MHz and 32 GiB. It is safe for concurrent use.
type Server struct {
	*sdktest.Server

	mu sync.Mutex
	// index counts changes, and changed is closed and replaced at each.
	index   uint64
	changed chan struct{}
	lastID  int

	namespaces map[string]*nomadapi.Namespace
	variables  map[key]*nomadapi.Variable
	jobs       map[key]*nomadapi.Job
	versions   map[key][]nomadapi.Job // newest first
	parsed     map[string]*nomadapi.Job
	exitCodes  map[taskKey][]int
	held       map[string]bool
	// These are oldest first.
	nodes       []*nomadapi.Node
	evaluations []*nomadapi.Evaluation
	allocations []*nomadapi.Allocation

	// steps each move some work on, and observers hear of each change. Both run with mu held.
	steps     []func()
	observers []func(nomadapi.Event)
	live      liveState

	background *fake.Background
	// kills ends the commands of an allocation, by its ID. It is nil unless commands really run.
	kills map[string]context.CancelFunc
}

type (
	request = sdktest.Request
	reply   = sdktest.Reply
)

// key identifies a job or variable.
type key struct{ namespace, id string }

// NewServer starts a fake agent on a loopback port. The caller must close it.
func NewServer() *Server {
	s := &Server{
		Server:  sdktest.NewServer("nomad"),
		index:   1,
		changed: make(chan struct{}),
		namespaces: map[string]*nomadapi.Namespace{
			defaultNamespace: {Name: defaultNamespace, CreateIndex: 1, ModifyIndex: 1},
		},
		variables: map[key]*nomadapi.Variable{},
		jobs:      map[key]*nomadapi.Job{},
		versions:  map[key][]nomadapi.Job{},
		parsed:    map[string]*nomadapi.Job{},
		exitCodes: map[taskKey][]int{},
		held:      map[string]bool{},
	}
	s.background = fake.NewBackground(s.Server)
	s.steps = []func(){s.stepAllocations, s.stepEvaluations}
	s.handleCluster()
	s.handleJobs()
	s.handleAllocations()
	s.handleVariables()
	s.handleLive()
	s.AddNode(nomadapi.Node{Name: "node-1"})
	return s
}

// Options point a client at the server, and undo what the NOMAD_ variables would set.
func (s *Server) Options() []sdk.Option {
	return append(s.Server.Options(), sdk.WithQuery("namespace"), sdk.WithQuery("region"), sdk.WithHeader("Authorization"))
}

// next starts a change, wakes the blocking queries and returns the change's index.
func (s *Server) next() uint64 {
	s.index++
	close(s.changed)
	s.changed = make(chan struct{})
	return s.index
}

// publish tells the observers of the current change. Its payload points to live state, which they must copy.
func (s *Server) publish(topic nomadapi.Topic, cause string, object key, payload nomadapi.EventPayload) {
	for _, observe := range s.observers {
		observe(nomadapi.Event{
			Topic: topic, Type: cause, Key: object.id, Namespace: object.namespace, Index: s.index, Payload: &payload,
		})
	}
}

// advance moves all work on by one step, and reports whether there was any.
func (s *Server) advance() bool {
	before := s.index
	for _, step := range s.steps {
		step()
	}
	return s.index != before
}

// newID returns a UUID that sorts after all earlier ones.
func (s *Server) newID() string {
	s.lastID++
	return fmt.Sprintf("%08x-0000-4000-8000-%012x", s.lastID, s.lastID)
}

func ok(body any) reply { return sdktest.JSON(http.StatusOK, body) }

func notFound(kind string) reply { return sdktest.Text(http.StatusNotFound, kind+" not found") }

// found answers with object, or with a 404 if it is nil.
func found[T any](kind string, object *T) reply {
	if object == nil {
		return notFound(kind)
	}
	return ok(object)
}

func badRequest(format string, args ...any) reply {
	return sdktest.Text(http.StatusBadRequest, fmt.Sprintf(format, args...))
}

// refuse answers a caller's mistake with a 500, as Nomad does for most.
func refuse(format string, args ...any) reply {
	return sdktest.Text(http.StatusInternalServerError, fmt.Sprintf(format, args...))
}
