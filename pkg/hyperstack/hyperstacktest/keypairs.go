package hyperstacktest

import (
	"slices"

	"github.com/computekit/computekit/gen/hyperstackapi"
	"github.com/computekit/computekit/internal/fake"
	"github.com/computekit/computekit/pkg/sdk/sdktest"
)

func (s *Server) serveKeypairs() {
	s.handle("Keypairs.Create", func(r *sdktest.Request) (payload, error) {
		request := fake.Body[hyperstackapi.CreateKeypairRequest](r)
		environment, err := s.environment(request.EnvironmentName)
		if err != nil {
			return nil, err
		}
		if s.hasKeypair(request.Name, environment.Name) {
			return nil, nameTaken("SSH key", request.Name)
		}
		return payload{"keypair": s.addKeypair(request.Name, request.PublicKey, *environment)}, nil
	})
	s.handle("Keypairs.List", func(r *sdktest.Request) (payload, error) {
		matching := slices.DeleteFunc(oldestFirst(s.keypairs), func(key hyperstackapi.Keypair) bool {
			return !s.selected(r, key.Name, "")
		})
		return payload{"keypairs": page(r, matching), "count": len(matching)}, nil
	})
	s.handle("Keypairs.Delete", func(r *sdktest.Request) (payload, error) {
		key, err := find(s.keypairs, "SSH key", pathID(r, "keypairID"))
		delete(s.keypairs, key.ID)
		return payload{}, err
	})
}

func (s *Server) addKeypair(name, publicKey string, environment hyperstackapi.Environment) hyperstackapi.Keypair {
	key := hyperstackapi.Keypair{
		ID: s.newID(), Name: name, PublicKey: publicKey, Environment: &environment, CreatedAt: s.now(),
	}
	s.keypairs[key.ID] = key
	return key
}

func (s *Server) hasKeypair(name, environment string) bool {
	return slices.ContainsFunc(oldestFirst(s.keypairs), func(key hyperstackapi.Keypair) bool {
		return key.Name == name && key.Environment.Name == environment
	})
}
