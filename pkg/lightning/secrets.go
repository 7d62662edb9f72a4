package lightning

import (
	"cmp"
	"context"
	"errors"
	"regexp"

	"github.com/computekit/computekit/gen/lightningapi"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/internal/client/waiting"
	"github.com/computekit/computekit/pkg/sdk"
)

var secretName = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)

// SetSecret gives the teamspace's secret of this name and type a value, and creates it if there is none. The name
// must be a shell identifier. A job or deployment gets the value through [lightningapi.EnvVar.FromSecret].
func (c *Client) SetSecret(
	ctx context.Context, teamspaceID string, request *lightningapi.CreateSecretRequest, opts ...sdk.Option,
) (*lightningapi.Secret, error) {
	switch {
	case request == nil || !secretName.MatchString(request.Name):
		// The name is not quoted, in case the value was put there.
		return nil, transport.Invalid("a secret's name must have only letters, digits and _, and start with no digit")
	case request.Value == "":
		return nil, transport.Invalid("the secret %s has no value", request.Name)
	}
	typeOf := func(t lightningapi.SecretType) lightningapi.SecretType {
		return cmp.Or(t, lightningapi.SecretTypeUnspecified)
	}
	find := func(ctx context.Context) (*lightningapi.Secret, bool, error) {
		secrets, err := c.Secrets.List(ctx, teamspaceID, nil, opts...)
		for _, secret := range secrets {
			if secret.Name == request.Name && typeOf(secret.Type) == typeOf(request.Type) {
				return &secret, true, nil
			}
		}
		return nil, false, err
	}
	secret, found, err := find(ctx)
	if err != nil {
		return nil, err
	}
	if !found {
		created := false
		secret, err = waiting.Create(ctx, c.waiter("secret", request.Name, opts), waiting.Creation[*lightningapi.Secret]{
			Send: func(ctx context.Context) (*lightningapi.Secret, error) {
				secret, err := c.Secrets.Create(ctx, teamspaceID, request, opts...)
				if errors.Is(err, sdk.ErrConflict) {
					if theirs, found, _ := find(ctx); found {
						return theirs, nil
					}
				}
				if err == nil && secret.ID == "" {
					return nil, errNoID
				}
				created = err == nil
				return secret, err
			},
			Find: find, LookFor: "the secret " + request.Name + ", or set it again",
		})
		if err != nil || created {
			return secret, err
		}
		// Values cannot be read, so one that was only found may be another writer's.
	}
	return c.Secrets.Update(ctx, teamspaceID, secret.ID, &lightningapi.UpdateSecretRequest{Value: request.Value}, opts...)
}
