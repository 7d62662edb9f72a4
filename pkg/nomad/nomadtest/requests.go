package nomadtest

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// commonParameters may come with any request. Like Nomad, the fake ignores those that an operation does not have.
var commonParameters = []string{
	"namespace", "region", "stale", "index", "wait", "filter", "prefix", "reverse", "per_page", "next_token",
}

// parameters lists the others that each operation honours, or that change nothing in a fake.
var parameters = map[string][]string{
	"Allocations.Exec":           {"task", "command", "tty"},
	"Allocations.List":           {"task_states"},
	"Evaluations.List":           {"job", "status"},
	"Events.Stream":              {"topic"},
	"Files.List":                 {"path"},
	"Files.Open":                 {"path"},
	"Files.OpenLogs":             {"task", "type", "follow", "offset", "origin", "plain"},
	"Files.Stat":                 {"path"},
	"Files.Stream":               {"path", "offset", "origin", "follow"},
	"Files.StreamLogs":           {"task", "type", "follow", "offset", "origin"},
	"Jobs.Delete":                {"purge", "global", "eval_priority", "no_shutdown_delay"},
	"Jobs.Dispatch":              {"idempotency_token"},
	"Jobs.ExecAction":            {"action", "allocID", "task", "group", "tty", "command"},
	"Jobs.GetOverviews":          {"include_children"},
	"Jobs.List":                  {"meta"},
	"Jobs.ListAllocations":       {"all"},
	"Jobs.ListDeployments":       {"all"},
	"Nodes.List":                 {"resources", "os"},
	"Variables.AcquireLock":      {"lock-acquire"},
	"Variables.CompareAndDelete": {"cas"},
	"Variables.CompareAndSet":    {"cas"},
	"Variables.ReleaseLock":      {"lock-release"},
	"Variables.RenewLock":        {"lock-renew"},
}

// handle gives an operation a handler, and has Err report any parameter that the handler would ignore.
func (s *Server) handle(operation string, handler sdktest.Handler) {
	s.Handle(operation, fake.Filters(handler, slices.Concat(commonParameters, parameters[operation])...))
}

// write gives an operation a handler that runs with the lock held.
func (s *Server) write(operation string, handler sdktest.Handler) {
	s.handle(operation, fake.Locked(&s.mu, func(r *request) reply {
		return handler(r).WithHeader("X-Nomad-Index", strconv.FormatUint(s.index, 10))
	}))
}

// read is write for an operation that can block. All queries share one index, so any change ends them.
func (s *Server) read(operation string, handler sdktest.Handler) {
	s.write(operation, func(r *request) reply {
		query := r.URL.Query()
		index, err := strconv.ParseUint(cmp.Or(query.Get("index"), "0"), 10, 64)
		if err != nil {
			return badRequest("Invalid index")
		}
		wait, err := time.ParseDuration(cmp.Or(query.Get("wait"), "5m"))
		if err != nil {
			return badRequest("Invalid wait time")
		}
		ctx, cancel := context.WithTimeout(r.Context(), wait)
		defer cancel()
		s.await(ctx, func() bool { return s.index > index })
		return handler(r).WithHeader("X-Nomad-KnownLeader", "true").WithHeader("X-Nomad-LastContact", "0")
	})
}

// poll is read for an operation that moves the work on by a step before it answers.
func (s *Server) poll(operation string, handler sdktest.Handler) {
	s.read(operation, func(r *request) reply {
		if !r.URL.Query().Has("index") {
			s.advance()
		}
		return handler(r)
	})
}

// await moves the work on until ready holds or ctx ends. It lets go of the lock while there is none.
func (s *Server) await(ctx context.Context, ready func() bool) {
	for !ready() && ctx.Err() == nil {
		if s.advance() {
			continue
		}
		changed := s.changed
		s.mu.Unlock()
		select {
		case <-changed:
		case <-ctx.Done():
		}
		s.mu.Lock()
	}
}

// withBody decodes the request's body for a handler.
func withBody[T any](handler func(*request, *T) reply) sdktest.Handler {
	return func(r *request) reply {
		body := new(T)
		if err := r.Decode(body); err != nil {
			return badRequest("%v", err)
		}
		return handler(r, body)
	}
}

func namespaceOf(r *request) string {
	return cmp.Or(r.URL.Query().Get("namespace"), defaultNamespace)
}

// listed reports whether an object passes the request's namespace and prefix.
func listed(r *request, object key) bool {
	namespace := namespaceOf(r)
	inScope := object.namespace == "" || namespace == "*" || namespace == object.namespace
	return inScope && strings.HasPrefix(object.id, r.URL.Query().Get("prefix"))
}

// page answers a listing. Like Nomad, it sorts by namespace and ID but seeks by the two joined with
// a dot, so a token from the namespace "team-a" leads back into "team".
func page[T any](r *request, all []T, keyOf func(T) key) reply {
	items := where(all, func(item T) bool { return listed(r, keyOf(item)) })
	slices.SortFunc(items, func(a, b T) int {
		return cmp.Or(cmp.Compare(keyOf(a).namespace, keyOf(b).namespace), cmp.Compare(keyOf(a).id, keyOf(b).id))
	})
	query, direction := r.URL.Query(), 1
	if query.Get("reverse") == "true" {
		slices.Reverse(items)
		direction = -1
	}
	token := func(item T) string { return keyOf(item).namespace + "." + keyOf(item).id }
	from := query.Get("next_token")
	for from != "" && len(items) > 0 && direction*cmp.Compare(token(items[0]), from) < 0 {
		items = items[1:]
	}
	if size, _ := strconv.Atoi(query.Get("per_page")); size > 0 && size < len(items) {
		return ok(items[:size]).WithHeader("X-Nomad-NextToken", token(items[size]))
	}
	return ok(items)
}

// clone returns a deep copy of a model. It panics if the model cannot be encoded.
func clone[T any](model *T) *T {
	copied := new(T)
	data, err := json.Marshal(model)
	if err == nil {
		err = sdk.Unmarshal(data, copied)
	}
	if err != nil {
		panic("nomadtest: " + err.Error())
	}
	return copied
}
