//go:build tools

package computekit

import (
	_ "github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"
	_ "github.com/getkin/kin-openapi/openapi3filter"
	_ "github.com/getkin/kin-openapi/openapi2conv"
	_ "github.com/go-json-experiment/json"
	_ "github.com/oasdiff/oasdiff/checker"
	_ "github.com/cenkalti/backoff/v5"
	_ "golang.org/x/time/rate"
	_ "golang.org/x/sync/errgroup"
	_ "golang.org/x/oauth2/clientcredentials"
	_ "golang.org/x/tools/go/packages"
	_ "golang.org/x/text/encoding/unicode"
	_ "github.com/coder/websocket"
	_ "k8s.io/client-go/tools/clientcmd"
	_ "github.com/stretchr/testify/require"
	_ "go.uber.org/goleak"
	_ "pgregory.net/rapid"
	_ "go.yaml.in/yaml/v3"
)
