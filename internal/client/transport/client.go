// Package transport sends the requests of every client, and keeps the promises in docs/reliability.md.
//
// A call passes through these steps, one file each: request.go builds it, retry.go repeats it where
// that is safe, attempt.go sends it once, redirect.go follows redirects, and read.go or
// open.go hands over the reply. What differs between servers is in a [Platform].
package transport

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"sync"
	"time"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

var defaults = option.Settings{
	Attempts:        4,
	Timeout:         time.Minute,
	RetryDelay:      250 * time.Millisecond,
	MaxResponseSize: 128 << 20,
}

// Client sends calls to one platform. It is safe for concurrent use.
type Client struct {
	platform Platform
	settings option.Settings
	budget   retryBudget
	// shortReplies says of each operation that reads by id whether all its replies were short.
	shortReplies sync.Map
}

// New returns a client. The platform's defaults come first in opts, so that the user's win.
func New(platform Platform, opts []sdk.Option) (*Client, error) {
	c := &Client{platform: platform, settings: defaults}
	if err := option.Apply(&c.settings, opts); err != nil {
		return nil, err
	}
	if c.settings.BaseURL == nil {
		return nil, Invalid("no base URL is set: use sdk.WithBaseURL")
	}
	if c.settings.Body != nil {
		return nil, Invalid("sdk.WithBody belongs on a call, not on a client")
	}
	if c.settings.HTTPClient == nil {
		c.settings.HTTPClient = sharedHTTPClient()
	}
	if err := wrapTransport(&c.settings); err != nil {
		return nil, err
	}
	return c, nil
}

// wrapTransport uses up the settings' transport wrappers.
func wrapTransport(settings *option.Settings) error {
	for _, wrap := range settings.WrapTransport {
		client := *settings.HTTPClient
		if client.Transport == nil {
			client.Transport = http.DefaultTransport
		}
		client.Transport = wrap(client.Transport)
		if client.Transport == nil {
			return Invalid("the transport wrapper returned nil")
		}
		settings.HTTPClient = &client
	}
	settings.WrapTransport = nil
	return nil
}

// Settings returns the client's settings with a call's options applied.
func (c *Client) Settings(opts []sdk.Option) (*option.Settings, error) {
	settings := c.settings
	return &settings, option.Apply(&settings, opts)
}

// Platform returns what the client was told about its server.
func (c *Client) Platform() *Platform { return &c.platform }

// Clients share one pool, so that making many of them leaves no pile of idle connections.
var sharedHTTPClient = sync.OnceValue(func() *http.Client {
	return &http.Client{Transport: NewHTTPTransport()}
})

// NewHTTPTransport returns the default transport, for a platform that adds TLS settings or a dialer.
func NewHTTPTransport() *http.Transport {
	dialer := &net.Dialer{Timeout: 15 * time.Second, KeepAlive: 30 * time.Second}
	return &http.Transport{
		Proxy:                  http.ProxyFromEnvironment,
		OnProxyConnectResponse: checkTunnel,
		DialContext:            dialer.DialContext,
		ForceAttemptHTTP2:      true,
		TLSHandshakeTimeout:    15 * time.Second,
		// Servers count idle connections against their limit per client, which can be as low as 100.
		MaxIdleConnsPerHost: 32,
		// Shorter than most load balancers' minute: reusing a connection just as the other side
		// closes it would leave an unsafe call's outcome unknown.
		IdleConnTimeout:        45 * time.Second,
		MaxResponseHeaderBytes: 1 << 20,
		HTTP2:                  &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
	}
}

// checkTunnel says who refused, where net/http would report a bare "Forbidden".
func checkTunnel(_ context.Context, proxy *url.URL, _ *http.Request, response *http.Response) error {
	status := response.StatusCode
	if status == http.StatusOK {
		return nil
	}
	err := fmt.Errorf("the proxy %s answered HTTP %d %s", proxy.Host, status, http.StatusText(status))
	if StatusFault(status, nil).Transient {
		return err
	}
	return MarkUnsent(err)
}
