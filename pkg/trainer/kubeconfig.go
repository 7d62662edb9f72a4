package trainer

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// cluster is what a kubeconfig adds to the user's options.
type cluster struct {
	options    []sdk.Option
	httpClient *http.Client
	// renewsCertificate is set where a 401 can be answered with a new client certificate.
	renewsCertificate bool
}

func findCluster(given *option.Settings) (*cluster, error) {
	path, _ := option.Lookup[kubeconfigPath](given)
	contextName, _ := option.Lookup[kubeContext](given)
	if given.BaseURL != nil && path == "" && contextName == "" {
		return &cluster{}, nil
	}
	rules, source := loadingRules(string(path))
	found, err := loadCluster(rules, string(contextName), given)
	if clientcmd.IsEmptyConfig(err) {
		return nil, fmt.Errorf("%s is missing or has no current context with a server: set KUBECONFIG, "+
			"or use trainer.WithKubeContext or sdk.WithBaseURL", source)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", source, withoutSecrets(err))
	}
	return found, nil
}

func loadCluster(
	rules *clientcmd.ClientConfigLoadingRules, contextName string, given *option.Settings,
) (*cluster, error) {
	file, err := rules.Load()
	if err != nil {
		return nil, err
	}
	contextName = cmp.Or(contextName, file.CurrentContext)
	if pod := inCluster(); pod != nil && contextName == "" && rules.ExplicitPath == "" {
		file, contextName = pod, pod.CurrentContext
	} else if context := file.Contexts[contextName]; context != nil && pod != nil {
		context.Namespace = cmp.Or(context.Namespace, pod.Contexts[pod.CurrentContext].Namespace)
	}
	if err := checkContext(file, contextName, given); err != nil {
		return nil, err
	}
	loader := clientcmd.NewNonInteractiveClientConfig(*file, contextName, &clientcmd.ConfigOverrides{}, rules)
	return readCluster(loader, given)
}

// loadingRules differs from clientcmd's default in that it trims the paths, reads the home folder
// now rather than at start-up, and copies no file.
func loadingRules(path string) (rules *clientcmd.ClientConfigLoadingRules, source string) {
	if path != "" {
		return &clientcmd.ClientConfigLoadingRules{ExplicitPath: path}, "the kubeconfig " + path
	}
	rules = &clientcmd.ClientConfigLoadingRules{}
	if variable, list := option.Env(clientcmd.RecommendedConfigPathEnvVar); list != "" {
		for _, file := range filepath.SplitList(list) {
			rules.Precedence = append(rules.Precedence, strings.TrimSpace(file))
		}
		return rules, fmt.Sprintf("the kubeconfig in %s (%s)", variable, list)
	}
	home, err := os.UserHomeDir()
	path = filepath.Join(cmp.Or(home, "~"), clientcmd.RecommendedHomeDir, clientcmd.RecommendedFileName)
	if err == nil {
		rules.Precedence = []string{path}
	}
	return rules, "the kubeconfig " + path
}

func readCluster(loader clientcmd.ClientConfig, given *option.Settings) (*cluster, error) {
	config, err := loader.ClientConfig()
	if err != nil {
		return nil, err
	}
	defaultNamespace, _, err := loader.Namespace()
	if err != nil {
		return nil, err
	}
	if given.Token != nil {
		// The server would prefer a client certificate to the user's token.
		impersonation := config.Impersonate
		config = rest.AnonymousClientConfig(config)
		config.Impersonate = impersonation
	}
	settings, err := config.TransportConfig()
	if err != nil && config.AuthProvider != nil && config.AuthProvider.Name == "oidc" {
		// It is left out here because it links a second implementation of HTTP/2 into every program.
		return nil, fmt.Errorf(`%w (this auth-provider needs import _ "k8s.io/client-go/plugin/pkg/client/auth/oidc")`, err)
	} else if err != nil {
		return nil, err
	}
	credentials, err := credentialOptions(settings)
	if err != nil {
		return nil, err
	}
	httpClient, err := connect(settings, given.HTTPClient)
	return &cluster{
		options:           append(credentials, sdk.WithBaseURL(config.Host), WithNamespace(defaultNamespace)),
		httpClient:        httpClient,
		renewsCertificate: renewsCertificate(settings),
	}, err
}

// checkContext trims the server's URL and refuses the mistakes after which clientcmd would go on without
// credentials, or without TLS.
func checkContext(file *clientcmdapi.Config, name string, given *option.Settings) error {
	context := file.Contexts[name]
	if context == nil {
		return nil // clientcmd reports this
	}
	if context.AuthInfo != "" && file.AuthInfos[context.AuthInfo] == nil && given.Token == nil {
		return fmt.Errorf("the context %q names the user %q, which is not defined", name, context.AuthInfo)
	}
	cluster := file.Clusters[context.Cluster]
	if cluster == nil {
		return fmt.Errorf("the context %q names the cluster %q, which is not defined", name, context.Cluster)
	}
	cluster.Server, cluster.ProxyURL = option.Trim(cluster.Server), option.Trim(cluster.ProxyURL)
	if _, err := option.ParseBaseURL(cluster.Server); err != nil {
		return fmt.Errorf("the server of the cluster %q: %w", context.Cluster, err)
	}
	return nil
}
