package nomad

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

type (
	unixSocket  string
	tlsSettings struct{ config *tls.Config }
)

// WithUnixSocket makes [NewClient] connect through a socket, such as the api.sock that Nomad
// puts in a task's secrets directory. It has no effect on a single call.
func WithUnixSocket(path string) sdk.Option {
	if path == "" {
		return invalidOption("the socket's path is empty")
	}
	return sdk.Option(option.Value(unixSocket(path)))
}

// WithTLSConfig makes [NewClient] use config in place of all the TLS variables of the environment.
// It has no effect on a single call.
func WithTLSConfig(config *tls.Config) sdk.Option {
	return sdk.Option(option.Value(tlsSettings{config.Clone()}))
}

func hasOwnTransport(settings *option.Settings) bool {
	return settings.HTTPClient != nil && settings.HTTPClient.Transport != nil
}

// connect returns the option that sets an HTTP client with the options above, if either was given.
func connect(settings *option.Settings) (sdk.Option, error) {
	socket, hasSocket := option.Lookup[unixSocket](settings)
	secure, hasTLS := option.Lookup[tlsSettings](settings)
	if !hasSocket && !hasTLS {
		return sdk.Option{}, nil
	}
	if hasOwnTransport(settings) {
		return sdk.Option{}, transport.Invalid("the transport in sdk.WithHTTPClient cannot take WithTLSConfig, " +
			"WithUnixSocket or a socket in NOMAD_ADDR: use sdk.WithTransportWrapper")
	}
	var client http.Client
	if settings.HTTPClient != nil {
		client = *settings.HTTPClient
	}
	client.Transport = newHTTPTransport(socket, secure.config)
	return sdk.WithHTTPClient(&client), nil
}

func newHTTPTransport(socket unixSocket, config *tls.Config) *http.Transport {
	t := transport.NewHTTPTransport()
	t.TLSClientConfig = config.Clone() // net/http writes to it
	if socket != "" {
		t.Proxy = nil
		t.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, "unix", string(socket))
		}
	}
	return t
}
