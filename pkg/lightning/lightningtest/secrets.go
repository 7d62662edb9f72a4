package lightningtest

import (
	"cmp"
	"slices"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

type secret struct {
	lightningapi.Secret
	value sdk.Secret
}

// SecretValue returns the value of a teamspace's secret, which the API never does.
// Of several types with one name, it takes the oldest.
func (s *Server) SecretValue(teamspaceID, name string) (value string, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	se := find(s.secrets, func(se *secret) bool { return se.TeamspaceID == teamspaceID && se.Name == name })
	if se != nil {
		return string(se.value), true
	}
	return "", false
}

func (s *Server) serveSecrets() {
	byID := func(r *sdktest.Request) *secret {
		return find(s.secrets, func(se *secret) bool {
			return se.TeamspaceID == teamspaceOf(r) && se.ID == r.PathValue("secretID")
		})
	}
	s.handle("Secrets.Create", s.createSecret)
	s.handle("Secrets.List", func(r *sdktest.Request) sdktest.Reply {
		var found []lightningapi.Secret
		for _, se := range s.secrets {
			if se.TeamspaceID == teamspaceOf(r) && matches(r, "type", string(se.Type)) {
				found = append(found, se.Secret)
			}
		}
		return ok(object{"secrets": found})
	}, "type")
	s.handle("Secrets.Get", on("secret", byID, func(_ *sdktest.Request, se *secret) sdktest.Reply {
		return ok(se.Secret)
	}))
	s.handle("Secrets.Update", on("secret", byID, func(r *sdktest.Request, se *secret) sdktest.Reply {
		se.value, se.UpdatedAt = fake.Body[lightningapi.UpdateSecretRequest](r).Value, s.now()
		return ok(se.Secret)
	}))
	s.handle("Secrets.Delete", on("secret", byID, func(_ *sdktest.Request, se *secret) sdktest.Reply {
		s.secrets = without(s.secrets, se)
		return done()
	}))
}

func (s *Server) createSecret(r *sdktest.Request) sdktest.Reply {
	request := fake.Body[lightningapi.CreateSecretRequest](r)
	kind := cmp.Or(request.Type, lightningapi.SecretTypeUnspecified)
	if request.Name == "" {
		return invalid("a name is required")
	}
	if slices.ContainsFunc(s.secrets, func(se *secret) bool {
		return se.TeamspaceID == teamspaceOf(r) && se.Name == request.Name && se.Type == kind
	}) {
		return taken(request.Name)
	}
	now := s.now()
	se := &secret{value: request.Value, Secret: lightningapi.Secret{
		ID: s.newID("secret"), Name: request.Name, Type: kind, TeamspaceID: teamspaceOf(r), UserID: userID,
		CreatedAt: now, UpdatedAt: now,
	}}
	s.secrets = append(s.secrets, se)
	return ok(se.Secret)
}
