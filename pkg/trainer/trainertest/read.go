package trainertest

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func (s *Server) get(_ *sdktest.Request, k key) sdktest.Reply {
	defer s.collect()
	s.advance(k)
	if s.store.objects[k] == nil {
		return notFound(k)
	}
	return ok(s.store.objects[k])
}

// A snapshot is a list as it was at its first page.
type snapshot struct {
	version int
	keys    []key
	objects []object
}

func (s *store) snapshot(want selection) *snapshot {
	taken := &snapshot{version: s.version(), keys: s.find(want), objects: []object{}}
	for _, k := range taken.keys {
		taken.objects = append(taken.objects, s.objects[k])
	}
	return taken
}

// freshSnapshot, in a continue token, goes on with the objects as they are now.
const freshSnapshot = "fresh"

// list reads and writes continue tokens of the form snapshot/namespace/name.
func (s *Server) list(r *sdktest.Request, collection key) sdktest.Reply {
	want, err := selectionOf(r, collection)
	if err != nil {
		return badRequest(err)
	}
	defer s.collect()
	if collection.resource == pods {
		s.notePodList()
	}
	query := r.URL.Query()
	if query.Get("resourceVersionMatch") == "Exact" && query.Get("resourceVersion") != strconv.Itoa(s.store.version()) {
		fake.Unsupported(r, "an exact resourceVersion other than the latest")
	}
	token := strings.Split(query.Get("continue"), "/")
	if token[0] == "" {
		s.advanceAll(want)
		token = []string{freshSnapshot, "", ""}
	}
	if len(token) != 3 {
		return badRequest(errors.New("the continue token is malformed"))
	}
	id, after := token[0], key{collection.resource, token[1], token[2]}
	listed := s.store.snapshots[id]
	if id == freshSnapshot {
		id, listed = strconv.Itoa(s.store.next()), s.store.snapshot(want)
	}
	if listed == nil {
		status := failure(http.StatusGone, "Expired", "the continue token is too old")
		status.Metadata = &api.ListMeta{Continue: continueToken(freshSnapshot, after)}
		return refuse(status)
	}

	start, found := slices.BinarySearchFunc(listed.keys, after, key.compare)
	if found {
		start++
	}
	end, meta := len(listed.keys), object{"resourceVersion": strconv.Itoa(listed.version)}
	if limit, _ := strconv.Atoi(query.Get("limit")); limit > 0 && limit < end-start {
		end = start + limit
		meta["continue"] = continueToken(id, listed.keys[end-1])
		s.store.snapshots[id] = listed
	}
	return listReply(collection.resource, meta, listed.objects[start:end])
}

func continueToken(snapshot string, after key) string {
	return fmt.Sprintf("%s/%s/%s", snapshot, after.namespace, after.name)
}

func listReply(kind *resource, meta object, items []object) sdktest.Reply {
	return ok(object{"apiVersion": kind.apiVersion, "kind": kind.kind() + "List", "metadata": meta, "items": items})
}
