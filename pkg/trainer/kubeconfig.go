package trainer

import (
	"cmp"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // the one auth-provider that kubectl still has
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/computekit/computekit/internal/option"
	"github.com/computekit/computekit/pkg/sdk"
)

// cluster is what a kubeconfig adds to the user's options.
type cluster struct {
	options    []sdk.Option
	httpClient *http.Client
	// renewsCertificate is set where a 401 makes a plugin fetch a new client certificate.
	renewsCertificate bool
}

func findCluster(given *option.Settings) (*cluster, error) {
	path, _ := option.Lookup[kubeconfigPath](given)
	contextName, _ := option.Lookup[kubeContext](given)
	if given.BaseURL != nil && path == "" && contextName == "" {
		return &cluster{}, nil
	}
	rules, source := loadingRules(string(path))
	overrides := &clientcmd.ConfigOverrides{CurrentContext: string(contextName)}
	found, err := readCluster(clientcmd.NewNonInteractiveDeferredLoadingClientConfig(tidyingLoader{rules}, overrides), given)
	if clientcmd.IsEmptyConfig(err) {
		return nil, fmt.Errorf("%s is missing or has no current context with a server, and this is not a pod: set KUBECONFIG, or use trainer.WithKubeContext or sdk.WithBaseURL", source)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", source, err)
	}
	return found, nil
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

// tidyingLoader mends the servers' addresses before clientcmd looks at them: unless an address parses
// as https, it silently leaves out the credentials and the CA.
type tidyingLoader struct{ clientcmd.ClientConfigLoader }

func (l tidyingLoader) Load() (*clientcmdapi.Config, error) {
	config, err := l.ClientConfigLoader.Load()
	if err != nil {
		return config, err
	}
	for _, cluster := range config.Clusters {
		cluster.Server = strings.TrimSpace(cluster.Server)
		secure := cluster.CertificateAuthority != "" || len(cluster.CertificateAuthorityData) > 0 || cluster.InsecureSkipTLSVerify
		if secure && cluster.Server != "" && !strings.Contains(cluster.Server, "://") {
			cluster.Server = "https://" + cluster.Server
		}
	}
	return config, nil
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
	if err := checkUser(loader, given); err != nil {
		return nil, err
	}
	server, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return nil, err
	}
	if _, err := option.ParseBaseURL(server.String()); err != nil {
		return nil, err
	}
	if given.Token != nil {
		// The server would prefer a client certificate to the user's token.
		impersonation := config.Impersonate
		config = rest.AnonymousClientConfig(config)
		config.Impersonate = impersonation
	}
	settings, err := config.TransportConfig()
	if err != nil {
		return nil, err
	}
	credentials, err := credentialOptions(settings)
	if err != nil {
		return nil, err
	}
	httpClient, err := connect(settings, given.HTTPClient)
	return &cluster{
		options:           append(credentials, sdk.WithBaseURL(server.String()), WithNamespace(defaultNamespace)),
		httpClient:        httpClient,
		renewsCertificate: settings.HasCertCallback(),
	}, err
}

// checkUser refuses a context whose user is not defined. clientcmd would go on without credentials.
func checkUser(loader clientcmd.ClientConfig, given *option.Settings) error {
	raw, err := loader.RawConfig()
	if err != nil || given.Token != nil {
		return err
	}
	chosen, _ := option.Lookup[kubeContext](given)
	name := cmp.Or(string(chosen), raw.CurrentContext)
	if context := raw.Contexts[name]; context != nil && context.AuthInfo != "" && raw.AuthInfos[context.AuthInfo] == nil {
		return fmt.Errorf("the context %q names the user %q, which is not defined", name, context.AuthInfo)
	}
	return nil
}
