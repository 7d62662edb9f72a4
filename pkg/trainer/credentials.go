package trainer

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	kube "k8s.io/client-go/transport"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// credentialOptions turns a kubeconfig's user into options. client-go would hide them in a RoundTripper,
// where another HTTP client would lose them and a 401 could not be answered with a new token.
func credentialOptions(config *kube.Config) ([]sdk.Option, error) {
	fixed, err := kube.HTTPWrappersForConfig(&kube.Config{
		Username: config.Username, Password: config.Password, Impersonate: config.Impersonate,
	}, echo(""))
	if err != nil {
		return nil, err
	}
	header, err := headersFrom(context.Background(), fixed)
	if err != nil {
		return nil, err
	}
	var opts []sdk.Option
	for name, values := range header {
		opts = append(opts, sdk.WithHeader(name, values...))
	}
	switch {
	case config.BearerTokenFile != "":
		opts = append(opts, sdk.Option(option.Token(fileToken(config.BearerTokenFile))))
	case config.BearerToken != "":
		opts = append(opts, option.Named("the kubeconfig", sdk.WithToken(config.BearerToken)))
	case config.WrapTransport != nil:
		opts = append(opts, sdk.Option(option.Token(pluginToken(config.WrapTransport))))
	}
	return opts, nil
}

// fileToken reads the file about once a minute, and at once if its token is rejected.
func fileToken(path string) option.TokenFunc {
	source := kube.NewCachedFileTokenSource(path)
	return func(_ context.Context, rejected string) (string, error) {
		token, err := source.Token()
		if err == nil && token.AccessToken == rejected {
			source.ResetTokenOlderThan(time.Now().Add(time.Second))
			token, err = source.Token()
		}
		if err != nil {
			return "", err
		}
		return token.AccessToken, nil
	}
}

// pluginToken asks an exec plugin or auth provider, which client-go offers only as a wrapper that signs
// requests. The wrapper caches the token until it expires, or until it sees a 401.
func pluginToken(plugin kube.WrapperFunc) option.TokenFunc {
	return func(ctx context.Context, rejected string) (string, error) {
		var header http.Header
		var err error
		done := make(chan struct{})
		go func() { // a plugin that waits for a login takes no context
			defer close(done)
			header, err = headersFrom(ctx, plugin(echo(rejected)))
			if err == nil && rejected != "" {
				header, err = headersFrom(ctx, plugin(echo("")))
			}
		}()
		select {
		case <-ctx.Done():
			return "", ctx.Err()
		case <-done:
		}
		if err != nil {
			return "", fmt.Errorf("the kubeconfig's credential plugin: %w", withoutSecrets(err))
		}
		return strings.TrimPrefix(header.Get("Authorization"), "Bearer "), nil
	}
}

// quotedSecrets matches where client-go's errors repeat their input: a URL's password, and a whole document.
var quotedSecrets = regexp.MustCompile(`(://)[^\s"]*@|( is missing) in '(?s:.*)'`)

func withoutSecrets(err error) error {
	if text := quotedSecrets.ReplaceAllString(err.Error(), "$1$2"); text != err.Error() {
		return errors.New(text)
	}
	return err
}

// echo is a RoundTripper that sends nothing. It answers with the request's own headers, and with 401
// if the request's token is the one that it holds.
type echo string

func (rejected echo) RoundTrip(request *http.Request) (*http.Response, error) {
	response := &http.Response{StatusCode: http.StatusOK, Header: request.Header, Body: http.NoBody, Request: request}
	if rejected != "" && request.Header.Get("Authorization") == "Bearer "+string(rejected) {
		response.StatusCode = http.StatusUnauthorized
	}
	return response, nil
}

// headersFrom returns the headers that wrappers around an echo add to a request.
func headersFrom(ctx context.Context, wrapped http.RoundTripper) (http.Header, error) {
	request := &http.Request{Method: http.MethodGet, URL: &url.URL{}, Header: http.Header{}}
	response, err := wrapped.RoundTrip(request.WithContext(ctx))
	if err != nil {
		return nil, err
	}
	return response.Header, response.Body.Close()
}
