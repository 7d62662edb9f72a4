package transport

import (
	"runtime/debug"
	"strings"
	"sync"
)

const modulePath = "github.com/computekit/computekit"

// Version returns the version of this module in the running program, or "devel" for a build from a checkout.
var Version = sync.OnceValue(func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "devel"
	}
	for _, module := range append(info.Deps, &info.Main) {
		if module.Path == modulePath && module.Replace == nil && strings.HasPrefix(module.Version, "v") {
			return module.Version
		}
	}
	return "devel"
})

var product = sync.OnceValue(func() string { return "computekit/" + Version() })

func userAgent(application string) string {
	if application == "" {
		return product()
	}
	return application + " " + product()
}
