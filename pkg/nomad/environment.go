package nomad

import (
	"encoding/base64"
	"strings"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const defaultAddress = "http://127.0.0.1:4646"

// fromEnvironment returns options for what explicit leaves unset. It does not read a variable
// that explicit overrides, so a stale value there does no harm.
func fromEnvironment(explicit *option.Settings) ([]sdk.Option, error) {
	var opts []sdk.Option
	add := func(variable string, parse func(string) sdk.Option) {
		if _, value := option.Env(variable); value != "" {
			opts = append(opts, option.Named(variable, parse(value)))
		}
	}
	_, hasSocket := option.Lookup[unixSocket](explicit)
	hasAddress := explicit.BaseURL != nil || hasSocket
	if explicit.BaseURL == nil {
		opts = append(opts, sdk.WithBaseURL(defaultAddress))
	}
	if !hasAddress {
		add("NOMAD_ADDR", withAddress)
	}
	if explicit.Token == nil {
		add("NOMAD_TOKEN", sdk.WithToken)
	}
	add("NOMAD_NAMESPACE", WithNamespace)
	add("NOMAD_REGION", WithRegion)
	add("NOMAD_HTTP_AUTH", withBasicAuth)

	_, hasTLS := option.Lookup[tlsSettings](explicit)
	cleartext := hasAddress && (explicit.BaseURL == nil || explicit.BaseURL.Scheme == "http")
	if hasTLS || cleartext || hasOwnTransport(explicit) {
		return opts, nil
	}
	config, err := tlsFromEnvironment()
	if err != nil {
		return nil, transport.Invalid("%w", err)
	}
	if config != nil {
		opts = append(opts, WithTLSConfig(config))
	}
	return opts, nil
}

func withAddress(address string) sdk.Option {
	if path, ok := strings.CutPrefix(address, "unix://"); ok {
		return WithUnixSocket(path)
	}
	return sdk.WithBaseURL(address)
}

// withBasicAuth takes "user" or "user:password".
func withBasicAuth(credentials string) sdk.Option {
	user, password, _ := strings.Cut(credentials, ":")
	return sdk.WithHeader("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(user+":"+password)))
}
