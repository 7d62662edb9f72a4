package trainer

import (
	"cmp"
	"net"
	"os"
	"path/filepath"

	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/computekit/computekit/internal/client/option"
)

// serviceAccountDir is where a pod finds its credentials. Tests point it at their own files.
var serviceAccountDir = "/var/run/secrets/kubernetes.io/serviceaccount"

// inCluster describes the pod's own cluster as a kubeconfig, or returns nil outside a pod with a token.
func inCluster() *clientcmdapi.Config {
	_, host := option.Env("KUBERNETES_SERVICE_HOST")
	_, port := option.Env("KUBERNETES_SERVICE_PORT")
	if host == "" || port == "" {
		return nil
	}
	token := filepath.Join(serviceAccountDir, "token")
	if _, err := os.Stat(token); err != nil {
		return nil
	}
	_, namespace := option.Env("POD_NAMESPACE")
	mounted, _ := os.ReadFile(filepath.Join(serviceAccountDir, "namespace")) // without either, it is "default"

	const name = "in-cluster"
	return &clientcmdapi.Config{
		CurrentContext: name,
		Clusters: map[string]*clientcmdapi.Cluster{name: {
			Server:               "https://" + net.JoinHostPort(host, port),
			CertificateAuthority: filepath.Join(serviceAccountDir, "ca.crt"),
		}},
		AuthInfos: map[string]*clientcmdapi.AuthInfo{name: {TokenFile: token}},
		Contexts: map[string]*clientcmdapi.Context{
			name: {Cluster: name, AuthInfo: name, Namespace: cmp.Or(namespace, option.Trim(string(mounted)))},
		},
	}
}
