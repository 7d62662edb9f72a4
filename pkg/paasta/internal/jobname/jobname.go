// Package jobname names a remote run's Kubernetes job as the PaaSTA server does.
package jobname

import (
	"crypto/md5"
	"encoding/base32"
	"strings"
)

const (
	maxLength  = 63
	hashLength = 4
)

// For returns the name of a user's job for an instance.
func For(service, instance, user string, toolbox bool) string {
	if toolbox {
		instance = "main"
	}
	name := "remote-run-" + user + "-" + sanitize(service) + "-" + sanitize(instance)
	if len(name) <= maxLength {
		return name
	}
	sum := md5.Sum([]byte(name))
	return name[:maxLength-hashLength-1] + "-" + strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:hashLength])
}

func sanitize(name string) string {
	name = strings.ReplaceAll(name, "_", "--")
	if rest, found := strings.CutPrefix(name, "--"); found {
		name = "underscore-" + rest
	}
	return strings.ToLower(name)
}
