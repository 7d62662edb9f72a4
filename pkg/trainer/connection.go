package trainer

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"

	kube "k8s.io/client-go/transport"

	"github.com/computekit/computekit/internal/client/transport"
)

const opaqueHint = "cannot be put into the transport of sdk.WithHTTPClient, " +
	"which is not an *http.Transport; use sdk.WithTransportWrapper"

// connect returns an HTTP client with the kubeconfig's TLS and proxy settings. It starts from a copy of
// the user's client, if there is one.
func connect(config *kube.Config, own *http.Client) (*http.Client, error) {
	network := &kube.Config{TLS: config.TLS, Proxy: config.Proxy, DisableCompression: config.DisableCompression}
	// client-go's own transport would link a second implementation of HTTP/2.
	client := *cmp.Or(own, &http.Client{Transport: transport.NewHTTPTransport()})
	adapted, err := adapt(cmp.Or(client.Transport, http.DefaultTransport), network)
	if err != nil {
		return nil, err
	}
	if plain, isPlain := adapted.(*http.Transport); isPlain && renewsCertificate(config) {
		renewing := &redialingTransport{}
		renewing.current.Store(plain)
		adapted = renewing
	}
	client.Transport = adapted
	if config.HasCertCallback() {
		// A plugin that gives a certificate in place of a token learns of a 401 only this way.
		client.Transport = config.WrapTransport(adapted)
	}
	return &client, nil
}

// renewsCertificate reports whether a new connection can bring a new client certificate.
func renewsCertificate(config *kube.Config) bool {
	return config.HasCertCallback() || config.TLS.CertFile != ""
}

// redialingTransport leaves its connections behind after a 401, since each keeps the certificate that it
// was opened with. Requests under way on them are not disturbed.
type redialingTransport struct {
	current atomic.Pointer[http.Transport]
}

func (t *redialingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	used := t.current.Load()
	response, err := used.RoundTrip(request)
	if err == nil && response.StatusCode == http.StatusUnauthorized && t.current.CompareAndSwap(used, used.Clone()) {
		used.CloseIdleConnections()
	}
	return response, err
}

// adapt adds to a copy of a transport the settings that it leaves unset.
func adapt(own http.RoundTripper, network *kube.Config) (http.RoundTripper, error) {
	plain, isPlain := own.(*http.Transport)
	switch {
	case !isPlain && network.HasCertAuth():
		return nil, errors.New("the client certificate " + opaqueHint)
	case !isPlain && network.Proxy != nil:
		return nil, errors.New("the proxy-url " + opaqueHint)
	case !isPlain:
		return opaqueTransport{own, network}, nil
	}
	wanted, err := kube.TLSConfigFor(network)
	if err != nil {
		return nil, err
	}
	plain = plain.Clone()
	if wanted != nil {
		plain.TLSClientConfig = cmp.Or(plain.TLSClientConfig, &tls.Config{})
		merged := plain.TLSClientConfig
		merged.RootCAs = cmp.Or(merged.RootCAs, wanted.RootCAs)
		merged.ServerName = cmp.Or(merged.ServerName, wanted.ServerName)
		merged.InsecureSkipVerify = merged.InsecureSkipVerify || wanted.InsecureSkipVerify
		if merged.GetClientCertificate == nil && len(merged.Certificates) == 0 {
			merged.GetClientCertificate = wanted.GetClientCertificate
		}
	}
	if network.Proxy != nil {
		plain.Proxy = network.Proxy
	}
	if plain.TLSClientConfig != nil && slices.Contains(plain.TLSClientConfig.NextProtos, "h2") {
		plain.ForceAttemptHTTP2 = true // or the copy would offer HTTP/2 and then not speak it
	}
	plain.DisableCompression = plain.DisableCompression || network.DisableCompression
	return plain, nil
}

// opaqueTransport is a user's transport that cannot be given TLS settings. It may well trust the cluster
// already, so it is tried, and a failure says what was left out.
type opaqueTransport struct {
	own     http.RoundTripper
	network *kube.Config
}

func (t opaqueTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if t.network.HasCertCallback() && request.Header.Get("Authorization") == "" {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, transport.MarkUnsent(errors.New("the credential plugin's client certificate " + opaqueHint))
	}
	response, err := t.own.RoundTrip(request)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		err = fmt.Errorf("%w; the kubeconfig's CA and TLS settings %s", err, opaqueHint)
	}
	return response, err
}
