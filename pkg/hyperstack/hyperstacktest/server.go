// Package hyperstacktest provides a fake Hyperstack for tests.
//
// The fake keeps VMs, SSH keys, volumes, clusters and node groups, and refuses what Hyperstack's documentation says it
// refuses. A change moves one step each time its resource is read; [sdktest.Server.SetClock] sets only the times that
// objects show. A filter that the fake cannot apply is reported by [sdktest.Server.Err].
// Any other operation needs [sdktest.Server.Handle] or [sdktest.Server.Script].
package hyperstacktest

import (
	"errors"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// The names of what a new server already has.
const (
	// Region holds the environment, and every flavor that the server starts with.
	Region = "CANADA-1"
	// Environment is an environment in [Region]. A real account may not have one of this name.
	Environment = "default"
	// Keypair is an SSH key in [Environment].
	Keypair = "default-key"
	// Image is a name that the fake boots, as it does any name. The catalogue has Hyperstack's longer ones.
	Image = "Ubuntu Server 24.04 LTS"
	// GPUImage is an image in the catalogue with NVIDIA's driver, CUDA and Docker.
	GPUImage = "Ubuntu Server 24.04 LTS R570 CUDA 12.8 with Docker"
	// CPUFlavor is a flavor without GPUs, which can also run a cluster's control plane.
	CPUFlavor = "n1-cpu-small"
	// GPUFlavor is a flavor with one H100.
	GPUFlavor = "n3-H100x1"
	// KubernetesVersion is the version that clusters can run.
	KubernetesVersion = "1.35.1"
)

// A Server is a fake Hyperstack on a loopback port. It is safe for concurrent use.
type Server struct {
	*sdktest.Server

	mu           sync.Mutex
	lastID       int
	environments []hyperstackapi.Environment
	flavors      []hyperstackapi.Flavor
	prices       []hyperstackapi.Price
	images       []hyperstackapi.Image
	keypairs     map[int]hyperstackapi.Keypair
	templates    map[int]hyperstackapi.Template
	vms          map[int]*vm
	volumes      map[int]*volume
	clusters     map[int]*cluster
	logRequests  map[int]*logRequest
	failingVMs   map[string]bool
	failures     map[string]string // by cluster name
}

// NewServer starts a fake with an environment, an SSH key, images and a few priced flavors. The caller must close it.
func NewServer() *Server {
	s := &Server{
		Server:      sdktest.NewServer("hyperstack"),
		keypairs:    map[int]hyperstackapi.Keypair{},
		templates:   map[int]hyperstackapi.Template{},
		vms:         map[int]*vm{},
		volumes:     map[int]*volume{},
		clusters:    map[int]*cluster{},
		logRequests: map[int]*logRequest{},
		failingVMs:  map[string]bool{},
		failures:    map[string]string{},
	}
	s.serveCatalog()
	s.serveImages()
	s.servePrices()
	s.serveKeypairs()
	s.serveTemplates()
	s.serveVMs()
	s.serveVMActions()
	s.serveVolumes()
	s.serveClusters()
	s.serveNodeGroups()
	s.stockCatalog()
	return s
}

// Options point a client at the server, with a key, fast polling and no effective rate limit.
func (s *Server) Options() []sdk.Option {
	return append(s.Server.Options(), sdk.WithRateLimit(100_000, time.Second))
}

// payload holds the members of a reply beside status and message.
type payload map[string]any

// An action handles a request for one resource.
type action[T any] func(*sdktest.Request, *T) (payload, error)

// handle runs behaviour under the lock, and wraps its outcome in Hyperstack's envelopes.
func (s *Server) handle(operation string, behaviour func(*sdktest.Request) (payload, error)) {
	s.respond(operation, func(r *sdktest.Request) sdktest.Reply {
		members, err := behaviour(r)
		if err != nil {
			refused := &refusal{http.StatusBadRequest, "bad_request", err.Error()}
			errors.As(err, &refused)
			return refused.reply()
		}
		body := payload{"status": true, "message": "Done."}
		maps.Copy(body, members)
		return sdktest.JSON(successStatus(operation), body)
	})
}

func (s *Server) respond(operation string, handler sdktest.Handler) {
	s.Handle(operation, fake.Filters(fake.Locked(&s.mu, func(r *sdktest.Request) sdktest.Reply {
		if r.Header.Get("api_key") == "" {
			return (&refusal{http.StatusUnauthorized, "unauthorized", "The api_key header is missing."}).reply()
		}
		return handler(r)
	}), filters[operation]...))
}

// filters lists the query parameters that each operation applies.
var filters = map[string][]string{
	"Clusters.List":     {"page", "pageSize", "search", "environment"},
	"Environments.List": {"page", "pageSize", "search"},
	"Flavors.List":      {"region"},
	"Images.List":       {"page", "per_page", "search", "region", "include_public"},
	"Keypairs.List":     {"page", "pageSize", "search"},
	"Templates.List":    {"visibility"},
	"VMs.GetLogs":       {"request_id"},
	"VMs.Hibernate":     {"retain_ip"},
	"VMs.List":          {"page", "pageSize", "search", "environment", "exact_environment_match"},
	"Volumes.List":      {"page", "pageSize", "search", "environment"},
}

func successStatus(operation string) int {
	switch operation {
	case "Clusters.Create", "NodeGroups.Create", "Nodes.Create", "Templates.Create":
		return http.StatusCreated
	default:
		return http.StatusOK
	}
}

func (s *Server) newID() int {
	s.lastID++
	return s.lastID
}

// pathID needs no error: the request has been checked against the spec.
func pathID(r *sdktest.Request, name string) int {
	id, _ := strconv.Atoi(r.PathValue(name))
	return id
}

func (s *Server) now() time.Time { return s.Now().UTC().Truncate(time.Second) }
