package trainertest

import (
	"maps"
	"slices"
	"time"

	api "github.com/computekit/computekit/gen/trainerapi"
)

const gracePeriod = 30 * time.Second

// owner returns the references that make an object a dependent of k.
func (s *Server) owner(k key) []api.OwnerReference {
	return []api.OwnerReference{{
		APIVersion: k.resource.apiVersion, Kind: k.resource.kind(), Name: k.name,
		UID: s.store.objects[k].text("metadata", "uid"), Controller: new(true),
	}}
}

// dependents returns the objects that name uid as an owner.
func (s *Server) dependents(uid string) (found []key) {
	for k, o := range s.store.objects {
		owners, _ := o.at("metadata", "ownerReferences").([]any)
		if slices.ContainsFunc(owners, func(owner any) bool {
			members, _ := owner.(map[string]any)
			return members["uid"] == uid
		}) {
			found = append(found, k)
		}
	}
	return found
}

func (s *Server) remove(k key) {
	if s.store.objects[k] == nil {
		return
	}
	for _, dependent := range s.dependents(s.store.objects[k].text("metadata", "uid")) {
		if s.made[dependent] || !s.manual {
			s.garbage[dependent] = true
		}
	}
	s.kubelet.stop(k)
	s.store.put(k, nil)
	delete(s.logs, k)
	delete(s.made, k)
	delete(s.garbage, k)
}

// orphan frees the dependents of k, so that they outlive it.
func (s *Server) orphan(k key) {
	for _, dependent := range s.dependents(s.store.objects[k].text("metadata", "uid")) {
		o := convert[object](s.store.objects[dependent])
		delete(o.child("metadata"), "ownerReferences")
		s.store.put(dependent, o)
	}
}

// collect is one round of the garbage collector and the kubelets. It follows each read, so that a deleted job's
// JobSet goes first, then its pods turn terminating, and then they go.
func (s *Server) collect() {
	for _, k := range slices.SortedFunc(maps.Keys(s.garbage), key.compare) {
		delete(s.garbage, k)
		switch o := s.store.objects[k]; {
		case o == nil:
		case k.resource != pods:
			s.startDeletion(k)
		case o.text("metadata", "deletionTimestamp") == "":
			s.terminate(k)
		case s.kubelet.stop(k):
			s.garbage[k] = true // until its process has ended
		default:
			s.remove(k)
		}
	}
}

// terminate deletes a pod. One that runs stays until the next round.
func (s *Server) terminate(pod key) {
	o := convert[object](s.store.objects[pod])
	if o.text("status", "phase") != string(api.PodPhaseRunning) {
		s.remove(pod)
		return
	}
	o.child("metadata")["deletionTimestamp"] = s.store.now().Add(gracePeriod).Format(time.RFC3339)
	s.store.put(pod, o)
	s.garbage[pod] = true
}
