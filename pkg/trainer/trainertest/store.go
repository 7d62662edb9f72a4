package trainertest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/computekit/computekit/internal/client/codec"
)

type key struct {
	resource        *resource
	namespace, name string
}

func (k key) compare(other key) int {
	return cmp.Or(cmp.Compare(k.namespace, other.namespace), cmp.Compare(k.name, other.name))
}

// An object is plain JSON, so that it keeps what a model would leave out. A stored one is never changed.
type object map[string]any

// convert copies between models and objects, by way of JSON.
func convert[T any](from any) T {
	var to T
	data, err := codec.Marshal(from)
	if err == nil {
		err = codec.Unmarshal(data, &to)
	}
	if err != nil {
		panic(fmt.Sprintf("trainertest: %v", err)) // what is stored has been checked against its model
	}
	return to
}

// at returns the member at a path, or nil.
func (o object) at(path ...string) any {
	var value any = map[string]any(o)
	for _, name := range path {
		members, _ := value.(map[string]any)
		value = members[name]
	}
	return value
}

func (o object) text(path ...string) string {
	text, _ := o.at(path...).(string)
	return text
}

// child returns a member that is an object, and adds it if need be.
func (o object) child(name string) object {
	if _, found := o[name].(map[string]any); !found {
		o[name] = map[string]any{}
	}
	return o[name].(map[string]any)
}

// copyFrom copies members from another object, absence included.
func (o object) copyFrom(from object, names ...string) {
	for _, name := range names {
		o[name] = from[name]
		if o[name] == nil {
			delete(o, name)
		}
	}
}

// A revision is one write. Before is nil for a creation, and after for a deletion.
type revision struct {
	key           key
	before, after object
}

// A store is the fake's etcd.
type store struct {
	objects   map[key]object
	compacted int        // the version before the first revision
	revisions []revision // one for each later version
	snapshots map[string]*snapshot
	serial    int
	clock     func() time.Time
	changed   chan struct{} // closed and replaced at each change
}

func newStore(clock func() time.Time) store {
	return store{
		objects: map[key]object{}, snapshots: map[string]*snapshot{}, clock: clock, changed: make(chan struct{}),
	}
}

func (s *store) version() int { return s.compacted + len(s.revisions) }

func (s *store) next() int {
	s.serial++
	return s.serial
}

// stamp fills in what the server gives a new object.
func (s *store) stamp(k key, o object) {
	o["apiVersion"], o["kind"] = k.resource.apiVersion, k.resource.kind()
	meta := o.child("metadata")
	meta["name"], meta["generation"], meta["creationTimestamp"] = k.name, 1, s.now().Format(time.RFC3339)
	meta["uid"] = fmt.Sprintf("00000000-0000-4000-8000-%012d", s.next())
	if k.resource.namespaced {
		meta["namespace"] = k.namespace
	}
}

// put stores o, which the caller must not change afterwards. A nil o deletes.
func (s *store) put(k key, o object) {
	s.revisions = append(s.revisions, revision{k, s.objects[k], o})
	if o == nil {
		delete(s.objects, k)
	} else {
		o.child("metadata")["resourceVersion"] = strconv.Itoa(s.version())
		s.objects[k] = o
	}
	s.wake()
}

func (s *store) wake() {
	close(s.changed)
	s.changed = make(chan struct{})
}

func (s *store) compact() {
	s.compacted, s.revisions = s.version(), nil
	clear(s.snapshots)
}

// find returns the keys of the selected objects, sorted.
func (s *store) find(want selection) []key {
	keys := slices.DeleteFunc(slices.Collect(maps.Keys(s.objects)), func(k key) bool {
		return !want.matches(k, s.objects[k])
	})
	slices.SortFunc(keys, key.compare)
	return keys
}

// now is in whole seconds, as Kubernetes' times are.
func (s *store) now() time.Time { return s.clock().UTC().Truncate(time.Second) }
