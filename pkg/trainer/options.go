package trainer

import (
	"io"
	"log/slog"
	"net/http"

	utilnet "k8s.io/apimachinery/pkg/util/net"

	"github.com/computekit/computekit/internal/client/option"
	"github.com/computekit/computekit/internal/client/transport"
	"github.com/computekit/computekit/pkg/sdk"
)

const everyNamespace = "*"

type (
	kubeconfigPath string
	kubeContext    string
	namespace      string
	logWriter      struct{ io.Writer }
)

// WithKubeconfig has [NewClient] read this file, and not those in $KUBECONFIG. An empty path changes
// nothing, so a flag can be passed as it is.
func WithKubeconfig(path string) sdk.Option {
	return unlessEmpty(kubeconfigPath(option.Trim(path)))
}

// WithKubeContext has [NewClient] use this context of the kubeconfig, and not the current one.
// An empty name changes nothing.
func WithKubeContext(name string) sdk.Option {
	return unlessEmpty(kubeContext(option.Trim(name)))
}

// WithNamespace sets the namespace of a client's workflows, or of one. An empty name changes nothing.
// The methods of the services take theirs as an argument, and ignore this.
//
// The name "*" stands for all namespaces in [Client.ListTrainJobs] and the Watch workflows, and is an error elsewhere.
func WithNamespace(name string) sdk.Option {
	return unlessEmpty(namespace(option.Trim(name)))
}

func unlessEmpty[T ~string](value T) sdk.Option {
	if value == "" {
		return sdk.Option{}
	}
	return sdk.Option(option.Value(value))
}

// WithWarningHandler calls handle with each warning from the API server, such as a deprecation or a
// field dropped under trainerapi.FieldValidationWarn. It must be safe for concurrent use. A call's
// handler adds to the client's. A client with [sdk.WithLogger] also logs warnings.
func WithWarningHandler(handle func(text string)) sdk.Option {
	if handle == nil {
		return sdk.Option(option.New(func(*option.Settings) error {
			return transport.Invalid("the warning handler is nil")
		}))
	}
	return sdk.Option(option.OnHeader(func(_ int, header http.Header) {
		for _, line := range header["Warning"] {
			warnings, malformed := utilnet.ParseWarningHeaders([]string{line})
			for _, warning := range warnings {
				handle(withoutValues(warning.Text))
			}
			if len(malformed) > 0 {
				handle(line)
			}
		}
	}))
}

func logWarnings(logger *slog.Logger) sdk.Option {
	if logger == nil {
		return sdk.Option{}
	}
	return WithWarningHandler(func(text string) { logger.Warn("warning from the API server", "text", text) })
}

// WithLogs has [Client.RunTrainJob] and the waiters copy the first node's output to w. Its writes never
// overlap with progress reports, so both can go to one writer. If the log cannot be read, a line in w
// says why and the wait goes on.
func WithLogs(w io.Writer) sdk.Option {
	return sdk.Option(option.Value(logWriter{w}))
}
