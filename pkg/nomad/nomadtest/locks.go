package nomadtest

import (
	"cmp"
	"net/http"
	"time"

	"github.com/computekit/computekit/gen/nomadapi"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

// FailLock makes the lock on a path lapse at once, in every namespace. Otherwise the fake's locks last
// until they are released.
func (s *Server) FailLock(path string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for at, variable := range s.variables {
		if at.id == path && variable.Lock != nil {
			s.unlock(at)
		}
	}
}

func (s *Server) handleLocks() {
	s.write("Variables.AcquireLock", withBody(s.acquireLock))
	s.write("Variables.RenewLock", withBody(func(r *request, proof *nomadapi.Variable) reply {
		if !s.holds(r, proof) {
			return sdktest.Text(http.StatusConflict, "variable doesn't hold a lock")
		}
		return ok(variableStub(s.variables[variableKey(r)]))
	}))
	s.write("Variables.ReleaseLock", withBody(func(r *request, proof *nomadapi.Variable) reply {
		switch variable := s.variables[variableKey(r)]; {
		case variable == nil || variable.Lock == nil:
			return refuse("variable lock doesn't exist")
		case !s.holds(r, proof):
			return lockConflict(r)
		}
		return ok(s.unlock(variableKey(r)))
	}))
}

func (s *Server) acquireLock(r *request, variable *nomadapi.Variable) reply {
	at, lock := variableKey(r), variable.GetLock()
	lock.TTL, lock.LockDelay = cmp.Or(lock.TTL, 15*time.Second), cmp.Or(lock.LockDelay, 15*time.Second)
	switch {
	case !variablePath.MatchString(at.id):
		return badRequest("invalid path %q", at.id)
	case lock.TTL < 10*time.Second || lock.TTL > 24*time.Hour:
		return badRequest("TTL must be between 10 seconds and 24 hours")
	case s.variableConflict(r, lock.ID) != nil:
		return lockConflict(r)
	}
	lock.ID = cmp.Or(lock.ID, sdk.Secret(s.newID()))
	variable.Lock = lock
	s.storeVariable(at, variable) // as in Nomad, with the request's items in place of the old
	return ok(variable)
}

func (s *Server) holds(r *request, proof *nomadapi.Variable) bool {
	variable := s.variables[variableKey(r)]
	return variable != nil && variable.Lock != nil && variable.Lock.ID == proof.GetLock().ID
}

func (s *Server) unlock(at key) *nomadapi.Variable {
	variable := clone(s.variables[at])
	variable.Lock = nil
	s.storeVariable(at, variable)
	return variable
}

func lockConflict(r *request) reply {
	at := variableKey(r)
	return conflict(&nomadapi.Variable{Namespace: at.namespace, Path: at.id})
}
