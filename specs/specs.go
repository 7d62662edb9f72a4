// Package specs embeds computekit's API descriptions, for the fake servers and specctl.
// The clients do not import it.
package specs

import "embed"

// Files holds <api>/openapi.yaml and <api>/upstream.yaml for every API.
//
//go:embed */*.yaml
var Files embed.FS
