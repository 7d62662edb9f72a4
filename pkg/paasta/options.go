package paasta

import (
	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

type (
	clusterName string
	configDir   string
	useEKS      bool
)

// WithCluster makes [NewClient] use the endpoint of the named cluster, in place of this host's own.
func WithCluster(name string) sdk.Option {
	return nonBlank("the cluster's name", clusterName(option.Trim(name)))
}

// WithEKS makes [NewClient] use the cluster's "eks-" endpoint, which serves its EKS instances.
// Remote runs go there even without it.
func WithEKS() sdk.Option {
	return sdk.Option(option.Value(useEKS(true)))
}

// WithConfigDir makes [NewClient] read the system configuration from dir, in place of
// $PAASTA_SYSTEM_CONFIG_DIR or /etc/paasta.
func WithConfigDir(dir string) sdk.Option {
	return nonBlank("the configuration folder's name", configDir(dir))
}

// nonBlank refuses what an unset variable gives, which would otherwise select the default cluster.
func nonBlank[T ~string](what string, value T) sdk.Option {
	if value == "" {
		return sdk.Option(option.New(func(*option.Settings) error { return transport.Invalid("%s is empty", what) }))
	}
	return sdk.Option(option.Value(value))
}
