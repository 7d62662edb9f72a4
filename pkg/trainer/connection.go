package trainer

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"

	kube "k8s.io/client-go/transport"

	"github.com/computekit/computekit/internal/transport"
)

const opaqueAdvice = "cannot be put into the transport of sdk.WithHTTPClient, which is not an *http.Transport; use sdk.WithTransportWrapper"

// connect returns an HTTP client with the kubeconfig's TLS and proxy settings. It starts from a copy of
// the user's client, if there is one.
func connect(config *kube.Config, own *http.Client) (*http.Client, error) {
	network := &kube.Config{TLS: config.TLS, Proxy: config.Proxy, DialHolder: config.DialHolder, DisableCompression: config.DisableCompression}
	var client http.Client
	var err error
	if own == nil {
		client.Transport, err = kube.New(network)
	} else {
		client = *own
		client.Transport, err = adapt(transportOf(own), network)
	}
	if err == nil && config.HasCertCallback() {
		// A plugin that gives a certificate in place of a token learns of a 401 only this way.
		client.Transport = config.WrapTransport(client.Transport)
	}
	return &client, err
}

// adapt adds to the user's transport the settings that it leaves unset.
func adapt(own http.RoundTripper, network *kube.Config) (http.RoundTripper, error) {
	plain, isPlain := own.(*http.Transport)
	switch {
	case !isPlain && network.HasCertAuth():
		return nil, errors.New("the client certificate " + opaqueAdvice)
	case !isPlain && network.Proxy != nil:
		return nil, errors.New("the proxy-url " + opaqueAdvice)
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
	if network.DialHolder != nil && (plain.DialContext == nil || own == http.DefaultTransport) {
		plain.DialContext = network.DialHolder.Dial // closes connections that have an old certificate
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
		return nil, transport.MarkUnsent(errors.New("the credential plugin's client certificate " + opaqueAdvice))
	}
	response, err := t.own.RoundTrip(request)
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		err = fmt.Errorf("%w; the kubeconfig's CA and TLS settings %s", err, opaqueAdvice)
	}
	return response, err
}

func transportOf(client *http.Client) http.RoundTripper {
	if client.Transport == nil {
		return http.DefaultTransport
	}
	return client.Transport
}
