package trainertest

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"

	api "github.com/computekit/computekit/gen/trainerapi"
	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func (s *Server) create(r *sdktest.Request, k key) sdktest.Reply {
	o := object{}
	if err := r.Decode(&o); err != nil {
		return badRequest(err)
	}
	k.name = o.text("metadata", "name")
	if prefix := o.text("metadata", "generateName"); k.name == "" && prefix != "" {
		k.name = s.uniqueName(prefix)
	}
	if s.store.objects[k] != nil {
		return refuse(failure(http.StatusConflict, "AlreadyExists", "%s %q already exists", k.resource.qualified(), k.name))
	}
	return s.write(r, k, o)
}

func (s *Server) update(r *sdktest.Request, k key) sdktest.Reply {
	o := object{}
	switch err := r.Decode(&o); {
	case err != nil:
		return badRequest(err)
	case s.store.objects[k] == nil:
		return notFound(k)
	case o.text("metadata", "resourceVersion") == "" && strings.Contains(k.resource.apiVersion, "."):
		return refuse(invalid(k, "metadata.resourceVersion", "an update needs one"))
	}
	return s.write(r, k, o)
}

func (s *Server) mergePatch(r *sdktest.Request, k key) sdktest.Reply {
	return s.patch(r, k, jsonpatch.MergePatch)
}

func (s *Server) jsonPatch(r *sdktest.Request, k key) sdktest.Reply {
	return s.patch(r, k, func(document, body []byte) ([]byte, error) {
		operations, err := jsonpatch.DecodePatch(body)
		if err != nil {
			return nil, err
		}
		return operations.Apply(document)
	})
}

func (s *Server) apply(r *sdktest.Request, k key) sdktest.Reply {
	if s.store.objects[k] != nil || writesStatus(r) {
		return s.mergePatch(r, k)
	}
	o := object{}
	if err := r.Decode(&o); err != nil {
		return badRequest(err)
	}
	return s.write(r, k, o)
}

func (s *Server) patch(r *sdktest.Request, k key, apply func(document, body []byte) ([]byte, error)) sdktest.Reply {
	if s.store.objects[k] == nil {
		return notFound(k)
	}
	var body json.RawMessage
	if err := r.Decode(&body); err != nil {
		return badRequest(err)
	}
	patched, err := apply(convert[json.RawMessage](s.store.objects[k]), body)
	o := object{}
	if err == nil {
		err = codec.Unmarshal(patched, &o)
	}
	if err != nil {
		return refuse(invalid(k, "patch", err.Error()))
	}
	return s.write(r, k, o)
}

func writesStatus(r *sdktest.Request) bool { return strings.HasSuffix(r.Operation, "Status") }

// write is the end of every create, update and patch.
func (s *Server) write(r *sdktest.Request, k key, o object) sdktest.Reply {
	old := s.store.objects[k]
	name, namespace := o.text("metadata", "name"), o.text("metadata", "namespace")
	if cmp.Or(name, k.name) != k.name || k.resource.namespaced && cmp.Or(namespace, k.namespace) != k.namespace {
		return badRequest(errors.New("the name or namespace in the body is not the one in the URL"))
	}
	unknown, err := conform(o, k.resource.model)
	if err == nil && len(unknown) > 0 && r.URL.Query().Get("fieldValidation") == "Strict" {
		err = fmt.Errorf("strict decoding error: %s", strings.Join(unknown, ", "))
	}
	if err != nil {
		return badRequest(err)
	}
	for _, precondition := range []string{"resourceVersion", "uid"} {
		given := o.text("metadata", precondition)
		if old != nil && given != "" && given != old.text("metadata", precondition) {
			return conflict(k)
		}
	}
	o = s.merge(k, old, o, writesStatus(r))
	if status := s.admit(k, old, o); status != nil {
		return refuse(status)
	}

	finalizers, _ := o.at("metadata", "finalizers").([]any)
	switch {
	case r.URL.Query().Has("dryRun") || reflect.DeepEqual(convert[object](old), convert[object](o)):
	case o.text("metadata", "deletionTimestamp") != "" && len(finalizers) == 0:
		s.remove(k)
	default:
		s.store.put(k, o)
	}
	reply := ok(o)
	if old == nil {
		reply = sdktest.JSON(http.StatusCreated, o)
	}
	if len(unknown) > 0 && r.URL.Query().Get("fieldValidation") != "Ignore" {
		for i, text := range unknown {
			unknown[i] = fmt.Sprintf("299 - %q", text)
		}
		reply = reply.WithHeader("Warning", strings.Join(unknown, ", "))
	}
	return reply
}

// merge returns the object to store: the caller's part of o, and the server's part of the old one.
func (s *Server) merge(k key, old, o object, statusOnly bool) object {
	if statusOnly {
		merged := convert[object](old)
		merged.copyFrom(o, "status")
		return merged
	}
	if k.resource.hasStatus {
		o.copyFrom(old, "status")
	}
	setDefaults(k.resource, o)
	if old == nil {
		s.store.stamp(k, o)
		return o
	}
	o.copyFrom(old, "apiVersion", "kind")
	o.child("metadata").copyFrom(old.child("metadata"), "name", "namespace", "uid", "resourceVersion",
		"generation", "creationTimestamp", "deletionTimestamp")
	if !reflect.DeepEqual(old["spec"], o["spec"]) {
		o.child("metadata")["generation"] = convert[int](old.at("metadata", "generation")) + 1
	}
	return o
}

func (s *Server) delete(r *sdktest.Request, k key) sdktest.Reply {
	var options api.DeleteOptions
	if err := r.Decode(&options); err != nil {
		return badRequest(err)
	}
	old := s.store.objects[k]
	if old == nil {
		return notFound(k)
	}
	uid, version := old.text("metadata", "uid"), old.text("metadata", "resourceVersion")
	wanted := options.GetPreconditions()
	if cmp.Or(wanted.UID, uid) != uid || cmp.Or(wanted.ResourceVersion, version) != version {
		return conflict(k)
	}
	if len(options.DryRun) == 0 && !r.URL.Query().Has("dryRun") {
		if options.PropagationPolicy == api.PropagationPolicyOrphan || options.GetOrphanDependents() {
			s.orphan(k)
		}
		s.startDeletion(k)
		if s.store.objects[k] != nil {
			return ok(s.store.objects[k])
		}
	}
	details := &api.StatusDetails{Name: k.name, Kind: k.resource.plural(), UID: uid}
	return ok(api.Status{APIVersion: "v1", Kind: "Status", Status: "Success", Details: details})
}

func (s *Server) deleteCollection(r *sdktest.Request, collection key) sdktest.Reply {
	want, err := selectionOf(r, collection)
	if err != nil {
		return badRequest(err)
	}
	selected := s.store.snapshot(want)
	if !r.URL.Query().Has("dryRun") {
		for _, k := range selected.keys {
			s.startDeletion(k)
		}
	}
	return listReply(collection.resource, object{}, selected.objects)
}

func (s *Server) startDeletion(k key) {
	o := convert[object](s.store.objects[k])
	if finalizers, _ := o.at("metadata", "finalizers").([]any); len(finalizers) == 0 {
		s.remove(k)
	} else if o.text("metadata", "deletionTimestamp") == "" {
		o.child("metadata")["deletionTimestamp"] = s.store.now().Format(time.RFC3339)
		s.store.put(k, o)
	}
}
