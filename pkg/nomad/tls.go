package nomad

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"

	"github.com/computekit/computekit/internal/client/option"
)

// tlsFromEnvironment returns nil if no variable about TLS is set.
func tlsFromEnvironment() (*tls.Config, error) {
	roots, err := rootsFromEnvironment()
	if err != nil {
		return nil, err
	}
	certificates, err := certificatesFromEnvironment()
	if err != nil {
		return nil, err
	}
	var skipVerify bool
	if name, value := option.Env("NOMAD_SKIP_VERIFY"); value != "" {
		skipVerify, err = strconv.ParseBool(value)
		if err != nil {
			return nil, fmt.Errorf("%s is %q: use true or false", name, value)
		}
	}
	_, serverName := option.Env("NOMAD_TLS_SERVER_NAME")
	if roots == nil && certificates == nil && !skipVerify && serverName == "" {
		return nil, nil
	}
	return &tls.Config{
		RootCAs: roots, Certificates: certificates, ServerName: serverName, InsecureSkipVerify: skipVerify,
	}, nil
}

// rootsFromEnvironment prefers the file to the folder and does not merge them, like the nomad command.
func rootsFromEnvironment() (*x509.CertPool, error) {
	name, path := option.Env("NOMAD_CACERT", "NOMAD_CAPATH")
	read := os.ReadFile
	switch name {
	case "":
		return nil, nil
	case "NOMAD_CAPATH":
		read = readFolder
	}
	pem, err := read(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(pem) {
		return nil, fmt.Errorf("%s: %s holds no PEM certificate", name, path)
	}
	return roots, nil
}

// readFolder joins the files in and below a folder.
func readFolder(path string) ([]byte, error) {
	var joined []byte
	folder := os.DirFS(path)
	err := fs.WalkDir(folder, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		// Stat follows links, of which a mounted Kubernetes secret is made.
		if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		joined = append(append(joined, content...), '\n')
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("reading %s: %w", path, err)
	}
	return joined, nil
}

func certificatesFromEnvironment() ([]tls.Certificate, error) {
	_, certificate := option.Env("NOMAD_CLIENT_CERT")
	_, key := option.Env("NOMAD_CLIENT_KEY")
	switch {
	case certificate == "" && key == "":
		return nil, nil
	case certificate == "" || key == "":
		return nil, errors.New("NOMAD_CLIENT_CERT and NOMAD_CLIENT_KEY must be set together")
	}
	pair, err := tls.LoadX509KeyPair(certificate, key)
	if err != nil {
		return nil, fmt.Errorf("NOMAD_CLIENT_CERT and NOMAD_CLIENT_KEY: %w", err)
	}
	return []tls.Certificate{pair}, nil
}
