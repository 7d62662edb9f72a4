//go:build e2e

package cluster

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/computekit/computekit/internal/dev/testenv"
)

// run starts a program until the test ends, and returns a function that kills it sooner.
func (s *APIServer) run(program string, args ...string) (stop func()) {
	log, err := os.CreateTemp(s.Dir, filepath.Base(program)+"-*.log")
	require.NoError(s.t, err)
	command := exec.Command(program, args...)
	command.Stdout, command.Stderr = log, log
	// Trainer has no other setting for the folder of its certificate.
	command.Env = []string{"TMPDIR=" + s.Dir, "HOME=" + s.Dir}
	require.NoError(s.t, command.Start())
	stop = sync.OnceFunc(func() {
		_, _, _ = command.Process.Kill(), command.Wait(), log.Close()
	})
	s.t.Cleanup(func() {
		stop()
		if s.t.Failed() {
			output, _ := os.ReadFile(log.Name())
			s.t.Logf("the end of %s:\n%s", filepath.Base(log.Name()), output[max(0, len(output)-1000):])
		}
	})
	return stop
}

func freePorts(t *testing.T, count int) (ports []string) {
	numbers, err := testenv.FreePorts(count)
	require.NoError(t, err)
	for _, number := range numbers {
		ports = append(ports, strconv.Itoa(number))
	}
	return ports
}

// WriteKeyPair writes base.crt and base.key: a certificate that is its own CA, for an administrator or for 127.0.0.1.
// It returns the certificate.
func WriteKeyPair(t *testing.T, base string) []byte {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "holder", Organization: []string{"system:masters"}},
		NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(24 * time.Hour),
		IsCA: true, BasicConstraintsValid: true, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth, x509.ExtKeyUsageServerAuth},
	}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	require.NoError(t, err)
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})
	private := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})
	require.NoError(t, os.MkdirAll(filepath.Dir(base), 0o700))
	require.NoError(t, os.WriteFile(base+".crt", certificate, 0o600))
	require.NoError(t, os.WriteFile(base+".key", private, 0o600))
	return certificate
}
