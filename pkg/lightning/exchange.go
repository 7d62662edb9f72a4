package lightning

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/computekit/computekit/internal/client/codec"
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const (
	serviceAccountPrefix = "lit_sa_"
	exchangeOperation    = "Auth.ExchangeKey"
	renewalMargin        = 5 * time.Minute
	// unstatedLifetime is long enough that, in practice, only a 401 renews such a token.
	unstatedLifetime = 24 * time.Hour
)

// WithServiceAccountKey signs in with a service-account key, which goes only to the server's token endpoint.
// Concurrent calls share one exchange. The token is renewed five minutes before it expires, and after a 401.
func WithServiceAccountKey(key string) sdk.Option {
	if !strings.HasPrefix(option.Trim(key), serviceAccountPrefix) {
		return refuse("a service-account key starts with " + serviceAccountPrefix)
	}
	return option.Join(sdk.WithToken(key), exchangeKeys())
}

// exchangeKeys puts an exchange behind the token source that is set, for the times it gives a service-account key.
func exchangeKeys() sdk.Option {
	tokens := new(exchanger)
	return sdk.Option(option.Set(func(s *option.Settings) {
		source := s.Token
		s.Token = func(ctx context.Context, rejected string) (string, error) {
			credential, err := source(ctx, rejected)
			credential = option.Trim(credential)
			if err != nil || !strings.HasPrefix(credential, serviceAccountPrefix) {
				return credential, err
			}
			return tokens.get(ctx, s, credential, rejected)
		}
	}))
}

type exchanger struct {
	current atomic.Pointer[grant]
	flights singleflight.Group
}

type grant struct {
	// source is the server and key that the token came from.
	source, token      string
	renewAt, expiresAt time.Time
}

func (e *exchanger) get(ctx context.Context, settings *option.Settings, key, rejected string) (string, error) {
	source := settings.BaseURL.Host + " " + key
	held := func() *grant {
		if g := e.current.Load(); g != nil && g.source == source && g.token != rejected {
			return g
		}
		return new(grant)
	}
	if g := held(); time.Now().Before(g.renewAt) {
		return g.token, nil
	}
	// Others may be waiting for the same exchange, so it outlives the caller that began it.
	flight := e.flights.DoChan(source, func() (any, error) {
		if g := held(); time.Now().Before(g.renewAt) {
			return g, nil
		}
		g, err := exchange(context.WithoutCancel(ctx), settings, key)
		if err == nil {
			g.source = source
			e.current.Store(g)
		}
		return g, err
	})
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case result := <-flight:
		if result.Err == nil {
			return result.Val.(*grant).token, nil
		}
		if g := held(); time.Now().Before(g.expiresAt) {
			return g.token, nil // renewing early leaves time to try again
		}
		return "", result.Err
	}
}

func exchange(ctx context.Context, settings *option.Settings, key string) (*grant, error) {
	endpoint := platform()
	endpoint.Explain = func(reply *transport.Reply, fault *transport.Fault) {
		explain(reply, fault)
		fault.Code = strings.ReplaceAll(fault.Code, key, codec.Redacted)
		fault.Message = strings.ReplaceAll(fault.Message, key, codec.Redacted)
	}
	// The client's connection and retry settings, without its credential or anything that would see the token.
	client, err := transport.New(endpoint, []sdk.Option{sdk.Option(option.Set(func(s *option.Settings) {
		s.BaseURL, s.HTTPClient, s.Header, s.Logger = settings.BaseURL, settings.HTTPClient, settings.Header, settings.Logger
		s.Attempts, s.Timeout, s.RetryDelay = settings.Attempts, settings.Timeout, settings.RetryDelay
	}))})
	if err != nil {
		return nil, err
	}
	type tokenReply struct {
		AccessToken string  `json:"access_token"`
		ExpiresIn   float64 `json:"expires_in"`
	}
	asked := time.Now()
	reply, err := transport.Object[tokenReply](ctx, client, transport.Call{
		Operation: exchangeOperation, Safety: transport.Idempotent, Method: http.MethodPost, Path: "/oidc/token",
		Body:        strings.NewReader(url.Values{"grant_type": {"client_credentials"}, "client_secret": {key}}.Encode()),
		ContentType: "application/x-www-form-urlencoded",
	}, nil)
	if err != nil {
		return nil, err
	}
	token := option.Trim(reply.AccessToken)
	if token == "" {
		return nil, &sdk.Error{Operation: exchangeOperation, Err: errors.New("the reply has no access_token")}
	}
	lifetime := unstatedLifetime
	if reply.ExpiresIn > 0 && reply.ExpiresIn < lifetime.Seconds() {
		lifetime = time.Duration(reply.ExpiresIn * float64(time.Second))
	}
	// A token that lives no longer than the margin would otherwise be renewed for every request.
	margin := min(renewalMargin, lifetime/2)
	return &grant{token: token, renewAt: asked.Add(lifetime - margin), expiresAt: asked.Add(lifetime)}, nil
}
