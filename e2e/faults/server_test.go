package faults

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"math/big"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/client/transport"
)

type protocol string

const (
	http1 protocol = "HTTP1.1"
	http2 protocol = "HTTP2"
)

var protocols = []protocol{http1, http2}

// A server listens on loopback. Its client has the clients' default settings, and can reach nothing else.
type server struct {
	*httptest.Server
	client *http.Client
	// refuse is asked at each dial whether the connection is to be refused.
	refuse atomic.Pointer[func() bool]
	// open counts the connections that the client has not closed.
	dials, open atomic.Int64
}

type connectionKey struct{}

func serve(t testing.TB, over protocol, handler http.HandlerFunc, configure ...func(*http.Server)) *server {
	s := &server{Server: httptest.NewUnstartedServer(handler)}
	s.Config.ErrorLog = log.New(io.Discard, "", 0)
	s.Config.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, connectionKey{}, conn)
	}
	for _, change := range configure {
		change(s.Config)
	}
	if over == http2 {
		// A WebSocket needs HTTP/1.1 from the same server.
		s.TLS = &tls.Config{Certificates: []tls.Certificate{privateCA().certificate}, NextProtos: []string{"h2", "http/1.1"}}
		s.StartTLS()
	} else {
		s.Start()
	}
	closed := closedPort(t)
	pool := transport.NewHTTPTransport()
	pool.Proxy = nil
	pool.TLSClientConfig = &tls.Config{RootCAs: privateCA().roots, CurvePreferences: []tls.CurveID{tls.X25519}}
	pool.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if _, ours := listening.Load(address); !ours {
			return nil, transport.MarkUnsent(fmt.Errorf("%s is no server of this test", address))
		}
		s.dials.Add(1)
		if refuse := s.refuse.Load(); refuse != nil && (*refuse)() {
			address = closed
		}
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		s.open.Add(1)
		return &countedConn{conn, sync.OnceFunc(func() { s.open.Add(-1) })}, nil
	}
	s.client = &http.Client{Transport: pool}
	listening.Store(s.Listener.Addr().String(), s)
	t.Cleanup(func() {
		listening.Delete(s.Listener.Addr().String())
		s.requireNoConnections(t)
		s.Close()
	})
	return s
}

// listening holds the addresses of the servers that are running.
var listening sync.Map

// requireNoConnections fails if a connection stays in use, as it does while a body is left open.
func (s *server) requireNoConnections(t testing.TB) {
	defer s.CloseClientConnections()
	require.Eventually(t, func() bool {
		s.client.CloseIdleConnections()
		return s.open.Load() == 0
	}, 20*time.Second, 2*time.Millisecond, "connections are left over")
}

type countedConn struct {
	net.Conn
	closed func()
}

func (c *countedConn) Close() error {
	c.closed()
	return c.Conn.Close()
}

// closedPort returns an address that refuses connections. It is the near end of an open connection,
// so no other program can start to listen there.
func closedPort(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}}
	conn, err := dialer.Dial("tcp", listener.Addr().String())
	require.NoError(t, err)
	t.Cleanup(func() { _, _ = conn.Close(), listener.Close() })
	return conn.LocalAddr().String()
}

// resetConnection ends a request's connection with a TCP reset, and with it every other request on it.
func resetConnection(r *http.Request) {
	conn := r.Context().Value(connectionKey{}).(net.Conn)
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	_ = conn.(*net.TCPConn).SetLinger(0)
	_ = conn.Close()
	panic(http.ErrAbortHandler)
}

// reservedHost is a name that no DNS server resolves.
const reservedHost = "api.example.test"

type authority struct {
	certificate tls.Certificate
	roots       *x509.CertPool
	pem         []byte
}

// privateCA signs itself, for loopback and reservedHost.
var privateCA = sync.OnceValue(func() authority {
	key := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1), NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(time.Hour),
		DNSNames: []string{reservedHost}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1), net.IPv6loopback},
		IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign | x509.KeyUsageDigitalSignature,
	}
	der := must(x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key))
	roots := x509.NewCertPool()
	roots.AddCert(must(x509.ParseCertificate(der)))
	return authority{
		certificate: tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key},
		roots:       roots,
		pem:         pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}),
	}
})

// must is for what can fail only through a mistake in this package.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
