//go:build tools

package computekit

// The generator calls oapi-codegen as a library; go.mod pins the version that gen/ was made with.
import _ "github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"
