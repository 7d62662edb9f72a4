// Package lightningtest is a stateful fake of Lightning AI for tests and examples.
//
// It serves what the workflows of package lightning use: teamspaces, cloud accounts, machine types, Studios and their
// commands, jobs, multi-machine jobs, logs, deployments, files, models, secrets and sandboxes. Things move one step
// each time they are read; the clock, which SetClock sets, only gives them their times. A filter that the fake cannot
// apply is reported by Err. Give any other operation a behaviour with Handle or Script.
package lightningtest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// What a new server holds.
const (
	// Teamspace names the first teamspace, as Client.ResolveTeamspace takes it.
	Teamspace = "acme/research"
	// TeamspaceID is that teamspace's ID.
	TeamspaceID = "teamspace-1"
	// CloudAccountID is the default cloud account of every teamspace.
	// It offers cpu-4, lit-t4-1 and lit-h100-8, which is out of capacity.
	CloudAccountID = "lightning-cloud"
	// Username is the caller's name. Teamspaces with this owner belong to the caller, and all others to organizations.
	Username = "dev"
)

// Server is a fake Lightning AI. It is safe for concurrent use.
type Server struct {
	*sdktest.Server
	// storage stands for the object store behind signed URLs, which is another origin.
	storage *httptest.Server

	mu     sync.Mutex
	counts map[string]int

	organizations []lightningapi.Organization
	teamspaces    []*lightningapi.Teamspace
	cloudAccounts []*cloudAccount

	studios      []*studio
	startFailure string
	commands     map[string]lightningapi.StudioCommandOutput

	jobs         []*job
	groups       []*group
	plans        map[string]*plan
	deployments  []*deployment
	logs         []logLine
	followers    map[*follower]bool
	runsCommands bool
	background   *fake.Background

	files     map[fileKey]copies
	uploads   map[string]*upload
	signature int

	models    []*model
	secrets   []*secret
	sandboxes []*sandbox
}

// NewServer starts a fake with one teamspace and one cloud account. The caller must close it.
func NewServer() *Server {
	s := &Server{
		Server:    sdktest.NewServer("lightning"),
		counts:    map[string]int{},
		commands:  map[string]lightningapi.StudioCommandOutput{},
		plans:     map[string]*plan{},
		followers: map[*follower]bool{},
		files:     map[fileKey]copies{},
		uploads:   map[string]*upload{},
	}
	s.background = fake.NewBackground(s.Server)
	s.serveTeamspaces()
	s.serveCloudAccounts()
	s.serveStudios()
	s.serveCommands()
	s.serveJobs()
	s.serveMultiMachineJobs()
	s.serveLogs()
	s.serveDeployments()
	s.serveFiles()
	s.serveModels()
	s.serveSecrets()
	s.serveSandboxes()
	s.startStorage()
	return s
}

// Close stops the server, its storage, and the commands that it runs.
func (s *Server) Close() {
	s.Server.Close()
	s.storage.CloseClientConnections()
	s.storage.Close()
}

// handle gives an operation a behaviour that runs under the lock, in a teamspace that exists.
// applied names the query parameters that it honours.
func (s *Server) handle(operation string, handler sdktest.Handler, applied ...string) {
	handler = fake.Filters(handler, applied...)
	s.Handle(operation, fake.Locked(&s.mu, func(r *sdktest.Request) sdktest.Reply {
		if id := teamspaceOf(r); id != "" && s.teamspace(id) == nil {
			return notFound("teamspace")
		}
		return handler(r)
	}))
}

// An action handles a request for one object.
type action[T any] = func(*sdktest.Request, *T) sdktest.Reply

// on returns a handler that runs act on the object that a request names.
func on[T any](kind string, lookUp func(*sdktest.Request) *T, act action[T]) sdktest.Handler {
	return func(r *sdktest.Request) sdktest.Reply {
		target := lookUp(r)
		if target == nil {
			return notFound(kind)
		}
		return act(r, target)
	}
}

func find[T any](items []*T, matches func(*T) bool) *T {
	for _, item := range items {
		if matches(item) {
			return item
		}
	}
	return nil
}

func without[T any](items []*T, item *T) []*T {
	return slices.DeleteFunc(items, func(other *T) bool { return other == item })
}

func (s *Server) newID(kind string) string {
	s.counts[kind]++
	return fmt.Sprintf("%s-%d", kind, s.counts[kind])
}

func (s *Server) now() time.Time { return s.Now().UTC() }

func teamspaceOf(r *sdktest.Request) string { return r.PathValue("teamspaceID") }

type object = map[string]any

func ok(v any) sdktest.Reply { return sdktest.JSON(http.StatusOK, v) }

func done() sdktest.Reply { return ok(object{}) }

func failure(status, code int, message string) sdktest.Reply {
	return sdktest.JSON(status, lightningapi.RPCStatus{Code: code, Message: message})
}

func invalid(message string) sdktest.Reply { return failure(http.StatusBadRequest, 3, message) }

func notFound(kind string) sdktest.Reply { return failure(http.StatusNotFound, 5, kind+" not found") }

func taken(name string) sdktest.Reply {
	return failure(http.StatusConflict, 6, fmt.Sprintf("the name %q is taken", name))
}

func wrongState(message string) sdktest.Reply {
	return failure(http.StatusPreconditionFailed, 9, message)
}
